"""The menu's choices. The form, the stored settings and their checks are all made from these."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ronda import record
from ronda.errors import BadRecord
from ronda.players import LEVELS, MEDIUM, MODES
from ronda.rules import GAMES
from ui.kit.storage import Store
from ui.shell.faces import FRENCH, SPANISH
from ui.shell.language import DEFAULT_LANGUAGE, LANGUAGES

SETTINGS_KEY = "ronda.settings"
VERSION = 1


class Settings(NamedTuple):
    mode: str = "solo"
    players: str = "2"
    rules: str = "quick"
    level: str = MEDIUM
    language: str = DEFAULT_LANGUAGE
    sound: bool = True
    deck: str = SPANISH

    def offers(self, choice: str) -> bool:
        return all(
            getattr(self, name) == value for name, value in CHOICES[choice].only_when.items()
        )

    @property
    def player_count(self) -> int:
        return int(self.players if self.offers("players") else CHOICES["players"].values[0])


class Choice(NamedTuple):
    values: tuple[str, ...]
    only_when: Mapping[str, str] = {}  # the other settings under which it is offered


CHOICES = {
    "rules": Choice(tuple(GAMES)),
    "mode": Choice(MODES),
    "players": Choice(("2", "4"), only_when={"mode": "local", "rules": "quick"}),
    "level": Choice(LEVELS, only_when={"mode": "solo", "rules": "classic"}),
    "deck": Choice((SPANISH, FRENCH), only_when={"rules": "classic"}),
    "language": Choice(LANGUAGES),
}
# The choices that say which match is meant.
NAMING = ("rules", "mode", "players", "level")


def remember(store: Store, changed: Mapping[str, object]) -> None:
    """Adds to the stored settings, as `js/form.js` does, so that another tab's choices stay."""

    def merged(text: str) -> str:
        stored = {}
        if text.startswith("{"):
            with suppress(BadRecord):
                stored = record.read_object(text)
        return json.dumps({"version": VERSION, **Settings()._asdict(), **stored, **changed})

    # Which match the menu shows is not worth a warning.
    store.edit(SETTINGS_KEY, merged, insists=not changed.keys() <= {*NAMING})
