"""Fit the expert's numbers, and write them to py/ronda/bots/model.json.

The simple styles are logistic fits to bots that play each other. An expert that knows only those
then plays itself. Its choices give the reading style, and its searches the worth of a table.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from open_hand import open_hand
from ronda import Card, Match, View, bot
from ronda.arena import Entrant, play_round
from ronda.bots import endgame, model
from ronda.bots.compact import Turn, rank_of
from ronda.bots.counting import deals_of
from ronda.bots.expert import DIGITS
from ronda.bots.habits import FORESEEN_SECOND, LEADERS_SECOND, Habits
from ronda.bots.learning import choices, learnt
from ronda.bots.model import Model, Sight, Style
from ronda.bots.outlook import Outlook
from ronda.bots.search import search_from
from ronda.bots.traits import Play, plays_of
from ronda.rules import CLASSIC, HAND_SIZE
from ronda.slices import finish

# The chance of each style before any play. These are chosen, not fitted: more for "reading" gains
# against opponents that read, and loses against those that do not.
PRIORS = {"grabbing": 0.23, "wary": 0.23, "solving": 0.1, "reading": 0.3, "loose": 0.14}
SUPPOSED_PRIORS = {"grabbing": 0.3, "wary": 0.3, "planning": 0.34, "aimless": 0.06}
EXAMPLES: dict[str, Entrant] = {
    "greedy": partial(bot, "greedy"),
    "counter": partial(bot, "counter"),
    "open-hand": open_hand,
    "random": lambda seed: Aimless(random.Random(seed)),
}
# For each style, the bots that show it, and its sight if it looks ahead.
TEACHERS: dict[str, tuple[list[str], Sight | None]] = {
    "grabbing": (["greedy"], None),
    "wary": (["counter"], None),
    "aimless": (["random"], None),
    "planning": (["open-hand"], "counting"),
    "solving": (["open-hand"], "solving"),
    "loose": (list(EXAMPLES), None),
}
AT_ONCE = 5  # the traits before the later ones
RIDGE = 1e-5  # keeps a bot that never varies from getting infinite weights


class Choice(NamedTuple):
    row: int  # of the weights that explain it
    options: list[list[float]]  # the traits of each, the chosen one first


class Table(NamedTuple):
    deal: int
    first_capture: float
    place: int  # of the seat whose search valued it
    worth: float  # of the deal, to its leader


class Aimless(NamedTuple):
    chance: random.Random

    def choose(self, view: View) -> Card:
        return self.chance.choice(view.hand)


def choices_in(match: Match, place: int, sight: Sight | None, plain: Model) -> Iterator[Choice]:
    """Of one player, in deals one to five of a round that seat 0 led."""
    *deals, _ = deals_of(match.view(0))
    for index, deal in enumerate(deals):
        supposed = finish(learnt(plain, deals[:index], 1 - place)).supposed
        for number, hand in choices(deal):
            if number % 2 == place:
                plays = sorted(plays_of(hand), key=lambda play: play.rank != deal.ranks[number])
                turn = deal.turn(deal.ranks[:number])
                yield Choice(number, options(Habits(deal, supposed), plays, turn, sight))
                if number == LEADERS_SECOND:
                    before = Habits(deal._replace(ranks=deal.ranks[:1]), supposed)
                    yield Choice(FORESEEN_SECOND, options(before, plays, turn, sight))


def options(
    habits: Habits, plays: list[Play], turn: Turn, sight: Sight | None
) -> list[list[float]]:
    at_once, later = finish(habits.traits(plays, turn, sight))
    found = []
    for play in plays:
        kept = [later[key] for key in (play.keeps, play.also_keeps) if key in later]
        found.append([*at_once[play.held], *map(sum, zip(*kept, strict=True))])
    return found


def watch_examples(seed: int) -> dict[str, list[Choice]]:
    chance = random.Random(seed)
    names = chance.sample(list(EXAMPLES), 2)
    match = Match("classic", seed=chance.getrandbits(64))
    play_round(match, [EXAMPLES[name](chance.getrandbits(64)) for name in names])
    return {
        style: [
            choice
            for place, name in enumerate(names)
            if name in teachers
            for choice in choices_in(match, place, sight, Model((), (), ()))
        ]
        for style, (teachers, sight) in TEACHERS.items()
    }


def watch_self_play(plain: Model, seed: int) -> tuple[list[Choice], list[Table]]:
    match, tables = Match("classic", seed=seed), []
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if view.deal == CLASSIC.deals:
            worths = {rank: result.margin for rank, result in endgame.solve(view).items()}
        else:
            worths = finish(finish(search_from(view, plain)).worths())
        if len(view.hand) == HAND_SIZE and view.deal > 1:
            deal, worth = deals_of(view)[-1], max(worths.values())
            capture = Outlook(sum(deal.unseen)).first_capture(deal.table, deal.unseen)
            if seat:
                worth = deal.turn(()).gain(deal.ranks[0]) - worth
            tables.append(Table(view.deal, capture, seat, worth))
        match.play(max(view.hand, key=lambda card: round(worths[rank_of(card)], DIGITS)))
    return [c for place in (0, 1) for c in choices_in(match, place, "reading", plain)], tables


def fit_choices(seen: Sequence[Choice]) -> tuple[float, ...]:
    """The weights under which these choices are likeliest."""
    traits = np.zeros((len(seen), HAND_SIZE, len(seen[0].options[0])))
    barred = np.full((len(seen), HAND_SIZE), -np.inf)
    for index, (_, offered) in enumerate(seen):
        traits[index, : len(offered)] = offered
        barred[index, : len(offered)] = 0

    def cost_and_slope(weights: Any) -> tuple[float, Any]:
        logs = log_softmax(traits @ weights + barred, axis=1)
        expected = np.einsum("no,not->nt", np.exp(logs), traits)
        cost = RIDGE * weights @ weights / 2 - logs[:, 0].mean()
        return cost, RIDGE * weights + (expected - traits[:, 0]).mean(axis=0)

    start = np.zeros(traits.shape[2])
    found = minimize(cost_and_slope, start, jac=True, method="BFGS", options={"gtol": 1e-8})
    return tuple(round(float(weight), 1) + 0.0 for weight in found.x)


def fit_style(name: str, sight: Sight | None, seen: Sequence[Choice]) -> Style:
    rows = [fit_choices([c for c in seen if c.row == row]) for row in range(FORESEEN_SECOND + 1)]
    later = tuple(row[AT_ONCE:] for row in rows) if sight else ()
    return Style(name, 0, sight or "counting", tuple(row[:AT_ONCE] for row in rows), later)


def fit_outlook(tables: Sequence[Table]) -> float:
    """The slope of a deal's worth on `first_capture`. No choice can change the constants."""
    features = np.array([(table.first_capture, table.place, 1) for table in tables])
    weights, *_ = np.linalg.lstsq(features, np.array([table.worth for table in tables]))
    return round(float(weights[0]), 2)


