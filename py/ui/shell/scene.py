"""What the one table is asked to show. A match, a lesson and a review each make one of these."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from ronda.cards import Card
from ronda.view import View
from ui.kit.frames import NOTHING, Gestures, Keys
from ui.kit.jobs import Job
from ui.kit.nodes import Node
from ui.shell.narration.narrator import Narrator

Part = Literal[
    "header",  # in place of the title and the scores
    "scores",  # in place of the scores alone
    "felt",  # in place of the cards on it, or of a round's result
    "edge",  # captions on the felt's lower edge
    "status",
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


class Felt(NamedTuple):
    in_mind: Card | None = None  # the card whose capture is ringed, or whose slot is marked
    press: Callable[[Any, Card | None], None] | None = None  # given the match, or None for a slot
    counts_unseen: bool = False
    lit_ranks: tuple[int, ...] = ()


class Scene(NamedTuple):
    narrator: Narrator
    view: View
    hand: Hand
    felt: Felt = Felt()
    parts: Mapping[Part, tuple[Node, ...]] = NOTHING
    look: str = ""  # the table's `data-look`, by which styles share out its room
    # The rest is for its Frame.
    focus: str = "hand"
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
