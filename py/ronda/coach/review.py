"""A Classic round's slips and finds, each judged on what its player could know."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from ronda.cards import Card
from ronda.coach.advice import Advice, advise, in_halves
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.foresight import gain, reply_to
from ronda.coach.last_deal import best_ending, result_of
from ronda.coach.reason import Reason, Topic, topic_of
from ronda.events import Played
from ronda.record import Round
from ronda.slices import Work
from ronda.state import State
from ronda.view import View, view_of

Outcome = Literal["win", "draw"]

# A smaller loss shows as half a point at most, and is marked only if a fact explains it.
LARGE_LOSS = 0.75


class Verdict(NamedTuple):
    """A marked move. Only the last two fields look at what followed, or at hidden cards."""

    move: int  # counted from 1
    seat: int
    played: Card
    advice: Advice  # its own reason is the one against the played card
    loss: float  # in whole or half points; 0 if the move loses only the tie-break
    outcome: Outcome | None = None  # what the best card makes of a round that ended worse
    punished_by: Played | None = None  # the very next play, if the move let it score

    @property
    def reason(self) -> Reason:
        return self.advice.against(self.played)


class Find(NamedTuple):
    """The best card, played although a wrong one took at least as much."""

    move: int
    seat: int
    played: Card
    advice: Advice
    saved: float  # in whole or half points


class Weakness(NamedTuple):
    """One player's slips that one lesson is about."""

    seat: int
    topic: Topic
    points: float
    moves: int


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]  # in the order of play
    finds: tuple[Find, ...]  # at most one for each seat


def review(played: Round, seats: Container[int] = (0, 1)) -> Work[Review]:
    """Judge the moves of these seats."""
    states: list[State] = []
    for state in played.states():
        states.append(state)
        yield
    verdicts: list[Verdict] = []
    finds: list[Find] = []
    for move, (card, state) in enumerate(zip(played.moves, states, strict=False), 1):
        if state.turn not in seats:
            continue
        view = view_in_turn(state)
        # Of equal cards the first is called best, and the reasons are about that one.
        played_first = sorted(view.hand, key=lambda held: held != card)
        advice = yield from advise(view._replace(hand=tuple(played_first)))
        outcome = yield from _outcome_missed(view, advice, card, states[-1])
        if outcome or _is_slip(advice, card):
            advice = advice._replace(reason=advice.against(card))
            loss = in_halves(advice.option(card).loss)
            answer = played.moves[move] if move < len(played.moves) else None
            punished_by = _punishment(view, advice.best, card, answer) if answer else None
            verdicts.append(Verdict(move, view.seat, card, advice, loss, outcome, punished_by))
        elif saved := _saved(advice, card):
            finds.append(Find(move, view.seat, card, advice, saved))
        yield
    best_finds = {find.seat: find for find in sorted(finds, key=lambda find: find.saved)}
    return Review(tuple(verdicts), tuple(best_finds.values()))


def weakness(verdicts: Iterable[Verdict]) -> Weakness | None:
    """The lesson whose slips cost one player most. Those that no fact explains have no lesson."""
    losses: dict[tuple[int, Topic], list[float]] = {}
    for verdict in verdicts:
        if verdict.loss and verdict.reason.kind != "estimate":
            losses.setdefault((verdict.seat, topic_of(verdict.reason)), []).append(verdict.loss)
    found = (Weakness(*key, sum(each), len(each)) for key, each in losses.items())
    return max(found, key=lambda each: each.points, default=None)


def view_in_turn(state: State) -> View:
    assert state.turn is not None
    return view_of(state, state.turn, (0, 0))


def _is_slip(advice: Advice, card: Card) -> bool:
    if advice.is_right(card):
        return False
    loss = advice.option(card).loss
    if advice.against(card).kind == "estimate":
        return loss >= LARGE_LOSS
    return advice.exact or loss >= SMALLEST_LOSS


def _saved(advice: Advice, card: Card) -> float:
    """What the best card saved against a slip that took at least as much. Else 0."""
    if card != advice.best:
        return 0
    chosen = advice.option(card)
    tempting = (
        option
        for option in advice.options
        if _is_slip(advice, option.card) and gain(option.play) >= gain(chosen.play)
    )
    first_choice = max(tempting, key=lambda option: gain(option.play), default=None)
    return in_halves(first_choice.loss) if first_choice else 0


def _punishment(view: View, best: Card, card: Card, answer: Card) -> Played | None:
    """The opponent's answer, if it is an Este or would have got less after the best card."""
    reply = reply_to(view, card, answer)
    if reply.este or gain(reply) > gain(reply_to(view, best, answer)):
        return reply
    return None


def _outcome_missed(view: View, advice: Advice, card: Card, end: State) -> Work[Outcome | None]:
    """The result that this card threw away, unless the opponent then handed it back."""
    if not advice.exact or advice.is_right(card):
        return None
    best = (yield from best_ending(view, advice.best)).result
    chosen = (yield from best_ending(view, card)).result
    handed_back = end.turn is None and result_of(end, view.seat) >= best
    if chosen == best or handed_back:
        return None
    return "win" if best > 0 else "draw"
