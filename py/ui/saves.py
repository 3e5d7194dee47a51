"""The saved match. It is a record with two more keys, `mode` and `level`."""

import contextlib
import zlib
from typing import Protocol

from ronda import record
from ronda.controller import LEVELS, MODES, Controller
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.slices import Work
from ui.settings import Settings

MATCH_KEY = "ronda.match"
SETTINGS_KEY = "ronda.settings"
KEPT_PREFIX = "ronda.kept."


class Storage(Protocol):
    """Reads find nothing when storage is blocked; `set` raises OSError when it cannot write."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def names(self) -> list[str]: ...


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: str | None = None  # the save as this tab last read or wrote it
        self._unreadable: str | None = None  # one that has no copy set aside yet

    def changed_elsewhere(self) -> bool:
        return self._storage.get(MATCH_KEY) not in (self._known, None)

    def read(self, seed: int | None) -> Work[Controller | None]:
        """A save that does not load is set aside, and raises BadRecord."""
        self._known = text = self._storage.get(MATCH_KEY)
        return self._load(text, seed)

    def write(self, game: Controller) -> None:
        self._set_aside()
        text = game.match.to_json_with({"mode": game.mode, "level": game.level})
        self._storage.set(MATCH_KEY, text)
        self._known = text

    def write_settings(self, settings: Settings) -> None:
        # Blocked storage is reported once, when a match cannot be saved.
        with contextlib.suppress(OSError):
            self._storage.set(SETTINGS_KEY, settings.to_json())

    def kept(self) -> list[str]:
        """The saves that were set aside."""
        names = sorted(name for name in self._storage.names() if name.startswith(KEPT_PREFIX))
        return list(filter(None, [*map(self._storage.get, names), self._unreadable]))

    def _load(self, text: str | None, seed: int | None) -> Work[Controller | None]:
        if text is None:
            return None
        try:
            parsed = record.parse(text)
            for key, allowed in (("mode", MODES), ("level", LEVELS)):
                if parsed.get(key) not in allowed:
                    raise record.wrong_field(parsed, key, " | ".join(allowed))
            match = yield from Match.load(parsed)
        except BadRecord:
            self._unreadable = text
            with contextlib.suppress(OSError):
                self._set_aside()
            raise
        return Controller(match, parsed["mode"], parsed["level"], seed)

    def _set_aside(self) -> None:
        if self._unreadable is not None:
            checksum = zlib.crc32(self._unreadable.encode(errors="replace"))
            self._storage.set(f"{KEPT_PREFIX}{checksum:08x}", self._unreadable)
            self._unreadable = None
