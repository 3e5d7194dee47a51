"""The modal's choices, and the rules between them."""

import contextlib
import json
from typing import Any, NamedTuple

from ronda import record
from ronda.rules import CLASSIC, GAMES
from ui.dialogs import Marks
from ui.storage import SETTINGS_KEY, Storage
from ui.words import DEFAULT_LANGUAGE

VERSION = 1


class Settings(NamedTuple):
    mode: str = "solo"
    players: str = "2"
    rules: str = "quick"
    level: str = "counter"
    language: str = DEFAULT_LANGUAGE
    sound: bool = True

    @property
    def players_fixed(self) -> bool:
        return self.mode == "solo" or len(GAMES[self.rules].player_counts) == 1

    def consistent(self) -> "Settings":
        return self._replace(players="2") if self.players_fixed else self

    def marks(self) -> Marks:
        """How the form looks. The build hands this to `js/lobby.js` too, case by case."""
        classic = self.rules == CLASSIC.name
        return {
            "players": {"disabled": "" if self.players_fixed else None},
            "levels": shown(classic and self.mode == "solo"),
            "about-game": {"data-text": f"blurb.{self.rules}"},
            "help-quick": shown(not classic),
            "help-classic": shown(classic),
            "sound": {"data-text": "sound.on" if self.sound else "sound.off"},
        }


def help_marks(is_open: bool) -> Marks:
    return {"help": {"aria-expanded": str(is_open).lower()}, "help-text": shown(is_open)}


def shown(condition: object) -> dict[str, str | None]:
    return {"hidden": None if condition else ""}


class Preferences:
    """Only what the player changes is stored, so that one tab never undoes another's choices."""

    def __init__(self, storage: Storage, settings: Settings) -> None:
        self.settings = settings.consistent()
        self._storage = storage

    def show(self, **choices: Any) -> None:
        self.settings = self.settings._replace(**choices).consistent()

    def choose(self, **choices: Any) -> None:
        before = self.settings._asdict()
        self.show(**choices)
        now = self.settings._asdict()
        chosen = {name: now[name] for name in now if name in choices or now[name] != before[name]}
        # Blocked storage is reported when a match cannot be saved.
        with contextlib.suppress(OSError):
            text = json.dumps({"version": VERSION} | now | self._stored() | chosen)
            self._storage.set(SETTINGS_KEY, text)

    def _stored(self) -> dict[str, Any]:
        try:
            stored = record.read_json(self._storage.get(SETTINGS_KEY) or "")
        except ValueError:
            return {}
        return stored if isinstance(stored, dict) else {}
