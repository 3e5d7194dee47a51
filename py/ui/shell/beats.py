"""A play as a list of still pictures.

The match has already moved on, so a beat can be dropped at any moment. Only a view goes in, so no
picture can show a hidden card.
"""

from typing import Literal, NamedTuple

from ronda.cards import Cards
from ronda.controller import COMPUTER_PAUSE
from ronda.events import CallPaid, CardsPaid, Dealt, Events, Played, RoundEnded, Swept
from ronda.rules import HAND_SIZE
from ronda.view import View

# A shout is on the screen for a full second, though its clock starts before it is painted.
SHOUT_SECONDS = max(COMPUTER_PAUSE, 1.05)
# Two calls have to be compared.
SHOWDOWN_SECONDS = SHOUT_SECONDS + 0.35

Kind = Literal["play", "calls", "sweep", "deal", "result"]


class Shout(NamedTuple):
    seat: int
    names: tuple[str, ...]  # "este", "mesa", a call, or "cards" for those above twenty
    points: int = 0  # none for a call that has only been made


class Beat(NamedTuple):
    kind: Kind
    view: View  # the table as it stands in this picture
    events: Events  # what is new in it
    is_held: bool = False  # nobody plays until it has passed

    @property
    def shouts(self) -> list[Shout]:
        found = []
        for event in self.events:
            match event:
                case Played(seat) if event.bonuses:
                    found.append(Shout(seat, (*event.bonuses,), sum(event.bonuses.values())))
                case CallPaid(seat, call, _, points):
                    found.append(Shout(seat, (call,), points))
                case CardsPaid(seat, _, points):
                    found.append(Shout(seat, ("cards",), points))
                case Dealt(calls=calls):
                    found += [Shout(seat, (call,)) for seat, call in enumerate(calls) if call]
        return found

    @property
    def seconds(self) -> float:
        if self.kind == "calls" and all(self.view.calls):
            return SHOWDOWN_SECONDS
        return SHOUT_SECONDS if self.shouts or self.kind == "sweep" else COMPUTER_PAUSE


def beats_of(view: View) -> tuple[Beat, ...]:
    """The pictures of the latest play, or of the first deal. The last one shows `view` itself."""
    history = view.history
    start = len(history) - 1
    while start and not isinstance(history[start], Played):
        start -= 1
    *before, last = history[start:]
    if isinstance(last, Played):
        return (Beat("play", view, (last,)),)
    settled = Beat("deal" if isinstance(last, Dealt) else "result", view, (last,))
    steps: dict[Kind, Events] = {
        "sweep": tuple(event for event in before if isinstance(event, Swept | CardsPaid)),
        "calls": tuple(event for event in before if isinstance(event, CallPaid)),
        "play": tuple(before[:1]),
    }
    beats = [settled]
    for kind, events in steps.items():
        if events:
            picture = _without(beats[0].events, beats[0].view)
            beats.insert(0, Beat(kind, picture, events, is_held=True))
    return tuple(beats)


def called_cards(view: View, seat: int) -> Cards:
    """The cards of a seat's call, once all of its hand has been played."""
    played = [e.card for e in view.history if isinstance(e, Played) and e.seat == seat]
    ranks = [card.rank for card in played[-HAND_SIZE:]]
    return tuple(card for card in played[-HAND_SIZE:] if ranks.count(card.rank) > 1)


def _without(events: Events, view: View) -> View:
    """The view before these events, which are the latest of a deal's end."""
    view = view._replace(history=view.history[: -len(events)])
    captured, scores, wins = list(view.captured), list(view.scores), list(view.wins)
    for event in events:
        match event:
            case CallPaid(seat, _, _, points):
                scores[seat] = scores[seat]._replace(calls=scores[seat].calls - points)
            case CardsPaid(seat):
                scores[seat] = scores[seat]._replace(cards=0)
            case Swept(seat, cards):
                captured[seat] -= len(cards)
            case RoundEnded(winner):
                if winner is not None and wins[winner]:
                    wins[winner] -= 1
                view = _with_hands_played_out(view)
            case Dealt():
                view = _with_hands_played_out(view)
    return view._replace(
        captured=tuple(captured),
        scores=tuple(scores),
        points=tuple(map(sum, scores)),
        wins=tuple(wins),
    )


def _with_hands_played_out(view: View) -> View:
    """What is swept still lies on the table, and the turn stays with whoever played last."""
    dealt = next(event for event in reversed(view.history) if isinstance(event, Dealt))
    swept = [event.cards for event in view.history[-2:] if isinstance(event, Swept)]
    players = len(view.hand_sizes)
    return view._replace(
        turn=(view.leader - 1) % players,
        deal=dealt.deal,
        hand=(),
        hand_sizes=(0,) * players,
        calls=dealt.calls,
        table=swept[0] if swept else view.table,
    )
