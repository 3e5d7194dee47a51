"""The expert, and the last release's expert, against each opponent on the same decks."""

import argparse
import subprocess
import sys
import tempfile
import zipfile
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from open_hand import open_hand
from people import PEOPLE
from ronda import bot
from ronda.arena import Entrant, Pair, estimate, play_pairs
from ronda.bots.roster import Bot
from ronda.rules import CLASSIC

RELEASE = "13ea668"
ITS_PACKAGE = "released_bots"
OPPONENTS: dict[str, Entrant] = {
    "greedy": partial(bot, "greedy"),
    "counter": partial(bot, "counter"),
    "open-hand": open_hand,
    **PEOPLE,
}


class Deck(NamedTuple):
    """What each expert made of one deck."""

    now: Pair
    released: Pair


def released_expert(seed: int) -> Bot:
    return Bot(import_module(f"{ITS_PACKAGE}.expert").think, (CLASSIC,), seed)


def unpack_release(folder: Path) -> None:
    """Its bots under another name, so that they run beside today's."""
    command = ["git", "archive", "--format=zip", f"{RELEASE}:py/ronda/bots"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
    if done.returncode:
        sys.exit(f"strength: this needs a git clone whose history has commit {RELEASE}")
    (folder / ITS_PACKAGE).mkdir()
    with zipfile.ZipFile(BytesIO(done.stdout)) as archive:
        for name in archive.namelist():
            source = archive.read(name).replace(b"ronda.bots", ITS_PACKAGE.encode())
            (folder / ITS_PACKAGE / name).write_bytes(source)


def play(name: str, pairs: int, seed: int) -> list[Deck]:
    # Each opponent gets decks of its own, so that the rows are independent and can be pooled.
    seed = seed * len(OPPONENTS) + list(OPPONENTS).index(name)
    now, released = (
        list(play_pairs(expert, OPPONENTS[name], pairs, seed))
        for expert in (partial(bot, "expert"), released_expert)
    )
    return list(map(Deck, now, released))


def cell(samples: list[float], form: str) -> str:
    mean, error = estimate(samples)
    return f"{mean:{form}} ± {error:{form.lstrip('+')}}"


def print_row(name: str, decks: list[Deck]) -> None:
    cells = [
        cell([100 * now.share for now, _ in decks], ".1f"),
        cell([now.margin for now, _ in decks], "+.2f"),
        cell([100 * released.share for _, released in decks], ".1f"),
        cell([100 * (now.share - released.share) for now, released in decks], "+.2f"),
        cell([now.margin - released.margin for now, released in decks], "+.2f"),
    ]
    print(name, *cells, sep=" | ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    parser.add_argument("--pairs", type=int, default=1400, help="decks for each opponent")
    parser.add_argument("--seed", type=int, default=2029)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        unpack_release(Path(folder))
        sys.path.append(folder)
        print(f"against | % won | margin | % won by {RELEASE} | gain in % won | gain in margin")
        played = {}
        for name in args.against:
            played[name] = play(name, args.pairs, args.seed)
            print_row(name, played[name])
    if unfitted := [deck for name in PEOPLE for deck in played.get(name, [])]:
        print_row("those that no fit has seen", unfitted)
    print_row("all", [deck for decks in played.values() for deck in decks])


if __name__ == "__main__":
    main()
