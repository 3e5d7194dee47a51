"""The expert against each opponent."""

import argparse
from functools import partial

from open_hand import open_hand
from people import PEOPLE
from ronda import bot
from ronda.arena import Entrant, Pair, estimate, play_pairs

OPPONENTS: dict[str, Entrant] = {
    "greedy": partial(bot, "greedy"),
    "counter": partial(bot, "counter"),
    "open-hand": open_hand,
    **PEOPLE,
}


def play(name: str, pairs: int, seed: int) -> list[Pair]:
    # Each opponent gets decks of its own, so that the rows are independent and can be pooled.
    seed = seed * len(OPPONENTS) + list(OPPONENTS).index(name)
    return list(play_pairs(partial(bot, "expert"), OPPONENTS[name], pairs, seed))


def cell(samples: list[float], form: str) -> str:
    mean, error = estimate(samples)
    return f"{mean:{form}} ± {error:{form.lstrip('+')}}"


def print_row(name: str, decks: list[Pair]) -> None:
    won = cell([100 * deck.share for deck in decks], ".1f")
    margin = cell([deck.margin for deck in decks], "+.2f")
    print(name, won, margin, sep=" | ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    parser.add_argument("--pairs", type=int, default=1400, help="decks for each opponent")
    parser.add_argument("--seed", type=int, default=2029)
    args = parser.parse_args()
    print("against | % won | margin")
    played = {}
    for name in args.against:
        played[name] = play(name, args.pairs, args.seed)
        print_row(name, played[name])
    if unfitted := [deck for name in PEOPLE for deck in played.get(name, [])]:
        print_row("those that no fit has seen", unfitted)
    print_row("all", [deck for decks in played.values() for deck in decks])


if __name__ == "__main__":
    main()
