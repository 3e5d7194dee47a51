"""The `ronda` command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ronda.bots import GAMES_OF, bot
from ronda.cli import arena, replay, serve
from ronda.errors import BadRecord


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        if args.command == "replay":
            replay.tell(args.file, args.review)
        elif args.command == "arena":
            arena.compare([(name, partial(bot, name)) for name in args.bots], args.pairs, args.seed)
        else:
            serve.serve(serve.INSTALLED_SITE, args.port, open_browser=not args.no_browser)
    except BadRecord as error:
        print(f"ronda: {args.file}: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 0
    except OSError as error:
        print(f"ronda: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_whole_number(0, 65535),
        default=serve.DEFAULT_PORT,
        metavar="N",
        help="default %(default)s; 0 takes any free port",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ronda", description="Moroccan Ronda. With no command, serve the game and open it."
    )
    add_server_options(parser)
    commands = parser.add_subparsers(dest="command")

    telling = commands.add_parser("replay", help="tell a recorded match play by play")
    telling.add_argument("file", type=Path, metavar="FILE")
    telling.add_argument("--review", action="store_true", help="add the costliest choices")

    measuring = commands.add_parser("arena", help="measure one bot against another at Classic")
    measuring.add_argument(
        "bots", nargs=2, choices=GAMES_OF, metavar="BOT", help=", ".join(GAMES_OF)
    )
    measuring.add_argument(
        "--pairs",
        type=_whole_number(1, 1_000_000),
        default=500,
        metavar="N",
        help="decks, each played from both seats (default %(default)s)",
    )
    measuring.add_argument("--seed", type=int, default=0, metavar="N", help="default %(default)s")
    return parser


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return convert
