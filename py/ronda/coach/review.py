"""A Classic round's slips and finds, each judged on what its player could know."""

from typing import Literal, NamedTuple

from ronda import engine
from ronda.bots.expert import Appraisal, appraise
from ronda.cards import Card, Cards
from ronda.coach.advice import Advice, compare, tempting
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.facts import EQUAL_WITHIN
from ronda.coach.foresight import gain, is_exact, play_of, played_out
from ronda.coach.sequel import Sequel, plays_between, sequel_of
from ronda.events import Played
from ronda.record import Round
from ronda.slices import Work
from ronda.state import State
from ronda.view import View, view_of

Outcome = Literal["win", "draw"]


class Verdict(NamedTuple):
    """A marked move."""

    move: int  # counted from 1
    seat: int
    played: Card
    advice: Advice  # its reason sets the best card against the one played
    loss: float  # to a tenth of a point, as it is shown, so that the marks add up to the total
    sequel: Sequel | None = None
    line: tuple[Played, ...] = ()  # in the sixth deal, the better card's best line to the end
    outcome: Outcome | None = None  # what that line makes of a round that ended worse


class Find(NamedTuple):
    """A best card that was played although another tempted."""

    move: int
    seat: int
    played: Card
    advice: Advice  # its reason sets the card played against the tempting one
    saved: float


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]  # in the order of play
    finds: tuple[Find, ...]  # at most one for each seat
    points: tuple[int, ...]

    def given_away(self, seat: int) -> float:
        return round(sum(each.loss for each in self.verdicts if each.seat == seat), 1)

    def by_choices(self, seat: int) -> float:
        """The part of the seat's margin that the two sides' slips account for."""
        return round(self.given_away(1 - seat) - self.given_away(seat), 1)

    def by_cards(self, seat: int) -> float:
        """The rest of its margin: what neither side gave away."""
        return round(self.points[seat] - self.points[1 - seat] - self.by_choices(seat), 1)


def review(played: Round) -> Work[Review]:
    states: list[State] = []
    for state in played.states():
        states.append(state)
        yield
    verdicts: list[Verdict] = []
    finds: list[Find] = []
    for move, (card, state) in enumerate(zip(played.moves, states, strict=False), 1):
        view = view_in_turn(state)
        appraisal = yield from appraise(view)
        yield
        loss = appraisal.losses[card]
        if loss >= SMALLEST_LOSS or (is_exact(view) and _spoils(state, appraisal.best, card)):
            advice = compare(view, appraisal, appraisal.best, card)
            yield
            verdict = Verdict(move, view.seat, card, advice, round(loss, 1))
            verdicts.append(_with_hindsight(verdict, state, played.moves[move - 1 :], states[-1]))
        elif loss < EQUAL_WITHIN and (find := _find(move, view, appraisal, card)):
            finds.append(find)
        yield
    best_finds = {find.seat: find for find in sorted(finds, key=lambda find: find.saved)}
    return Review(tuple(verdicts), tuple(best_finds.values()), played.points())


def view_in_turn(state: State) -> View:
    assert state.turn is not None
    return view_of(state, state.turn, (0, 0))


def _find(move: int, view: View, appraisal: Appraisal, card: Card) -> Find | None:
    other = tempting(view, appraisal, card)
    saved = appraisal.losses[other] - appraisal.losses[card]
    # Taking the most that can be taken is no find.
    if saved < SMALLEST_LOSS or gain(play_of(view, card)) > gain(play_of(view, other)):
        return None
    return Find(move, view.seat, card, compare(view, appraisal, card, other), round(saved, 1))


def _spoils(state: State, best: Card, card: Card) -> bool:
    """Whether the card worsens the result under best play, if only on the tie-break."""
    if card.rank == best.rank:
        return False
    ends = (played_out(engine.play(state, first)) for first in (best, card))
    better, chosen = (_result(end, state.turn) for end in ends)
    return better > chosen


def _with_hindsight(verdict: Verdict, state: State, moves: Cards, real_end: State) -> Verdict:
    """`moves` run from the marked one to the record's last."""
    better, plays_left = verdict.advice.reason.card, sum(map(len, state.hands))
    real = moves[:plays_left]
    swapped = {verdict.played: better, better: verdict.played}
    instead = [swapped.get(card, card) for card in real]
    if verdict.advice.exact:
        end = played_out(engine.play(state, better))
        verdict = verdict._replace(line=plays_between(state, end))
        instead = [play.card for play in verdict.line]
        result = _result(end, verdict.seat)
        # If the opponent handed the result back, the better card would have changed nothing.
        handed_back = real_end.turn is None and _result(real_end, verdict.seat) >= result
        if not handed_back and _spoils(state, better, verdict.played):
            verdict = verdict._replace(outcome="win" if result > 0 else "draw")
    if len(real) < plays_left or not verdict.loss:
        return verdict
    return verdict._replace(sequel=sequel_of(state, real, instead))


def _result(end: State, seat: int | None) -> int:
    return 0 if end.winner is None else 1 if end.winner == seat else -1
