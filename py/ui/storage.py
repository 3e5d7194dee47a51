"""Where the page keeps things between visits."""

from typing import Protocol

MATCH_KEY = "ronda.match"
SETTINGS_KEY = "ronda.settings"
KEPT_PREFIX = "ronda.kept."


class Storage(Protocol):
    """Reads find nothing when storage is blocked; `set` raises OSError when it cannot write."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...