def mixed(styles: dict[str, Style], priors: dict[str, float]) -> tuple[Style, ...]:
    return tuple(styles[name]._replace(chance=chance) for name, chance in priors.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2500, help="in each of the two stages")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(model.__file__).with_name(model.FILE))
    args = parser.parse_args()
    chance, later_deals = random.Random(args.seed), range(2, CLASSIC.deals + 1)

    def seeds(count: int) -> list[int]:
        return [chance.getrandbits(64) for _ in range(count)]

    with Pool() as pool:
        print("The example bots play each other", flush=True)
        watched = pool.map(watch_examples, seeds(args.rounds))
        styles = {
            name: fit_style(name, sight, [c for seen in watched for c in seen[name]])
            for name, (_, sight) in TEACHERS.items()
        }
        supposed = mixed(styles, SUPPOSED_PRIORS)
        outlook = (0.0,) * len(later_deals)
        # The first generation is only there to give the second some regard for the table.
        for rounds in (args.rounds // 5, args.rounds):
            print(f"An expert that knows their styles plays itself {rounds} times", flush=True)
            plain = Model(supposed, supposed, outlook)
            played = pool.map(partial(watch_self_play, plain), seeds(rounds))
            tables = [table for _, found in played for table in found]
            outlook = tuple(fit_outlook([t for t in tables if t.deal == d]) for d in later_deals)

    styles["reading"] = fit_style("reading", "reading", [c for seen, _ in played for c in seen])
    args.out.write_text(Model(mixed(styles, PRIORS), supposed, outlook).to_json(), "utf-8")
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
