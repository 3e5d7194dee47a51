"""The process in which a bot's file runs, set up as `python FILE.py` would be.

It reads pickled requests, and answers each with a line of JSON. If the bot crashes or runs out of
time, `faulthandler` writes its stack instead, which works even while C code holds the interpreter.
"""

import faulthandler
import json
import os
import pickle
import random
import signal
import sys
import traceback
from contextlib import suppress
from functools import cached_property
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import CodeType, ModuleType
from typing import BinaryIO, NamedTuple, TextIO

from ronda.cards import as_card
from ronda.errors import quoted
from ronda.view import View

Place = tuple[str, int | None]  # a file and a line


class Request(NamedTuple):
    """To choose a card, or with no view to run the file afresh."""

    view: View | None
    seed: int
    seconds: float | None


class Reply(NamedTuple):
    card: str = ""
    fault: str = ""
    places: list[Place] = []  # noqa: RUF012 - never changed


class Script:
    """The bot's file, compiled once and run afresh for each round."""

    def __init__(self, path: str) -> None:
        self._path = path
        folder, file = os.path.split(path)
        stem = file[: -len(".py")]
        sys.argv = [path]
        sys.path.insert(0, folder)
        _forget_modules_hidden_by(folder, but={stem, "ronda", "encodings", "__main__"})
        # Pickles name a class by its module, so it gets the name by which others can import it.
        spec = find_spec(stem) if stem.isidentifier() and stem != "__main__" else None
        self._name = stem if spec and spec.origin == path else "__mp_main__"

    @cached_property
    def _code(self) -> CodeType:
        # Given bytes, compile honours a byte-order mark and a coding line.
        with open(self._path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
            return compile(file.read(), self._path, "exec", dont_inherit=True)

    def load(self) -> Reply:
        self._module = ModuleType(self._name)
        self._module.__file__ = self._path
        # What `python FILE.py` has pickled looks for its classes in `__main__`.
        sys.modules[self._name] = sys.modules["__main__"] = self._module
        exec(self._code, vars(self._module))
        if callable(getattr(self._module, "choose", None)):
            return Reply()
        return Reply(fault="must define a function choose(view) that returns a card")

    def choose(self, view: View) -> Reply:
        answer = self._module.choose(view)
        try:
            if (card := as_card(answer)) in view.hand:
                return Reply(card.id)
            cause = f"{card}, which is not in its hand"
        except ValueError:
            cause = f"{quoted(answer)}, which is not a Card or a notation such as '7s'"
        code = getattr(self._module.choose, "__code__", None)
        places: list[Place] = [(code.co_filename, code.co_firstlineno)] if code else []
        return Reply(fault=f"returned {cause}", places=places)


def serve(path: str, keyboard: str) -> None:
    """`keyboard` is what the bot reads as its input: a file's name or descriptor."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to every process
    requests, replies = _take_pipes(keyboard)
    faulthandler.enable(replies)
    if keyboard == os.devnull and os.environ.get("PYTHONBREAKPOINT") != "0":
        sys.breakpointhook = _refuse_breakpoint
    _seed_imports_apart()
    script = Script(path)
    with suppress(EOFError):
        while True:
            view, seed, seconds = pickle.load(requests)
            random.seed(seed)
            if seconds:
                faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
            try:
                reply = script.choose(view) if view else script.load()
            except BaseException as error:  # sys.exit() too
                reply = _explained(error, "raised" if view else "cannot be loaded:")
            faulthandler.cancel_dump_traceback_later()
            for stream in (sys.stdout, sys.stderr):
                with suppress(Exception):  # the bot may have closed or replaced it
                    stream.flush()
            print(json.dumps(reply), file=replies, flush=True)


def _take_pipes(keyboard: str) -> tuple[BinaryIO, TextIO]:
    """Moves the arena's pipes out of the bot's way. All that it prints goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(int(keyboard) if keyboard.isdecimal() else os.open(keyboard, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Python chose these streams' encoding for pipes, and on Windows a console has another.
    encoding = sys.stderr.encoding
    sys.stdin = os.fdopen(0, encoding=encoding, closefd=False)
    sys.stdout = os.fdopen(
        1, "w", buffering=1, encoding=encoding, errors="backslashreplace", closefd=False
    )
    if sys.platform != "win32":
        # The arena learns of this process's end from the pipe, so a fork must not keep it open.
        os.register_at_fork(after_in_child=lambda: os.dup2(2, replies.fileno()))
    return requests, replies


def _forget_modules_hidden_by(folder: str, but: set[str]) -> None:
    """What this process has imported for itself must not stand in for the author's own module."""
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        origin = getattr(getattr(module, "__spec__", None), "origin", None)
        if package not in but and origin not in ("built-in", "frozen"):
            own = PathFinder.find_spec(package, [folder])
            if own and own.origin:
                del sys.modules[name]


def _seed_imports_apart() -> None:
    """A module runs once, in whichever round comes first, so it must not share a round's chance."""
    run = SourceFileLoader.exec_module

    def exec_module(self: SourceFileLoader, module: ModuleType) -> None:
        state = random.getstate()
        random.seed(module.__name__)
        try:
            run(self, module)
        finally:
            random.setstate(state)

    SourceFileLoader.exec_module = exec_module  # type: ignore[assignment, method-assign]


def _refuse_breakpoint(*_: object, **__: object) -> None:
    sys.exit("breakpoint() needs the terminal, which a bot gets with --jobs 1")


def _explained(error: BaseException, failed: str) -> Reply:
    places: list[Place] = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    cause = traceback.format_exception_only(error)[-1].strip()
    return Reply(fault=f"{failed} {cause}", places=places)
