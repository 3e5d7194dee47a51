"""Keeps the browser's history at one entry for each place that Back can close.

A browser may refuse or ignore any change, so what it holds is read back and never assumed.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

# How long a step back may take, before it is taken to have been ignored.
PATIENCE_SECONDS = 1.0


class Entry(NamedTuple):
    depth: int | None  # None in an entry that the page did not make
    fragment: str


class Entries(Protocol):
    def current(self) -> Entry: ...
    def push(self, entry: Entry) -> None: ...
    def replace(self, entry: Entry) -> None: ...
    def go(self, steps: int) -> None: ...


class WentBack(NamedTuple):
    depth: int


class FollowedLink(NamedTuple):
    fragment: str


class History:
    def __init__(
        self, entries: Entries, later: Callable[[float, Callable[[], None]], None]
    ) -> None:
        self._entries = entries
        self._later = later
        found = entries.current()
        self._depth, self._fragment = found.depth or 0, found.fragment
        self._wanted = self._depth, self._fragment
        self._going_to: Entry | None = None

    def show(self, depth: int, fragment: str) -> None:
        is_news = (depth, fragment) != self._wanted
        self._wanted = depth, fragment
        # A step back is asked for only once: if it is merely slow, a second would leave the page.
        if not self._going_to and (is_news or depth > self._depth):
            self._catch_up()

    def arrive(self) -> WentBack | FollowedLink | None:
        """After the browser has moved to another entry: what the player meant by it."""
        depth, fragment = self._entries.current()
        asked, self._going_to = self._going_to, None
        before, shown = self._depth, self._fragment
        is_new_entry = depth is None and bool(fragment)
        # Opening the address that already shows adds no entry.
        self._depth = before + (fragment != shown) if is_new_entry else depth or 0
        self._fragment = fragment
        self._wanted = self._depth, fragment
        if is_new_entry:
            self._entries.replace(Entry(self._depth, fragment))
        if fragment and (is_new_entry or self._depth > before):
            return FollowedLink(fragment)
        return None if asked and asked.depth == self._depth else WentBack(self._depth)

    def _catch_up(self) -> None:
        depth, fragment = self._wanted
        own_fragment = fragment if self._depth else ""
        if self._fragment != own_fragment:
            self._entries.replace(Entry(self._depth, own_fragment))
        for deeper in range(self._depth + 1, depth + 1):
            self._entries.push(Entry(deeper, fragment))
        found = self._entries.current()
        self._depth, self._fragment = found.depth or 0, found.fragment
        if depth < self._depth:
            asked = self._going_to = Entry(depth, fragment)
            self._entries.go(depth - self._depth)
            self._later(PATIENCE_SECONDS, lambda: self._stop_waiting_for(asked))

    def _stop_waiting_for(self, asked: Entry) -> None:
        if self._going_to is asked:
            self._going_to = None
            self.show(*self._wanted)
