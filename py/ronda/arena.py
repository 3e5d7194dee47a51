"""Measure one bot against another at Classic, with each deck played from both seats."""

import os
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from ronda.cards import Card, notation
from ronda.cli.workers import interleaved
from ronda.match import Match
from ronda.view import View

Z_95 = 1.96


class Player(Protocol):
    def choose(self, view: View) -> Card: ...


Entrant = Callable[[int], Player]  # makes a player from a seed; must be picklable


class BotFault(Exception):
    """A bot cannot go on. The text is for its author."""


class Result(NamedTuple):
    """One round, for the first bot. Results sort from its worst to its best."""

    margin: int
    card_margin: int
    seat: int
    record: str


class Pair(NamedTuple):
    """The first bot's result on one deck, as the mean of its two rounds."""

    share: float
    margin: float
    worst: Result


class Estimate(NamedTuple):
    mean: float
    error: float  # half the width of the 95% interval


def play_round(match: Match, bots: Sequence[Player]) -> None:
    while (seat := match.turn) is not None:
        match.play(bots[seat].choose(match.view(seat)))


def play_pair(first: Entrant, second: Entrant, seeds: Sequence[int]) -> Pair:
    deck_seed, first_seed, second_seed = seeds
    share, results = 0.0, []
    for seat in (0, 1):
        match = Match("classic", seed=deck_seed)
        bots = [first(first_seed), second(second_seed)]
        try:
            play_round(match, bots[::-1] if seat else bots)
        except BotFault as fault:
            raise BotFault(f"{fault}\n{_how_to_reach(match, deck_seed)}") from None
        view = match.view(seat)
        wins, points, cards = (
            counts[seat] - counts[1 - seat] for counts in (view.wins, view.points, view.captured)
        )
        share += (1 + wins) / 2
        results.append(Result(points, cards, seat, match.to_json()))
    return Pair(share / 2, statistics.fmean(result.margin for result in results), min(results))


def play_pairs(
    first: Entrant, second: Entrant, pairs: int, seed: int, jobs: int | None = None
) -> Iterator[Pair]:
    """Uses all cores unless `jobs` says how many. The results and their order are the same."""
    jobs = min(jobs or os.cpu_count() or 1, pairs)
    shares = [range(job, pairs, jobs) for job in range(jobs)]
    return interleaved([partial(_play_share, first, second, seed, share) for share in shares])


def _play_share(first: Entrant, second: Entrant, seed: int, share: range) -> Iterator[Pair]:
    chance = random.Random(seed)
    for number in range(share.stop):
        seeds = [chance.getrandbits(64) for _ in range(3)]
        if number in share:
            yield play_pair(first, second, seeds)


def _how_to_reach(match: Match, seed: int) -> str:
    moves = match.round.moves
    return (
        f"It was move {len(moves) + 1}. This Python makes the same view:\n"
        "    from ronda import Match\n"
        f'    match = Match("classic", seed={seed})\n'
        f'    for card in "{notation(moves)}".split():\n'
        "        match.play(card)\n"
        f"    view = match.view({match.turn})"
    )


def estimate(samples: Sequence[float]) -> Estimate:
    """Give it one sample per pair: the two rounds of a deck are not independent."""
    spread = statistics.stdev(samples) if len(samples) > 1 else float("inf")
    return Estimate(statistics.fmean(samples), Z_95 * spread / len(samples) ** 0.5)
