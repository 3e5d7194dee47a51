"""A model of the opponent: which style it has, and how likely that makes each of its plays."""

from collections.abc import Iterator, Sequence
from math import exp

from ronda.bots.compact import Hand, Turn, without
from ronda.bots.counting import Deal, Hands
from ronda.bots.fitted import STYLES
from ronda.bots.traits import Options, Reckoning
from ronda.slices import Work

# The share of plays put down to whim, so that no hand is ever ruled out by odd play.
WHIM = 0.01
# A style less likely than this is left out, which makes the search quicker.
NEGLIGIBLE = 0.05
HANDS_PER_SLICE = 40

Styles = dict[str, float]  # the chance that the opponent has each


def likely_styles(finished: Sequence[Deal], place: int) -> Work[Styles]:
    """Bayes' rule on the choices of the player at this place: 0 leads, and 1 follows."""
    weights = dict.fromkeys(STYLES, 1.0)
    for deal in finished:
        for number, options in choices(deal, place):
            for name in weights:
                weights[name] *= chances(options, number, {name: 1})[deal.ranks[number]]
        yield
    least = NEGLIGIBLE * sum(weights.values())
    likely = {name: weight for name, weight in weights.items() if weight >= least}
    return {name: weight / sum(likely.values()) for name, weight in likely.items()}


def choices(deal: Deal, place: int) -> Iterator[tuple[int, Options]]:
    """A player's real choices in a finished deal, where its later plays show what it held."""
    for number in range(place, len(deal.ranks), 2):
        hand: Hand = tuple(sorted(deal.ranks[number::2]))
        if len(set(hand)) > 1:
            yield number, Reckoning(deal, deal.turn(deal.ranks[:number])).options(hand)


def chances(options: Options, number: int, styles: Styles) -> dict[int, float]:
    """Of each rank being chosen. Within a style, they are a softmax of the weighted traits."""
    found = dict.fromkeys(options, WHIM / len(options))
    for name, chance in styles.items():
        # The search's innermost loop, so the sum is spelled out.
        a, b, c, d, e, f, g = STYLES[name][number]
        appeals, total = {}, 0.0
        for rank, (t, u, v, w, x, y, z) in options.items():
            appeals[rank] = appeal = exp(a * t + b * u + c * v + d * w + e * x + f * y + g * z)
            total += appeal
        scale = chance * (1 - WHIM) / total
        for rank, appeal in appeals.items():
            found[rank] += scale * appeal
    return found


def split_by_play(
    hands: Hands, deal: Deal, turn: Turn, styles: Styles, unlikely: float = 0
) -> Work[dict[int, Hands]]:
    """For each rank that the opponent may play now, the hands that it would be left with.

    A play with a chance below `unlikely` is left out, and the hand's others share its weight.
    """
    reckoning = Reckoning(deal, turn)
    left: dict[int, Hands] = {}
    for done, (hand, weight) in enumerate(hands.items()):
        if done % HANDS_PER_SLICE == 0:
            yield
        if hand[0] == hand[-1]:
            plays = {hand[0]: 1.0}
        else:
            plays = chances(reckoning.options(hand), len(turn.ranks), styles)
            plays = {rank: chance for rank, chance in plays.items() if chance >= unlikely}
        scale = weight / sum(plays.values())
        for rank, chance in plays.items():
            left.setdefault(rank, {})[without(hand, rank)] = scale * chance
    return left
