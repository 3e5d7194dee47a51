"""Measure one bot against another at Classic, with each deck played from both seats."""

import multiprocessing
import os
import random
import signal
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.pool import Pool
from typing import NamedTuple, Protocol

from ronda.cards import Card, notation
from ronda.match import Match
from ronda.view import View

Z_95 = 1.96
SECONDS_BETWEEN_CHECKS = 0.2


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


def play_pairs(first: Entrant, second: Entrant, pairs: int, seed: int) -> Iterator[Pair]:
    """Uses all cores. The results do not depend on how many there are."""
    chance = random.Random(seed)
    seeds = ([chance.getrandbits(64) for _ in range(3)] for _ in range(pairs))
    others = set(multiprocessing.active_children())
    with _start_workers() as pool:
        workers = set(multiprocessing.active_children()) - others
        results = pool.imap(partial(play_pair, first, second), seeds)
        while True:
            try:
                yield results.next(SECONDS_BETWEEN_CHECKS)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool would wait for ever for the work of a process that has died.
                if not all(worker.is_alive() for worker in workers):
                    raise BotFault("a bot ended its process, by a crash or os._exit") from None


def _start_workers() -> Pool:
    """New interpreters on every system, which leave Ctrl-C to this one and order sets alike."""
    os.environ["PYTHONHASHSEED"] = "0"
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    # Where it is inherited, this also covers the time that a worker takes to start.
    handler = ignore_ctrl_c()
    try:
        return multiprocessing.get_context("spawn").Pool(initializer=ignore_ctrl_c)
    finally:
        signal.signal(signal.SIGINT, handler)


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
