"""`ronda replay`: a record told play by play."""

from collections.abc import Iterator
from typing import BinaryIO

from ronda.cards import notation
from ronda.cli.review import review_lines
from ronda.cli.telling import deed, player
from ronda.events import CallPaid, CardsPaid, Dealt, Event, Played, RoundEnded, Swept
from ronda.match import Match
from ronda.record import MAX_BYTES, Round
from ronda.rules import CLASSIC
from ronda.state import State


def tell(file: BinaryIO, with_review: bool) -> None:
    match = Match.from_json(file.read(MAX_BYTES + 1))
    view = match.view(0)
    print(f"{view.rules.name.capitalize()} Ronda, {len(view.wins)} players")
    for number, played in enumerate(match.rounds, 1):
        print(f"\nRound {number}", *_story(played), sep="\n")
        if with_review and view.rules == CLASSIC:
            print(*review_lines(played), sep="\n")
    print(f"\nRounds won: {_per_seat(view.wins)}")
    if with_review and view.rules != CLASSIC:
        print("Only Classic has a review.")


def _story(played: Round) -> Iterator[str]:
    told = 0
    for move, state in enumerate(played.states()):
        for event in state.history[told:]:
            yield _sentence(event, state, move)
        told = len(state.history)
    if state.turn is not None:
        yield f"  Unfinished: {player(state.turn)} is to play"


def _sentence(event: Event, state: State, move: int) -> str:
    match event:
        case Dealt(deal, table, calls):
            hands = (
                f"\n    {player(seat)} holds {notation(hand)}"
                + (f" and calls {call.capitalize()}" if call else "")
                for seat, (hand, call) in enumerate(zip(state.hands, calls, strict=True))
            )
            return f"  Deal {deal}, table: {notation(sorted(table)) or 'empty'}{''.join(hands)}"
        case Played():
            return f"    {move:2}. {deed(event)}"
        case CallPaid(seat, call, rank, points):
            return f"    {player(seat)}'s {call.capitalize()} of rank {rank} scores +{points}"
        case Swept(seat, cards):
            return f"  {player(seat)} gets the rest of the table: {notation(cards)}"
        case CardsPaid(seat, captured, points):
            return f"  {player(seat)}'s {captured} cards score +{points}"
        case RoundEnded(winner):
            result = "A draw" if winner is None else f"{player(winner)} wins the round"
            totals = _per_seat(tuple(map(sum, state.scores)))
            tally = f"points {totals}, " if state.rules.points else ""
            return f"  {result}: {tally}cards {_per_seat(state.captured)}"


def _per_seat(numbers: tuple[int, ...]) -> str:
    return "-".join(map(str, numbers))
