"""Reads the command line, runs the command, and turns a fault into a message and an exit code."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from ronda.arena import BotFault, Entrant
from ronda.bots.roster import GAMES_OF, bot
from ronda.cli import arena, replay, serve
from ronda.cli.bot_file import FileBot
from ronda.cli.telling import discard_output
from ronda.errors import BadRecord, quoted

BOTS = f"{', '.join(GAMES_OF)}, or a FILE.py that defines choose(view)"
DEFAULT_TIMEOUT = 60
LONGEST_TIMEOUT = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name may have letters that the console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(arguments)
    try:
        _run(args)
        sys.stdout.flush()
    except BadRecord as error:
        return _fail(f"{'standard input' if args.file == '-' else args.file}: {error}")
    except OSError as error:
        if not _is_closed_pipe(error):
            return _fail(f"{error.filename}: {error.strerror}" if error.filename else error)
        discard_output(sys.stdout)
    except BotFault as fault:
        return _fail(fault)
    except KeyboardInterrupt:
        return 130
    return 0


def _run(args: argparse.Namespace) -> None:
    if args.command == "replay":
        with (
            nullcontext(sys.stdin.buffer)
            if args.file == "-"
            else Path(args.file).open("rb") as file
        ):
            replay.tell(file, args.review)
    elif args.command == "arena":
        entrants = [(name, _entrant(name, args.jobs, args.timeout)) for name in args.bots]
        arena.compare(entrants, args.pairs, args.seed, args.worst, args.jobs)
    else:
        serve.serve(serve.INSTALLED_SITE, args.port, open_browser=not args.no_browser)


def _fail(cause: object) -> int:
    print(f"ronda: {cause}", file=sys.stderr)
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_on_windows


def _entrant(name: str, jobs: int | None, timeout: float | None) -> Entrant:
    if name in GAMES_OF:
        return partial(bot, name)
    if jobs == 1:
        return FileBot(name, timeout, has_terminal=True)
    return FileBot(name, timeout or DEFAULT_TIMEOUT)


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
    telling.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    telling.add_argument("--review", action="store_true", help="add the costliest choices")

    measuring = commands.add_parser("arena", help="measure one bot against another at Classic")
    measuring.add_argument("bots", nargs=2, type=_bot_name, metavar="BOT", help=BOTS)
    measuring.add_argument(
        "--pairs",
        type=_whole_number(1, 1_000_000),
        default=500,
        metavar="N",
        help="decks, each played from both seats (default %(default)s)",
    )
    measuring.add_argument("--seed", type=int, default=0, metavar="N", help="default %(default)s")
    measuring.add_argument(
        "--worst",
        type=_record_file,
        metavar="FILE",
        help="write the record of the round that the first bot lost by most",
    )
    measuring.add_argument(
        "--jobs",
        type=_whole_number(1, 1024),
        metavar="N",
        help="cores to play on (default all); with 1, a bot can stop at breakpoint()",
    )
    measuring.add_argument(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help=f"the most that a file's choose may take (default {DEFAULT_TIMEOUT},"
        " or no limit with --jobs 1)",
    )
    return parser


def _bot_name(text: str) -> str:
    if text not in GAMES_OF and not text.lower().endswith(".py"):
        raise argparse.ArgumentTypeError(f"invalid choice: {quoted(text)} (choose {BOTS})")
    return text


def _record_file(text: str) -> Path:
    """Checked before the run, which may be long."""
    path = Path(text)
    if path.suffix.lower() == ".py":
        raise argparse.ArgumentTypeError(f"{text} is a Python file, and would be overwritten")
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 - these never raise
        raise argparse.ArgumentTypeError(f"{text} must be a file in a folder that exists")
    return path


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= LONGEST_TIMEOUT:
            return float(text)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a number of seconds above 0 and up to {LONGEST_TIMEOUT}"
    )


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {low} to {high}"
            )
        return int(text)

    return convert
