"""Which styles the two players seem to have, by Bayes' rule on the round's finished deals."""

from collections.abc import Iterator, Sequence

from ronda.bots.compact import Hand
from ronda.bots.counting import Deal
from ronda.bots.habits import WHIM, Habits
from ronda.bots.model import Model, Styles
from ronda.bots.traits import plays_of
from ronda.slices import Work

# A style less likely than this is left out of the search, which makes it quicker.
NEGLIGIBLE = 0.05
REMEMBERED = 256

# Each move of a round asks again about the same choices.
_answers: dict[tuple[Styles, Styles, Deal, int], Styles] = {}


def learnt(model: Model, finished: Sequence[Deal], place: int) -> Work[Model]:
    """The model for the player at this place in each deal: 0 leads, and 1 follows."""
    styles, supposed = model.styles, model.supposed
    for deal in finished:
        as_read = _likely(supposed)
        for number, hand in choices(deal):
            if number % 2 == place:
                supposed = yield from _after_choice(supposed, (), deal, number, hand)
            else:
                styles = yield from _after_choice(styles, as_read, deal, number, hand)
    return model._replace(styles=_likely(styles), supposed=_likely(supposed))


def choices(deal: Deal) -> Iterator[tuple[int, Hand]]:
    """Each play of a finished deal that was a real choice: its number, and its player's hand."""
    for number in range(len(deal.ranks)):
        hand = tuple(sorted(deal.ranks[number::2]))
        if hand[0] != hand[-1]:
            yield number, hand


def _after_choice(
    styles: Styles, supposed: Styles, deal: Deal, number: int, hand: Hand
) -> Work[Styles]:
    question = styles, supposed, deal, number
    if known := _answers.get(question):
        return known
    ranks = [play.rank for play in plays_of(hand)]
    chosen, turn = ranks.index(deal.ranks[number]), deal.turn(deal.ranks[:number])
    found = yield from Habits(deal, supposed).chances([hand], turn, styles)
    weights = [
        style.chance * (WHIM / len(ranks) + (1 - WHIM) * chances[chosen])
        for style, chances in zip(styles, found, strict=True)
    ]
    if len(_answers) >= REMEMBERED:
        _answers.clear()
    _answers[question] = _shares(styles, weights)
    return _answers[question]


def _likely(styles: Styles) -> Styles:
    likely = tuple(style for style in styles if style.chance > NEGLIGIBLE)
    return _shares(likely, [style.chance for style in likely])


def _shares(styles: Styles, weights: list[float]) -> Styles:
    total = sum(weights)
    pairs = zip(styles, weights, strict=True)
    return tuple(style._replace(chance=weight / total) for style, weight in pairs)
