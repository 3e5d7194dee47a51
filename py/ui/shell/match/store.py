"""The saves in storage: the match in play, those put aside, and any that cannot be read."""

import contextlib
import zlib
from typing import Literal

from ronda import record
from ui.kit.storage import Storage, set_all
from ui.shell.match.saved import KINDS

MATCH_KEY = "ronda.match"
ASIDE_KEYS = {kind: f"ronda.aside.{kind}" for kind in KINDS}
KEPT_PREFIX = "ronda.kept."
Trouble = Literal["refused", "too_large", "in_the_way", "other_tab"]


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: str | None = None  # the save as this tab last read or wrote it
        self._uncopied: str | None = None  # an unreadable one that there was no room to copy
        self._waiting: dict[str, str] = {}  # by kind, what the next write puts aside; "" for none

    def changed_elsewhere(self) -> bool:
        return self._storage.get(MATCH_KEY) not in (self._known, None)

    def saved_elsewhere(self) -> str | None:
        return self._storage.get(MATCH_KEY) if self.changed_elsewhere() else None

    def aside(self, stored_only: bool = False) -> dict[str, str]:
        """The matches put aside, by kind."""
        stored = {kind: self._storage.get(key) for kind, key in ASIDE_KEYS.items()}
        found = stored if stored_only else stored | self._waiting
        return {kind: text for kind, text in found.items() if text}

    def put_aside(self, matches: dict[str, str]) -> None:
        """In place of those there now. They are stored with the next save, or not at all."""
        stored = self.aside(stored_only=True)
        changed = (kind for kind in KINDS if matches.get(kind) != stored.get(kind))
        self._waiting = {kind: matches.get(kind, "") for kind in changed}

    def read(self) -> str | None:
        self._known, self._uncopied = self._storage.get(MATCH_KEY), None
        return self._known

    def write(self, text: str) -> Trouble | None:
        if len(text) > record.MAX_BYTES:
            return "too_large"
        if self._uncopied is not None:
            self.keep_unreadable(self._uncopied)
        if self._uncopied is not None:
            return "in_the_way"
        aside = {ASIDE_KEYS[kind]: match for kind, match in self._waiting.items()}
        try:
            set_all(self._storage, aside | {MATCH_KEY: text})
        except OSError:
            return "refused"
        self._known, self._waiting = text, {}
        return None

    def keep_unreadable(self, text: str) -> bool:
        """Returns whether this is news. The original stays, since a newer release may read it."""
        key = f"{KEPT_PREFIX}{zlib.crc32(text.encode(errors='replace')):08x}"
        is_news = self._storage.get(key) != text
        self._uncopied = text if is_news else None
        with contextlib.suppress(OSError):
            if is_news:
                self._storage.set(key, text)
                self._uncopied = None
        return is_news

    def any_kept(self) -> bool:
        return bool(self._kept_keys()) or self._uncopied is not None

    def kept(self) -> list[str]:
        found = [*map(self._storage.get, self._kept_keys()), self._uncopied]
        return [text for text in found if text is not None]

    def discard_kept(self) -> None:
        kept = self.kept()
        for key in (MATCH_KEY, *ASIDE_KEYS.values()):
            if self._storage.get(key) in kept:
                self._storage.remove(key)
        for key in self._kept_keys():
            self._storage.remove(key)
        self._uncopied = None

    def _kept_keys(self) -> list[str]:
        return sorted(name for name in self._storage.names() if name.startswith(KEPT_PREFIX))
