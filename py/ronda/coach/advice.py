"""Every card in hand, ranked by the expert, with the reasons. Made from a view alone."""

from functools import partial
from math import floor
from typing import NamedTuple

from ronda.bots.expert import Appraisal, appraise
from ronda.cards import Card
from ronda.coach.facts import Comparison
from ronda.coach.flaws import counted_flaw, exact_flaw
from ronda.coach.foresight import Prospects, gain, is_exact, play_of
from ronda.coach.last_deal import all_endings, best_ending, ending_facts
from ronda.coach.reason import Flaw, Reason
from ronda.coach.telling import Case, best_reason, objection, to_the_point
from ronda.events import Played
from ronda.slices import Work
from ronda.view import View

# Cards that are closer than this many points are called equally good.
EQUAL_WITHIN = 0.05


class Option(NamedTuple):
    play: Played
    loss: float  # expected points given up against the best card
    objection: Reason | None  # why it is wrong, if it is

    @property
    def card(self) -> Card:
        return self.play.card

    @property
    def as_good(self) -> bool:
        return self.objection is None


class Advice(NamedTuple):
    options: tuple[Option, ...]  # best first
    reason: Reason  # why the best card beats every wrong one
    exact: bool  # in the sixth deal, where no card is unknown

    @property
    def best(self) -> Card:
        return self.options[0].card

    def option(self, card: Card) -> Option:
        return next(option for option in self.options if option.card == card)

    def is_right(self, card: Card) -> bool:
        """Whether it is as good as the best. One that loses only the tie-break is not."""
        return self.option(card).as_good

    def against(self, card: Card) -> Reason:
        """Why the best card beats this one. For a right card, it is the advice's own reason."""
        return self.option(card).objection or self.reason

    def flaw(self, card: Card) -> Flaw:
        """What comes of a card that is not right."""
        objection = self.option(card).objection
        assert objection
        assert objection.flaw
        return objection.flaw


def advise(view: View) -> Work[Advice]:
    appraisal = yield from appraise(view)
    yield
    best, losses = appraisal
    judge = _cases_by_endings if is_exact(view) else _cases_by_counting
    cases = yield from judge(view, appraisal)

    def third_besides(case: Case) -> Case | None:
        return next((each for each in cases if each.card.rank != case.card.rank), None)

    objections = {case.card: objection(case, third_besides(case)) for case in cases}
    ranked = sorted(view.hand, key=lambda card: (card != best, card in objections, losses[card]))
    options = tuple(Option(play_of(view, c), losses[c], objections.get(c)) for c in ranked)
    if cases:
        tempting = max(cases, key=lambda case: (gain(play_of(view, case.card)), -case.gap))
        reason = best_reason(tempting, third_besides(tempting))
    elif rivals := _rivals(view, best):
        reason = Reason("equal", best, rivals[0])
    else:
        reason = Reason("same", best, best)
    return Advice(options, reason, is_exact(view))


def in_halves(points: float) -> float:
    """To the nearest half point, as a loss is shown. A quarter rounds up."""
    return floor(2 * points + 0.5) / 2


def _cases_by_counting(view: View, appraisal: Appraisal) -> Work[list[Case]]:
    best, losses = appraisal
    wrong = [card for card in view.hand if losses[card] >= EQUAL_WITHIN]
    if not wrong:
        return []
    prospects, cases = Prospects(view), []
    for card in wrong:
        yield
        gap = losses[card]
        facts = to_the_point(Comparison(prospects, best, card, gap).facts(), gap)
        merits = frozenset(fact.kind for _, fact in Comparison(prospects, card, best, gap).facts())
        cases.append(Case(best, card, gap, facts, partial(counted_flaw, prospects), merits))
    return cases


def _cases_by_endings(view: View, appraisal: Appraisal) -> Work[list[Case]]:
    best, losses = appraisal
    better, cases = (yield from best_ending(view, best)), []
    possible = yield from all_endings(view, best)
    for card in _rivals(view, best):
        ending = yield from best_ending(view, card)
        if losses[card] or ending.result < better.result:
            facts = ending_facts(view, better, ending, possible)
            flaw = partial(exact_flaw, ending, losses[card])
            cases.append(Case(best, card, losses[card], facts, flaw, exact=True))
    return cases


def _rivals(view: View, best: Card) -> list[Card]:
    return [card for card in view.hand if card.rank != best.rank]
