"""The expert, and the first release's expert, against each opponent on the same decks."""

import argparse
import subprocess
import sys
import tempfile
import zipfile
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path

from open_hand import open_hand
from people import PEOPLE
from ronda import bot
from ronda.arena import Entrant, estimate, play_pairs
from ronda.bots.roster import Bot
from ronda.rules import CLASSIC

FIRST_RELEASE = "ed9152e"
ITS_PACKAGE = "first_release_bots"


def first_release(seed: int) -> Bot:
    return Bot(import_module(f"{ITS_PACKAGE}.expert").think, (CLASSIC,), seed)


OPPONENTS: dict[str, Entrant] = {
    FIRST_RELEASE: first_release,
    "greedy": partial(bot, "greedy"),
    "counter": partial(bot, "counter"),
    "open-hand": open_hand,
    **PEOPLE,
}


def unpack_first_release(folder: Path) -> None:
    """Its bots under another name, so that they run beside today's."""
    command = ["git", "archive", "--format=zip", f"{FIRST_RELEASE}:py/ronda/bots"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
    if done.returncode:
        sys.exit(f"strength: this needs a git clone whose history has commit {FIRST_RELEASE}")
    (folder / ITS_PACKAGE).mkdir()
    with zipfile.ZipFile(BytesIO(done.stdout)) as archive:
        for name in archive.namelist():
            source = archive.read(name).replace(b"ronda.bots", ITS_PACKAGE.encode())
            (folder / ITS_PACKAGE / name).write_bytes(source)


def cell(samples: list[float], form: str) -> str:
    mean, error = estimate(samples)
    return f"{mean:{form}} ± {error:{form.lstrip('+')}}"


def row(name: str, pairs: int, seed: int) -> list[str]:
    now = list(play_pairs(partial(bot, "expert"), OPPONENTS[name], pairs, seed))
    won = [100 * pair.share for pair in now]
    cells = [name, cell(won, ".1f"), cell([pair.margin for pair in now], "+.2f")]
    if name == FIRST_RELEASE:
        return [*cells, "", ""]
    then = [100 * pair.share for pair in play_pairs(first_release, OPPONENTS[name], pairs, seed)]
    gains = [new - old for new, old in zip(won, then, strict=True)]
    return [*cells, cell(then, ".1f"), cell(gains, "+.1f")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    parser.add_argument("--pairs", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2028)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        unpack_first_release(Path(folder))
        sys.path.append(folder)
        print(f"against | % won | points margin | % won by {FIRST_RELEASE} | gain")
        for name in args.against:
            print(*row(name, args.pairs, args.seed), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
