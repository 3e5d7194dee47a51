"""Keeps the browser's history at one entry for each place that Back can close.

A browser may refuse or ignore any change, so what it holds is read back and never assumed.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

# How long a step back may take before it counts as ignored, and the wait to try a change again.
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
        self._will_try_again = False

    def show(self, depth: int, fragment: str) -> None:
        is_news = (depth, fragment) != self._wanted
        self._wanted = depth, fragment
        # A step back is asked for only once: if it is merely slow, a second would leave the page.
        if is_news and not self._going_to:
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
            self._catch_up()  # which gives the entry its depth
        if fragment and (is_new_entry or self._depth > before):
            return FollowedLink(fragment)
        return None if asked and asked.depth == self._depth else WentBack(self._depth)

    def _catch_up(self) -> None:
        depth, fragment = self._wanted
        own = Entry(self._depth, fragment if self._depth else "")
        is_right = self._is_at(own) or self._change(self._entries.replace, own)
        # Never on top of a change that was ignored: a gap would make a step back leave the page.
        while is_right and self._depth < depth:
            is_right = self._change(self._entries.push, Entry(self._depth + 1, fragment))
        if not is_right:
            self._try_again_later()
        elif depth < self._depth:
            asked = self._going_to = Entry(depth, fragment)
            self._entries.go(depth - self._depth)
            self._later(PATIENCE_SECONDS, lambda: self._stop_waiting_for(asked))

    def _is_at(self, entry: Entry) -> bool:
        depth, fragment = self._entries.current()
        return Entry(depth or 0, fragment) == entry

    def _change(self, change: Callable[[Entry], None], entry: Entry) -> bool:
        """Returns whether the browser has made the change."""
        change(entry)
        is_made = self._is_at(entry)
        if is_made:
            self._depth, self._fragment = entry.depth or 0, entry.fragment
        return is_made

    def _try_again_later(self) -> None:
        if not self._will_try_again:
            self._will_try_again = True
            self._later(PATIENCE_SECONDS, self._try_again)

    def _try_again(self) -> None:
        self._will_try_again = False
        if not self._going_to:
            self._catch_up()

    def _stop_waiting_for(self, asked: Entry) -> None:
        if self._going_to is asked:
            self._going_to = None
            depth, _ = self._wanted
            if depth >= self._depth:
                self._catch_up()
