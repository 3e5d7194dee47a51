"""Where the page keeps things between visits."""

from typing import Protocol


class Storage(Protocol):
    """Reads find nothing when storage is blocked; `set` raises OSError when it cannot write."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class StoredText:
    """The text under one key. What storage refuses still lasts for this visit."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage = storage
        self._key = key
        self._refused: str | None = None

    @property
    def is_stored(self) -> bool:
        return self._refused is None

    def read(self) -> str:
        return self._storage.get(self._key) or "" if self._refused is None else self._refused

    def write(self, text: str) -> None:
        try:
            if text:
                self._storage.set(self._key, text)
            elif self._storage.get(self._key) is not None:
                self._storage.remove(self._key)
            self._refused = None
        except OSError:
            self._refused = text

    def lines(self) -> list[str]:
        return [line for line in self.read().split("\n") if line]

    def add_line(self, line: str, most_lines: int) -> None:
        """Unless it is there already. The oldest lines make room."""
        lines = self.lines()
        if line not in lines:
            self.write("\n".join([*lines, line][-most_lines:]))
