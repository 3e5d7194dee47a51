"""Every card in hand, ranked by the expert, and why the first is best. Made from a view alone."""

from typing import NamedTuple

from ronda.bots.calibration import LOSS_SCALE
from ronda.bots.forecast import Forecast, forecasts
from ronda.cards import Card, Cards
from ronda.coach.choosing import explain
from ronda.coach.reason import Reason
from ronda.slices import Work
from ronda.view import View


class Option(NamedTuple):
    card: Card
    taken: Cards
    este: bool
    mesa: bool
    worth: float  # expected points against the best card: 0 or less


class Advice(NamedTuple):
    options: tuple[Option, ...]  # best first
    reason: Reason
    exact: bool  # in the sixth deal, where no card is unknown


def advise(view: View) -> Work[Advice]:
    """The reason compares the best card with the next best of another rank."""
    found = yield from forecasts(view)
    best, *rest = found
    rival = next((card for card in rest if card.rank != best.rank), best)
    advice = yield from advice_against(view, found, rival)
    greediest = max(found, key=lambda card: found[card].take.cards)
    if advice.reason.kind in ("takes", "more") and greediest != best:
        # That reason would argue for the third card, so say instead why that one is worse.
        return (yield from advice_against(view, found, greediest))
    return advice


def advice_against(view: View, found: dict[Card, Forecast], rival: Card) -> Work[Advice]:
    top = next(iter(found.values())).worth
    options = tuple(
        Option(card, view.takes(card), take.este, take.mesa, in_points(view, worth - top))
        for card, (worth, take, *_) in found.items()
    )
    return Advice(options, (yield from explain(view, found, rival)), is_exact(view))


def is_exact(view: View) -> bool:
    return view.deal == view.rules.deals


def in_points(view: View, difference: float) -> float:
    """What a difference in the search is worth in real play."""
    return difference if is_exact(view) else difference * LOSS_SCALE
