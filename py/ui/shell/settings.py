"""The menu's choices. The form, the stored settings and their checks are all made from these."""

from collections.abc import Mapping
from typing import NamedTuple

from ronda.players import LEVELS, MEDIUM, MODES
from ronda.rules import GAMES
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

    @property
    def player_count(self) -> int:
        choice = CHOICES["players"]
        applies = all(getattr(self, name) == value for name, value in choice.only_when.items())
        return int(self.players if applies else choice.values[0])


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
