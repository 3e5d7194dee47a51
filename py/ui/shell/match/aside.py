"""The browser keeps one match of each kind. This says what becomes of each when another begins."""

import contextlib
from functools import lru_cache
from typing import Literal, NamedTuple

from ronda import record
from ronda.errors import BadRecord
from ronda.slices import finish
from ui.shell.match.saved import KINDS, SavedMatch, load

Source = Literal["here", "other_tab", "aside"]


class Glance(NamedTuple):
    """What a save shows without being replayed in full."""

    opening: SavedMatch | None = None  # the match up to the end of round 1; None if unreadable
    rounds: int = 0

    @property
    def kind(self) -> str:
        return self.opening.terms.kind if self.opening else KINDS[0]

    @property
    def untouched(self) -> bool:
        return bool(self.opening and self.opening.game.untouched and self.rounds == 1)


class Fate(NamedTuple):
    source: Source
    kind: str
    text: str
    kept: bool


@lru_cache(maxsize=2 * len(KINDS))
def glance(text: str) -> Glance:
    with contextlib.suppress(BadRecord):
        parsed = record.parse(text)
        rounds = parsed.get("rounds")
        if isinstance(rounds, list):
            return Glance(finish(load(parsed | {"rounds": rounds[:1]}, None)), len(rounds))
    return Glance()


def fates(matches: list[tuple[Source, str, str]], new_kind: str) -> list[Fate]:
    """Of two of a kind the earlier is kept, unless no card of it has been played."""
    taken, found = {new_kind}, []
    for source, kind, text in sorted(matches, key=lambda each: glance(each[2]).untouched):
        kept = kind not in taken and len(text) <= record.MAX_BYTES
        found.append(Fate(source, kind, text, kept))
        if kept:
            taken.add(kind)
    return found
