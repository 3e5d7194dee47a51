"""The save in storage, and the unreadable ones set aside. None of those is dropped unasked."""

import contextlib
import zlib
from typing import Literal

from ronda import record
from ui.kit.storage import Storage

MATCH_KEY = "ronda.match"
KEPT_PREFIX = "ronda.kept."
Trouble = Literal["refused", "too_large", "in_the_way", "other_tab"]


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: str | None = None  # the save as this tab last read or wrote it
        self._uncopied: str | None = None  # an unreadable one that there was no room to copy

    def changed_elsewhere(self) -> bool:
        return self._storage.get(MATCH_KEY) not in (self._known, None)

    def read(self) -> str | None:
        self._known, self._uncopied = self._storage.get(MATCH_KEY), None
        return self._known

    def write(self, text: str) -> Trouble | None:
        if len(text) > record.MAX_BYTES:
            return "too_large"
        if self._uncopied is not None:
            self.set_aside(self._uncopied)
        if self._uncopied is not None:
            return "in_the_way"
        try:
            self._storage.set(MATCH_KEY, text)
        except OSError:
            return "refused"
        self._known = text
        return None

    def set_aside(self, text: str) -> bool:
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
        if self._storage.get(MATCH_KEY) in self.kept():
            self._storage.remove(MATCH_KEY)
        for key in self._kept_keys():
            self._storage.remove(key)
        self._uncopied = None

    def _kept_keys(self) -> list[str]:
        return sorted(name for name in self._storage.names() if name.startswith(KEPT_PREFIX))
