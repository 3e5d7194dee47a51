"""Fit the expert's numbers to bots that play each other, and write py/ronda/bots/fitted.json."""

import argparse
import json
import random
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import linear_regression
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from open_hand import open_hand
from ronda import Card, Match, View, bot
from ronda.arena import Entrant, play_round
from ronda.bots import fitted
from ronda.bots.compact import CARD, ESTE, MESA
from ronda.bots.counting import deals_of
from ronda.bots.habits import choices
from ronda.bots.outlook import first_capture
from ronda.bots.traits import Traits
from ronda.events import Dealt, Played, Swept
from ronda.rules import HAND_SIZE


class Aimless(NamedTuple):
    chance: random.Random

    def choose(self, view: View) -> Card:
        return self.chance.choice(view.hand)


TEACHERS: dict[str, Entrant] = {
    "greedy": partial(bot, "greedy"),
    "counter": partial(bot, "counter"),
    "open-hand": open_hand,
    "random": lambda seed: Aimless(random.Random(seed)),
}
TEACHERS_OF_STYLE = {
    "grabbing": ["greedy"],
    "wary": ["counter"],
    "planning": ["open-hand"],
    "loose": list(TEACHERS),
}
FREE_PLAYS = 4  # a deal's last two plays are forced
RIDGE = 1e-5  # keeps a bot that never varies from getting infinite weights


class Choice(NamedTuple):
    teacher: str
    number: int  # of the play in its deal
    options: list[tuple[float, ...]]  # the traits of each, the chosen one first


class Table(NamedTuple):
    """At the start of a deal."""

    first_capture: float
    margin: float  # that the leader went on to make in the deal


def watch(seed: int) -> tuple[list[Choice], list[Table]]:
    """One round. Its tables count only if both players were trying."""
    chance = random.Random(seed)
    names = chance.choices(list(TEACHERS), k=2)
    match = Match("classic", seed=chance.getrandbits(64))
    play_round(match, [TEACHERS[name](chance.getrandbits(64)) for name in names])
    view = match.view(0)
    deals = deals_of(view)
    seen = [
        Choice(name, number, [options.pop(deal.ranks[number]), *options.values()])
        for deal in deals[:-1]
        for place, name in enumerate(names)
        for number, options in choices(deal, place)
    ]
    tables = [
        Table(first_capture(deal.table, deal.unseen), margin)
        for deal, margin in zip(deals, margins(view), strict=True)
    ]
    return seen, [] if "random" in names else tables


def margins(view: View) -> list[float]:
    """The leader's, in each deal. Calls are left out, since no play changes them."""
    found = []
    for event in view.history:
        if isinstance(event, Dealt):
            found.append(0.0)
        elif isinstance(event, Played) and event.taken:
            gain = CARD * (len(event.taken) + 1) + ESTE * event.este + MESA * event.mesa
            found[-1] += gain if event.seat == view.leader else -gain
        elif isinstance(event, Swept):
            found[-1] += CARD * len(event.cards) * (1 if event.seat == view.leader else -1)
    return found


def fit_style(seen: Sequence[Choice], teachers: list[str]) -> list[list[float]]:
    taught = [choice for choice in seen if choice.teacher in teachers]
    return [likeliest_weights([c for c in taught if c.number == n]) for n in range(FREE_PLAYS)]


def likeliest_weights(seen: Sequence[Choice]) -> list[float]:
    """A logistic fit: the weights under which these choices are likeliest."""
    traits = np.zeros((len(seen), HAND_SIZE, len(Traits._fields)))
    barred = np.full((len(seen), HAND_SIZE), -np.inf)
    for index, choice in enumerate(seen):
        traits[index, : len(choice.options)] = choice.options
        barred[index, : len(choice.options)] = 0

    def cost_and_slope(weights: Any) -> tuple[float, Any]:
        logs = log_softmax(traits @ weights + barred, axis=1)
        expected = np.einsum("no,not->nt", np.exp(logs), traits)
        cost = RIDGE * weights @ weights / 2 - logs[:, 0].mean()
        return cost, RIDGE * weights + (expected - traits[:, 0]).mean(axis=0)

    start = np.zeros(traits.shape[2])
    found = minimize(cost_and_slope, start, jac=True, method="BFGS", options={"gtol": 1e-8})
    return [round(float(weight), 1) + 0.0 for weight in found.x]  # adding 0.0 turns -0.0 into 0.0


def slope(tables: Sequence[Table]) -> float:
    found = linear_regression([t.first_capture for t in tables], [t.margin for t in tables])
    return round(found.slope, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--out", type=Path, default=Path(fitted.__file__).with_name(fitted.FILE))
    args = parser.parse_args()
    with Pool() as pool:
        watched = pool.map(watch, range(args.rounds))
    seen = [choice for found, _ in watched for choice in found]
    rounds = [tables for _, tables in watched if tables]
    numbers = {
        "styles": {name: fit_style(seen, teachers) for name, teachers in TEACHERS_OF_STYLE.items()},
        "table_weight": slope([table for tables in rounds for table in tables[1:-1]]),
        "last_table_weight": slope([tables[-1] for tables in rounds]),
    }
    args.out.write_text(json.dumps(numbers) + "\n", "utf-8")
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
