"""Measure one bot against another at Classic, with each deck played from both seats."""

import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from ronda.bots import Bot
from ronda.match import Match

Entrant = Callable[[int], Bot]  # makes a bot from a seed; must be picklable

Z_95 = 1.96


class Pair(NamedTuple):
    """The first bot's result on one deck, as the mean of its two rounds."""

    share: float
    margin: float


class Estimate(NamedTuple):
    mean: float
    error: float  # half the width of the 95% interval


def play_round(match: Match, bots: Sequence[Bot]) -> None:
    while (seat := match.turn) is not None:
        match.play(bots[seat].choose(match.view(seat)))


def play_pair(first: Entrant, second: Entrant, seeds: Sequence[int]) -> Pair:
    deck_seed, first_seed, second_seed = seeds
    share = margin = 0.0
    for seat in (0, 1):
        match = Match("classic", seed=deck_seed)
        bots = [first(first_seed), second(second_seed)]
        play_round(match, bots[::-1] if seat else bots)
        view = match.view(seat)
        share += (1 + view.wins[seat] - view.wins[1 - seat]) / 2
        margin += view.points[seat] - view.points[1 - seat]
    return Pair(share / 2, margin / 2)


def play_pairs(first: Entrant, second: Entrant, pairs: int, seed: int) -> Iterator[Pair]:
    """Uses all cores. The results do not depend on how many there are."""
    chance = random.Random(seed)
    seeds = ([chance.getrandbits(64) for _ in range(3)] for _ in range(pairs))
    with Pool() as pool:
        yield from pool.imap(partial(play_pair, first, second), seeds, chunksize=4)


def estimate(samples: Sequence[float]) -> Estimate:
    """Give it one sample per pair: the two rounds of a deck are not independent."""
    spread = statistics.stdev(samples) if len(samples) > 1 else float("inf")
    return Estimate(statistics.fmean(samples), Z_95 * spread / len(samples) ** 0.5)
