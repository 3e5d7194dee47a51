"""The modal's choices, and the rules between them."""

from typing import NamedTuple

from ronda.players import MEDIUM
from ronda.rules import CLASSIC, GAMES
from ui.kit.frames import Marks
from ui.shell.faces import SPANISH
from ui.shell.language import DEFAULT_LANGUAGE

SETTINGS_KEY = "ronda.settings"
VERSION = 1


class Settings(NamedTuple):
    mode: str = "solo"
    players: str = "2"
    rules: str = "quick"
    level: str = MEDIUM
    language: str = DEFAULT_LANGUAGE
    sound: bool = True
    deck: str = SPANISH  # of Classic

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
            "decks": shown(classic),
            "about-game": {"data-text": f"blurb.{self.rules}"},
            "help-quick": shown(not classic),
            "help-classic": shown(classic),
            "sound": {"data-text": "sound.on" if self.sound else "sound.off"},
        }


def help_marks(is_open: bool) -> Marks:
    return {"help": {"aria-expanded": str(is_open).lower()}, "help-text": shown(is_open)}


def shown(condition: object) -> dict[str, str | None]:
    return {"hidden": None if condition else ""}
