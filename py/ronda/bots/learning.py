"""Which styles the two players seem to have, by Bayes' rule on the round's finished deals."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ronda.bots.compact import Hand
from ronda.bots.counting import Deal
from ronda.bots.habits import WHIM, Habits
from ronda.bots.model import Model, Styles
from ronda.bots.traits import plays_of
from ronda.slices import Work, finish

# A style less likely than this is left out of the search, which makes it quicker.
NEGLIGIBLE = 0.05


def learnt(model: Model, finished: Sequence[Deal], place: int) -> Work[Model]:
    """The model for the player at this place in each deal: 0 leads, and 1 follows."""
    styles, supposed = model.styles, model.supposed
    for deal in finished:
        as_read = _likely(supposed)
        for number, hand in choices(deal):
            if number % 2 == place:
                supposed = _after_choice(supposed, (), deal, number, hand)
            else:
                styles = _after_choice(styles, as_read, deal, number, hand)
            yield
    return model._replace(styles=_likely(styles), supposed=_likely(supposed))


def choices(deal: Deal) -> Iterator[tuple[int, Hand]]:
    """Each play of a finished deal that was a real choice: its number, and its player's hand."""
    for number in range(len(deal.ranks)):
        hand = tuple(sorted(deal.ranks[number::2]))
        if hand[0] != hand[-1]:
            yield number, hand


# Each move of a round asks again about the same choices, from either seat in a review.
@lru_cache(maxsize=64)
def _after_choice(styles: Styles, supposed: Styles, deal: Deal, number: int, hand: Hand) -> Styles:
    ranks = [play.rank for play in plays_of(hand)]
    chosen = ranks.index(deal.ranks[number])
    found = finish(Habits(deal, supposed).chances([hand], deal.turn(deal.ranks[:number]), styles))
    likelihoods = (WHIM / len(ranks) + (1 - WHIM) * chances[chosen] for chances in found)
    return _shares(styles, [s.chance * each for s, each in zip(styles, likelihoods, strict=True)])


def _likely(styles: Styles) -> Styles:
    likely = tuple(style for style in styles if style.chance > NEGLIGIBLE)
    return _shares(likely, [style.chance for style in likely])


def _shares(styles: Styles, weights: list[float]) -> Styles:
    total = sum(weights)
    pairs = zip(styles, weights, strict=True)
    return tuple(style._replace(chance=weight / total) for style, weight in pairs)
