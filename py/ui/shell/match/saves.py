"""The text of each save, by its match's key. One that cannot be moved yet is used where it lies."""

from collections.abc import Callable
from contextlib import suppress

from ui.kit.storage import Storage
from ui.shell.match.keys import LAST_KEY, OLD_KEY, OLD_PREFIX


class Saves:
    def __init__(self, storage: Storage, key_in: Callable[[str], str | None]) -> None:
        """`key_in` gives the key that an earlier release's save should have."""
        self._storage = storage
        self._key_in = key_in
        self._places: dict[str, str] = {}  # of the saves that are not under their own keys
        self.catch_up()

    def keys(self, *prefixes: str) -> list[str]:
        names = {*self._storage.names()} - {*self._places.values()} | {*self._places}
        return sorted(name for name in names if name.startswith(prefixes))

    def get(self, key: str) -> str | None:
        return self._storage.get(self._places.get(key, key))

    def set(self, key: str, text: str) -> None:
        self._storage.set(self._places.get(key, key), text)

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._storage.remove(self._places.pop(key, key))

    @property
    def last_key(self) -> str | None:
        in_play = (key for key, place in self._places.items() if place == OLD_KEY)
        return next(in_play, None) or self._storage.get(LAST_KEY)

    def note_last(self, key: str) -> None:
        # It only says where the menu opens, so no match is lost without it.
        with suppress(OSError):
            if self._storage.get(LAST_KEY) != key:
                self._storage.set(LAST_KEY, key)

    def catch_up(self) -> None:
        """There may be room by now, or a tab of an earlier release may have saved."""
        before, self._places = self._places, {}
        if not any(
            name == OLD_KEY or name.startswith(OLD_PREFIX) for name in self._storage.names()
        ):
            return
        from ui.shell.match import older  # noqa: PLC0415 - few visits need it

        self._places = older.places(self._storage, self._key_in, before)
        last = self.last_key
        older.move(self._storage, self._places)
        if last and last not in self._places:
            self.note_last(last)
