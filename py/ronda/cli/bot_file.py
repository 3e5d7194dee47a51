"""A bot in someone's own Python file, as the arena sees it. `bot_host` runs the file."""

import json
import linecache
import os
import pickle
import random
import re
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Self

import ronda
from ronda.arena import BotFault
from ronda.cards import Card, as_card, notation
from ronda.cli.bot_host import Place, Reply, Request
from ronda.view import View

LONGEST_CAUSE = 300
LONGEST_STACK = 10
EXTRA_SECONDS_TO_LOAD = 10
PACKAGE = Path(ronda.__file__).parent
START_HOST = (
    "import sys; sys.path.append(sys.argv.pop());"
    " from ronda.cli.bot_host import serve; serve(*sys.argv[1:])"
)


class FileBot:
    """One side of the arena, with a process of its own that starts at its first round."""

    def __init__(self, name: str, seconds: float | None = None, has_terminal: bool = False) -> None:
        Path(name).open("rb").close()  # says at once why it cannot be read
        self._name = name
        self._path = Path(name).resolve()
        self._seconds = seconds
        self._has_terminal = has_terminal

    def __call__(self, seed: int) -> Self:
        """Begins a round. The file is run afresh for it, so no round depends on another."""
        self._chance = random.Random(seed)
        self._ask(Request(None, 0, self._seconds and self._seconds + EXTRA_SECONDS_TO_LOAD))
        return self

    def choose(self, view: View) -> Card:
        seed = self._chance.getrandbits(32)
        try:
            return as_card(self._ask(Request(view, seed, self._seconds)))
        except BotFault as fault:
            raise BotFault(
                f"{fault}\nIt held {notation(view.hand)}, the table was"
                f" {notation(view.table) or 'empty'}, and choose was called after"
                f" random.seed({seed})."
            ) from None

    @cached_property
    def process(self) -> subprocess.Popen[bytes]:
        keyboard, passed = os.devnull, []
        if self._has_terminal and sys.platform == "win32":
            keyboard = "CONIN$"
        elif self._has_terminal:
            passed = [os.dup(0)]
            keyboard = str(passed[0])
        return subprocess.Popen(
            [sys.executable, "-P", "-c", START_HOST, self._path, keyboard, PACKAGE.parent],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=passed,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so a set has one order in every run
        )

    def _ask(self, request: Request) -> str:
        card, fault, places = self._reply_to(request)
        if fault:
            raise self._fault(fault[:LONGEST_CAUSE], *self._quoted(places)[-1:])
        return card

    def _reply_to(self, request: Request) -> Reply:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests is not None
        assert replies is not None
        with suppress(OSError):  # it has ended, and its last words say why
            requests.write(pickle.dumps(request))
            requests.flush()
        dump = b""
        for line in replies:
            if line.startswith(b"["):
                return Reply(*json.loads(line))
            dump += line  # not always its last words: Windows also reports what the bot handles
        raise self._ended(request, dump.decode("ascii", "replace"))

    def _ended(self, request: Request, dump: str) -> BotFault:
        stack = self._quoted(_main_stack(dump))[-LONGEST_STACK:]
        if "Timeout (" not in dump:
            return self._fault("ended its process, by a crash or os._exit", *stack)
        doing = "choose a card" if request.view else "load"
        cause = f"took more than {request.seconds:g} s to {doing}; --timeout SECONDS allows more"
        return self._fault(cause, *stack)

    def _fault(self, *lines: str) -> BotFault:
        return BotFault(f"{self._name} " + "\n".join(lines))

    def _quoted(self, places: list[Place]) -> list[str]:
        """Each of these places that is in the author's own code, with its line of source."""
        return [
            f'  File "{file}", line {line}\n'
            f"    {linecache.getline(file, line).strip()[:LONGEST_CAUSE]}"
            for file, line in places
            if line and self._is_authors(Path(file))
        ]

    def _is_authors(self, path: Path) -> bool:
        """The bot's folder may also hold Python, a virtual environment or this package."""
        folder = self._path.parent
        return (
            path.is_relative_to(folder)
            and "site-packages" not in path.parts[len(folder.parts) :]
            and not path.is_relative_to(Path(random.__file__).parent)
            and not path.is_relative_to(PACKAGE)
        )


def _main_stack(dump: str) -> list[Place]:
    """The main thread's calls in a dump by `faulthandler`, outermost first.

    Its Python stack is the dump's last, and has the innermost call first and its paths in ASCII.
    """
    stacks = re.findall(r'(?:  File ".*\n)+', dump)
    stack = re.sub(
        r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})",
        lambda escape: chr(int(escape[1][1:], 16)),
        stacks[-1] if stacks else "",
    )
    calls = re.findall(r'File "(.*)", line (\d+)', stack)
    return [(file, int(line)) for file, line in reversed(calls)]
