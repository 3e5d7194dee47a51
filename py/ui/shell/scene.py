"""What the one table is asked to show. A match, a lesson and a review each make one of these."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ronda.cards import Card, Cards
from ronda.view import View, with_gaps
from ui.kit.actions import Action
from ui.kit.frames import NOTHING, Gestures, Keys
from ui.kit.jobs import Job
from ui.kit.nodes import Node
from ui.shell.beats import Beat
from ui.shell.narration.narrator import Narrator

Part = Literal[
    "header",  # in place of the title and the scores
    "scores",  # in place of the scores alone
    "felt",  # in place of the cards on it, or of the score sheet. The seats then give it their room
    "label",  # in place of the felt's own name
    "edge",  # captions on the felt's lower edge
    "status",
    "advice",  # covers the status for as long as there is some
    "warning",  # under the status or the advice
    "name",  # beside the hand's label
    "round-end",  # the buttons of a finished round
    "on-hand",  # marks that lie on the cards of the hand
    "start-corner",  # beside the hand, where Menu is
    "end-corner",  # on its other side
]


class Hand(NamedTuple):
    places: tuple[Card | None, ...]  # None where a card has been played
    press: Callable[[Any, Card], None] | None = None  # None for cards that are only shown
    is_enabled: bool = True
    is_covered: bool = False
    chosen: Card | None = None
    starred: Card | None = None
    uncover: Action | None = None  # what a tap does while it is covered


class Felt(NamedTuple):
    in_mind: Card | None = None  # the card whose capture is ringed, or whose slot is marked
    press: Callable[[Any, Card | None], None] | None = None  # given the match, or None for a slot
    counts_unseen: bool = False
    lit_ranks: tuple[int, ...] = ()
    at_risk: Cards = ()  # ringed in a warning colour


class Addition(NamedTuple):
    """What a feature brings to a table. It can take nothing away, so no two features collide."""

    parts: Mapping[Part, Sequence[Node]] = NOTHING
    starred: Card | None = None
    counts_unseen: bool = False
    lit_ranks: tuple[int, ...] = ()
    job: Job | None = None  # which waits while the table has one of its own
    aloud: str = ""


class Scene(NamedTuple):
    narrator: Narrator
    view: View
    hand: Hand
    felt: Felt = Felt()
    parts: Mapping[Part, tuple[Node, ...]] = NOTHING
    look: str = ""  # the table's `data-look`, by which styles share out its room
    beat: Beat | None = None  # the picture that `view` is from. Without one, a play leaves a trace
    is_timed: bool = False  # the clock will end that picture
    press: Action | None = None  # for a press anywhere that is no control
    is_match: bool = False
    # The rest is for its Frame.
    focus: str = "rest"
    job: Job | None = None
    keys: Keys = NOTHING
    gestures: Gestures = NOTHING
    aloud: str = ""

    def showing(self, part: Part, *nodes: Node | None) -> "Scene":
        """With these nodes in that part, in place of what was there."""
        return self._replace(parts={**self.parts, part: tuple(filter(None, nodes))})

    def adding(self, part: Part, *nodes: Node | None) -> "Scene":
        """With these nodes in that part, after what was there."""
        return self.showing(part, *self.parts.get(part, ()), *nodes)

    def during(self, beat: Beat) -> "Scene":
        """Showing this picture."""
        places = with_gaps(self.hand.places, beat.view)
        return self._replace(beat=beat, view=beat.view, hand=self.hand._replace(places=places))

    def plus(self, more: Addition) -> "Scene":
        scene, hand, felt = self, self.hand, self.felt
        for part, nodes in more.parts.items():
            scene = scene.adding(part, *nodes)
        return scene._replace(
            hand=hand._replace(starred=hand.starred or more.starred),
            felt=felt._replace(
                counts_unseen=felt.counts_unseen or more.counts_unseen,
                lit_ranks=felt.lit_ranks + more.lit_ranks,
            ),
            job=self.job or more.job,
            aloud=" ".join(filter(None, (self.aloud, more.aloud))),
        )
