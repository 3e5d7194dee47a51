"""The expert's fitted numbers. `python scripts/benchmark.py fit_expert` writes them."""

import json
import pkgutil
from functools import cache
from typing import Any, Literal, NamedTuple

FILE = "model.json"

# What a player makes of the other hand. `habits.py` defines each.
Sight = Literal["counting", "solving", "reading"]


class Style(NamedTuple):
    """A way to play, as weights on the traits of a play, in a row for each play of a deal."""

    name: str
    chance: float
    sight: Sight
    at_once: tuple[tuple[float, ...], ...]
    later: tuple[tuple[float, ...], ...]  # empty for a player who does not look ahead


Styles = tuple[Style, ...]


class Model(NamedTuple):
    styles: Styles  # that the opponent may have
    supposed: Styles  # that an opponent who reads plays may take the expert to have
    outlook: tuple[float, ...]  # for deals 2 to 6: the worth of each point of `first_capture`

    def to_json(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":")) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Model":
        def styles(rows: list[list[Any]]) -> Styles:
            return tuple(
                Style(name, chance, sight, tuple(map(tuple, at_once)), tuple(map(tuple, later)))
                for name, chance, sight, at_once, later in rows
            )

        data = json.loads(text)
        return cls(styles(data["styles"]), styles(data["supposed"]), tuple(data["outlook"]))


@cache
def shipped() -> Model:
    return Model.from_json(pkgutil.get_data("ronda.bots", FILE) or b"")
