"""Where the page keeps things between visits."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

Edit = Callable[[str], str]


class Storage(Protocol):
    """Reads find nothing when storage is blocked; `set` raises OSError when it cannot write."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Store:
    """Storage in which a refused change still lasts for this visit.

    It is kept as an edit and not as its outcome, so that it never undoes another tab's.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.refused: dict[str, list[Edit]] = {}

    def get(self, key: str) -> str:
        text = self._storage.get(key) or ""
        for edit in self.refused.get(key, ()):
            text = edit(text)
        return text

    def edit(self, key: str, edit: Edit, insists: bool = True) -> bool:
        """Returns whether it was stored. Unless it insists, a refused edit is dropped."""
        insists = insists or key in self.refused
        self.refused.setdefault(key, []).append(edit)
        self._write(key)
        is_stored = key not in self.refused
        if not insists:
            self.refused.pop(key, None)
        return is_stored

    def try_again(self) -> None:
        for key in list(self.refused):
            self._write(key)

    def _write(self, key: str) -> None:
        text = self.get(key)
        with suppress(OSError):
            is_changed = text != (self._storage.get(key) or "")
            if is_changed and text:
                self._storage.set(key, text)
            elif is_changed:
                self._storage.remove(key)
            del self.refused[key]


class StoredText:
    """The text under one key, whole or as lines."""

    def __init__(self, store: Store, key: str) -> None:
        self._store = store
        self._key = key

    @property
    def is_stored(self) -> bool:
        return self._key not in self._store.refused

    def read(self) -> str:
        return self._store.get(self._key)

    def write(self, text: str) -> None:
        self._store.edit(self._key, lambda _: text)

    def lines(self) -> list[str]:
        return _lines(self.read())

    def edit_lines(self, edit: Callable[[list[str]], list[str]]) -> None:
        """`edit` may be called again later, with what another tab has stored meanwhile."""
        before = self.lines()
        if edit(before.copy()) != before:
            self._store.edit(self._key, lambda text: "\n".join(edit(_lines(text))))

    def add_line(self, line: str, most_lines: int | None = None) -> None:
        """Unless it is there already. The oldest lines make room."""
        first = -most_lines if most_lines else 0
        self.edit_lines(lambda lines: lines if line in lines else [*lines, line][first:])

    def remove_line(self, line: str) -> None:
        self.edit_lines(lambda lines: [other for other in lines if other != line])


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line]
