"""Where the page keeps things between visits."""

from typing import Protocol


class Storage(Protocol):
    """Reads find nothing when storage is blocked; `set` raises OSError when it cannot write."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


def set_all(storage: Storage, values: dict[str, str]) -> None:
    """All of them, or else none and an OSError. An empty value removes its key."""
    before = {key: storage.get(key) or "" for key in values}
    done: list[str] = []
    try:
        # What shrinks goes first, so that a swap needs no more room than its outcome.
        for key in sorted(values, key=lambda key: len(values[key]) - len(before[key])):
            storage.set(key, values[key])
            done.append(key)
    except OSError:
        for key in reversed(done):
            storage.set(key, before[key])
        raise
    finally:
        for key in done:
            if not storage.get(key):
                storage.remove(key)
