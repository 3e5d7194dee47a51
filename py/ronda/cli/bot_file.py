"""A bot in someone's own Python file, which defines `choose(view)`."""

import linecache
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType

import ronda
from ronda.arena import BotFault
from ronda.cards import Card, as_card, notation
from ronda.errors import quoted
from ronda.view import View

LONGEST_CAUSE = 300
# By folder, the modules imported from it: two bots may each have their own `helper.py`.
_siblings: dict[Path, dict[str, ModuleType]] = {}


class FileBot:
    """Plays one round. The file is run afresh for it, so no round depends on another."""

    def __init__(self, name: str, path: Path, seed: int) -> None:
        """`name` is what the author typed, and `path` its absolute form."""
        self._name = name
        self._path = path
        self._chance = random.Random(seed)
        self._search_path = [str(path.parent), *sys.path]
        self._module = ModuleType(f"ronda_bot_{path.stem}")
        self._module.__file__ = str(path)
        # What the file imports runs once in each process, so it must not see a round's seed.
        with self._running("cannot be loaded:", seed=0):
            exec(_compiled(path), vars(self._module))
        if not callable(getattr(self._module, "choose", None)):
            raise BotFault(f"{name} must define a function choose(view) that returns a card")

    def choose(self, view: View) -> Card:
        seed = self._chance.getrandbits(32)
        position = (
            f"\nIt held {notation(view.hand)}, the table was {notation(view.table) or 'empty'},"
            f" and choose was called after random.seed({seed})."
        )
        with self._running("raised", seed, position):
            answer = self._module.choose(view)
        try:
            if (card := as_card(answer)) in view.hand:
                return card
            cause = f"{card}, which is not in its hand"
        except ValueError:
            cause = f"{quoted(answer)}, which is not a Card or a notation such as '7s'"
        code = getattr(self._module.choose, "__code__", None)
        line = _quote_line(code.co_filename, code.co_firstlineno) if code else ""
        raise BotFault(f"{self._name} returned {cause}{line}{position}")

    @contextmanager
    def _running(self, failed: str, seed: int, position: str = "") -> Iterator[None]:
        """The author's code runs as a script in its folder would, and prints to stderr."""
        own = _siblings.setdefault(self._path.parent, {})
        # Dataclasses and pickle look a class's module up by name.
        sys.modules.update(own | {self._module.__name__: self._module})
        known = set(sys.modules)
        search_path, sys.path = sys.path, self._search_path
        random.seed(seed)
        try:
            with redirect_stdout(sys.stderr):
                yield
        except BaseException as error:  # sys.exit() too
            raise BotFault(f"{self._name} {failed} {self._explain(error)}{position}") from None
        finally:
            sys.path = search_path
            for name in sys.modules.keys() - known:
                if self._is_authors(getattr(sys.modules[name], "__file__", None)):
                    own[name] = sys.modules[name]
            for name in own:
                sys.modules.pop(name, None)

    def _explain(self, error: BaseException) -> str:
        """The error, and the last of the author's own lines that led to it."""
        places = [
            (frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)
        ]
        cause = traceback.format_exception_only(error)[-1]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
        lines = [
            _quote_line(file, line) for file, line in places if line and self._is_authors(file)
        ]
        return cause.strip()[:LONGEST_CAUSE] + "".join(lines[-1:])

    def _is_authors(self, file: str | None) -> bool:
        """The folder may also hold Python, a virtual environment or this package."""
        path, folder = Path(file or ""), self._path.parent
        return (
            path.is_relative_to(folder)
            and "site-packages" not in path.parts[len(folder.parts) :]
            and not path.is_relative_to(Path(random.__file__).parent)
            and not path.is_relative_to(Path(ronda.__file__).parent)
        )


@cache
def _compiled(path: Path) -> CodeType:
    # Given bytes, compile honours a byte-order mark and a coding line.
    return compile(path.read_bytes(), str(path), "exec", dont_inherit=True)


def _quote_line(file: str, number: int) -> str:
    text = linecache.getline(file, number).strip()[:LONGEST_CAUSE]
    return f'\n  File "{file}", line {number}\n    {text}'
