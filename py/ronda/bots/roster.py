"""The bots by name, and the checks that each makes of the view it is given."""

import random
from collections.abc import Callable
from importlib import import_module

from ronda.cards import Card
from ronda.errors import quoted
from ronda.match import seeded_random
from ronda.rules import CLASSIC, QUICK, Rules
from ronda.slices import Work, finish
from ronda.view import View

Strategy = Callable[[View, random.Random], Work[Card]]

GAMES_OF: dict[str, tuple[Rules, ...]] = {
    "first-match": (QUICK, CLASSIC),
    "greedy": (QUICK, CLASSIC),
    "counter": (CLASSIC,),
    "expert": (CLASSIC,),
}


class Bot:
    """A strategy with its own random generator. It is shown a `View` and nothing else."""

    def __init__(self, strategy: Strategy, games: tuple[Rules, ...], seed: int | None) -> None:
        self._strategy = strategy
        self._games = games
        self._chance = seeded_random(seed)

    def choose(self, view: View) -> Card:
        return finish(self.think(view))

    def think(self, view: View) -> Work[Card]:
        """`choose`, as a generator that yields wherever it may be paused."""
        if not isinstance(view, View):
            raise ValueError(f"pass a View, such as match.view(match.turn), not {quoted(view)}")
        if view.rules not in self._games:
            raise ValueError(f"this bot does not play {view.rules.name}")
        if view.turn != view.seat:
            raise ValueError(f"it is not the turn of seat {view.seat}")
        return self._strategy(view, self._chance)


def bot(name: str, seed: int | None = None) -> Bot:
    if not isinstance(name, str) or name not in GAMES_OF:
        raise ValueError(f"the bot must be one of {', '.join(GAMES_OF)}, not {quoted(name)}")
    # Imported on demand, to keep the search off the page's start-up path.
    module = import_module(f"ronda.bots.{name.replace('-', '_')}")
    return Bot(module.think, GAMES_OF[name], seed)
