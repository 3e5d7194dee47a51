"""The modal's choices. `js/lobby.js` puts the stored ones back before Python arrives."""

import json
from typing import NamedTuple

from ronda.rules import GAMES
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

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **self._asdict()})
