"""The saves in storage: the match in play, those put aside, and any that cannot be read.

A save is removed only after its newer state or its copy has been stored, or because the player has
given it up. So whichever write fails, no match is lost.
"""

import zlib

from ui.kit.storage import Storage

MATCH_KEY = "ronda.match"
ASIDE_PREFIX = "ronda.aside."
UNREADABLE_PREFIX = "ronda.kept."


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._last_seen: str | None = None  # under MATCH_KEY, as this tab last read or wrote it
        self._outdated: set[str] = set()  # stored saves that the next write makes needless
        self._waiting: list[str] = []  # put aside, and not stored yet
        self._unreadable: set[str] = set()

    def changed_elsewhere(self) -> bool:
        return self._storage.get(MATCH_KEY) not in (self._last_seen, None)

    def take_match_in_play(self) -> str | None:
        text = self._last_seen = self._storage.get(MATCH_KEY)
        self._outdated = set() if text is None else {text}
        return text

    def aside(self) -> list[str]:
        """Every save but the one that this tab holds, the latest first."""
        stored = [text for text in self._stored().values() if text not in self._outdated]
        saves = dict.fromkeys([*reversed(self._waiting), *stored])
        return [text for text in saves if text not in self._unreadable]

    def put_aside(self, text: str) -> None:
        if text in self._stored().values():
            self._outdated.discard(text)
        else:
            self._waiting.append(text)

    def take_back(self, text: str) -> None:
        self._waiting = [other for other in self._waiting if other != text]
        self._outdated.add(text)

    def give_up(self, text: str) -> None:
        """It goes at once, unless it is under MATCH_KEY, since its room may be needed."""
        self.take_back(text)
        for key, stored in self._stored().items():
            if stored == text and key != MATCH_KEY:
                self._storage.remove(key)

    def write(self, text: str) -> None:
        """Saves the match in play. If storage raises OSError, it is left as it was."""
        displaced = self._storage.get(MATCH_KEY)
        if not self._waiting and self._outdated == {displaced}:
            self._storage.set(MATCH_KEY, text)
        else:
            self._rearrange(text, displaced)
        self._last_seen, self._outdated, self._waiting = text, {text}, []

    def note_unreadable(self, text: str) -> None:
        self._unreadable.add(text)
        self._outdated.discard(text)

    def unreadable(self) -> list[str]:
        kept = [self._storage.get(key) or "" for key in self._keys(UNREADABLE_PREFIX)]
        in_place = [text for text in self._stored().values() if text in self._unreadable]
        return list(dict.fromkeys([*kept, *in_place]))

    def discard_unreadable(self) -> None:
        for key, text in self._stored().items():
            if text in self._unreadable:
                self._storage.remove(key)
        for key in self._keys(UNREADABLE_PREFIX):
            self._storage.remove(key)

    def _rearrange(self, text: str, displaced: str | None) -> None:
        to_keep = [] if displaced is None or displaced in self._outdated else [displaced]
        added = []
        try:
            for save in [*to_keep, *self._waiting]:
                key = self._key_for(save)
                if self._storage.get(key) is None:
                    self._storage.set(key, save)
                    added.append(key)
            self._storage.set(MATCH_KEY, text)
        except OSError:
            for key in added:
                self._storage.remove(key)
            raise
        for key, stored in self._stored().items():
            if key != MATCH_KEY and stored in self._outdated:
                self._storage.remove(key)

    def _key_for(self, text: str) -> str:
        if text in self._unreadable:
            return f"{UNREADABLE_PREFIX}{zlib.crc32(text.encode(errors='replace')):08x}"
        latest = max(map(_order_of, self._keys(ASIDE_PREFIX)), default=0)
        return f"{ASIDE_PREFIX}{latest + 1}"

    def _stored(self) -> dict[str, str]:
        """By key: the match in play, and then those put aside, the latest first."""
        keys = [MATCH_KEY, *sorted(self._keys(ASIDE_PREFIX), key=_order_of, reverse=True)]
        return {key: text for key in keys if (text := self._storage.get(key)) is not None}

    def _keys(self, prefix: str) -> list[str]:
        return sorted(name for name in self._storage.names() if name.startswith(prefix))


def _order_of(key: str) -> int:
    """A key that ends in a word, such as `ronda.aside.solo`, is older than any with a number."""
    ending = key.removeprefix(ASIDE_PREFIX)
    return int(ending) if ending.isdecimal() else 0
