"""Why one card beats another, as a fact that any language can word. See docs/coach.md."""

from typing import Literal, NamedTuple

from ronda.cards import Card

Kind = Literal[
    # Nothing to choose
    "only", "same", "equal",
    # What is taken now
    "este_mesa", "mesa", "este", "more", "takes",
    # The reply
    "known", "gone", "held", "uncalled", "called", "fewer", "este_risk", "no_este", "stake", "read",
    "no_mesa", "mesa_risk", "run", "run_risk", "capture_risk",
    # What is kept for later
    "sets_mesa", "builds", "both", "safe_wait", "first", "pair", "prepares", "wait",
    "last_play", "ambush", "safe_drop",
    # The sixth deal, with best play
    "last_capture", "later_este", "later_mesa", "spares_este", "spares_mesa", "cards", "tie_break",
    # The search's estimate, where no plain fact carries the difference
    "reply", "later", "table",
]  # fmt: skip
Blanks = dict[str, Card | int | None]


class Reason(NamedTuple):
    kind: Kind
    card: Card  # the one to play
    other: Card
    figure: int = 0  # cards, or a chance in per cent, for `card`
    other_figure: int = 0  # the same for `other`
    shown: Card | None = None  # a third card that the fact is about

    @property
    def blanks(self) -> Blanks:
        """What a sentence may name."""
        return {
            "card": self.card,
            "other": self.other,
            "count": self.figure,
            "other_count": self.other_figure,
            "shown": self.shown,
            "rank": (self.shown or self.card).rank,
        }
