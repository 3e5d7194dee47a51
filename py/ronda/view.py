"""What one seat may know. Bots, hints, reviews and the page see nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

from ronda.cards import DECK, Card, Cards, as_card
from ronda.events import Dealt, Events, Played
from ronda.rules import Call, Rules
from ronda.state import Score, State


class View(NamedTuple):
    """The fields from `hand_sizes` to `wins` have one entry per seat."""

    rules: Rules
    seat: int
    turn: int | None
    leader: int
    deal: int
    hand: Cards
    table: Cards
    dropped: Card | None
    history: Events
    hand_sizes: tuple[int, ...]
    calls: tuple[Call | None, ...]
    captured: tuple[int, ...]
    scores: tuple[Score, ...]
    points: tuple[int, ...]
    wins: tuple[int, ...]

    def takes(self, card: Card | str) -> Cards:
        """The table cards that this card would capture, whoever holds it. Empty for a drop."""
        return self.rules.capture(self.table, as_card(card))

    @property
    def unseen(self) -> Cards:
        """The cards in the other hands and the stock, in the deck's standard order."""
        seen = set(self.hand)
        for event in self.history:
            if isinstance(event, Dealt):
                seen.update(event.table)
            elif isinstance(event, Played):
                seen.add(event.card)
        return tuple(card for card in DECK if card not in seen)


def with_gaps(dealt: Iterable[Card | None], view: View) -> tuple[Card | None, ...]:
    """A played card leaves a gap in the hand, so that no other slides under the finger."""
    return tuple(card if card in view.hand else None for card in dealt)


def view_of(state: State, seat: int, wins: tuple[int, ...]) -> View:
    # Each public fact is named here, so that a new field of State stays hidden by default.
    return View(
        rules=state.rules,
        seat=seat,
        turn=state.turn,
        leader=state.leader,
        deal=state.deal,
        hand=state.hands[seat],
        table=state.table,
        dropped=state.dropped,
        history=state.history,
        hand_sizes=tuple(map(len, state.hands)),
        calls=tuple(called.call if called else None for called in state.calls),
        captured=state.captured,
        scores=state.scores,
        points=tuple(map(sum, state.scores)),
        wins=wins,
    )
