"""Every card in hand, ranked by the expert, and why the first is best. Made from a view alone."""

from typing import NamedTuple

from ronda.bots.expert import Appraisal, appraise
from ronda.cards import Card
from ronda.coach.facts import EQUAL_WITHIN, explain
from ronda.coach.foresight import gain, is_exact, play_of
from ronda.coach.reason import Reason
from ronda.events import Played
from ronda.slices import Work
from ronda.view import View


class Option(NamedTuple):
    play: Played
    loss: float  # expected points given up against the best card

    @property
    def card(self) -> Card:
        return self.play.card

    @property
    def as_good(self) -> bool:
        return self.loss < EQUAL_WITHIN


class Advice(NamedTuple):
    options: tuple[Option, ...]  # best first
    reason: Reason
    exact: bool  # in the sixth deal, where no card is unknown

    def option(self, card: Card) -> Option:
        return next(option for option in self.options if option.card == card)


def advise(view: View) -> Work[Advice]:
    """The hint. Its reason sets the best card against the most tempting of the others."""
    appraisal = yield from appraise(view)
    yield
    return compare(view, appraisal, appraisal.best, tempting(view, appraisal, appraisal.best))


def tempting(view: View, appraisal: Appraisal, besides: Card) -> Card:
    """Of the other ranks in hand, the card that takes most now. A tie goes to the better card."""
    others = (card for card in view.hand if card.rank != besides.rank)
    return max(
        others, key=lambda c: (gain(play_of(view, c)), -appraisal.losses[c]), default=besides
    )


def compare(view: View, appraisal: Appraisal, card: Card, other: Card) -> Advice:
    """With the reason why `card` beats `other`."""
    best, losses = appraisal
    ranked = sorted(view.hand, key=lambda each: (each != best, losses[each]))
    options = tuple(Option(play_of(view, each), losses[each]) for each in ranked)
    reason = explain(view, card, other, losses[other] - losses[card])
    return Advice(options, reason, is_exact(view))
