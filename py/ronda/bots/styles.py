"""Ways to play, as weights on a play's traits. The expert expects some mix of them."""

from typing import NamedTuple


class Traits(NamedTuple):
    """Of a play, or the weights that a style gives to them."""

    captures: float
    gain: float
    risk: float  # the reply that its player must expect
    drops_from_pair: float
    captures_from_pair: float
    follow_up: float  # the best capture that it leaves for the cards kept
    este_stake: float  # what hangs on the other seat holding a kept card's rank


class Style(NamedTuple):
    chance: float
    weights: tuple[Traits, ...]  # for a deal's first four plays; the last two are forced


# The first three are fits to the play of bots. benchmarks/fit_expert.py makes such fits.
STYLES = {
    "grabbing": Style(
        0.3,
        (
            Traits(0.1, 13.2, 0.0, 0.7, 0.4, 0.0, 0.0),
            Traits(0.3, 12.0, 0.0, 0.6, 0.9, 0.0, 0.0),
            Traits(2.1, 7.0, 0.0, 0.0, 0.0, 0.0, 0.0),
            Traits(1.3, 8.1, -0.1, 0.0, 0.0, 0.0, 0.0),
        ),
    ),
    "wary": Style(
        0.3,
        (
            Traits(6.9, 18.5, -27.9, -0.1, -1.5, 0.0, 0.0),
            Traits(1.2, 24.6, -27.8, 0.3, -2.6, 0.0, 0.0),
            Traits(10.5, 19.8, -33.2, 0.0, 0.0, 0.0, 0.0),
            Traits(13.0, 28.0, -46.4, 0.0, 0.0, 0.0, 0.0),
        ),
    ),
    "planning": Style(
        0.35,
        (
            Traits(0.9, 2.8, -5.3, 0.2, -1.0, 2.4, -9.2),
            Traits(-0.4, 3.0, -7.6, 1.4, -0.3, 3.1, 9.1),
            Traits(-0.5, 6.2, -6.6, 0.0, 0.0, 5.2, -6.8),
            Traits(-2.7, 12.3, -18.3, 0.0, 0.0, 11.7, 20.7),
        ),
    ),
    "aimless": Style(0.05, (Traits(0.0, 0.0, 0.0, 0.7, 0.7, 0.0, 0.0),) * 4),
}
