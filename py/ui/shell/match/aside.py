"""The browser keeps one match of each kind. This says what becomes of each when another begins."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ronda import record
from ronda.errors import BadRecord
from ronda.players import LEVELS, MODES
from ronda.record import Round
from ui.shell.match.saved import KINDS

Source = Literal["here", "other_tab", "aside"]


class Glance(NamedTuple):
    """What a save shows without being replayed. An unreadable one shows no round."""

    kind: str = KINDS[0]
    level: str = ""
    rounds: int = 0
    first: Round | None = None

    @property
    def untouched(self) -> bool:
        return bool(self.first and not self.first.moves)


class Fate(NamedTuple):
    source: Source
    kind: str
    text: str
    kept: bool


@lru_cache(maxsize=2 * len(KINDS))
def glance(text: str) -> Glance:
    try:
        parsed = record.parse(text)
        first = next(record.read_rounds(parsed))
        mode = record.read_name(parsed, "mode", MODES)
        level = record.read_name(parsed, "level", LEVELS)
    except BadRecord:
        return Glance()
    kind = "challenge" if parsed.get("challenge") else mode
    return Glance(kind, level, len(parsed["rounds"]), first)


def fates(matches: list[tuple[Source, str, str]], new_kind: str) -> list[Fate]:
    """Of two of a kind the earlier is kept, unless no card of it has been played."""
    taken, found = {new_kind}, []
    for source, kind, text in sorted(matches, key=lambda each: glance(each[2]).untouched):
        kept = kind not in taken and len(text) <= record.MAX_BYTES
        found.append(Fate(source, kind, text, kept))
        if kept:
            taken.add(kind)
    return found
