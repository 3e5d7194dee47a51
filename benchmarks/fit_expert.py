"""Fit the expert's numbers, and print them for `styles.STYLES` and `outlook.WEIGHTS`.

The styles are logistic fits to the choices of three bots. The outlook is a least
squares fit to what the expert's own search expects from the next deal, seen from both seats.
"""

import argparse
from functools import partial
from multiprocessing import Pool

import numpy as np

from open_hand import open_hand
from ronda import Match, bot
from ronda.arena import Entrant
from ronda.bots import endgame
from ronda.bots.counting import deals_of
from ronda.bots.habits import Habits
from ronda.bots.outlook import WEIGHTS, Outlook
from ronda.bots.search import search_from
from ronda.bots.styles import Traits
from ronda.slices import finish

EXAMPLES: dict[str, Entrant] = {
    "grabbing": partial(bot, "greedy"),
    "wary": partial(bot, "counter"),
    "planning": open_hand,
}
RIDGE = 1e-5  # keeps a bot that never varies from getting infinite weights
LONGEST_STEP = 2

Choice = tuple[int, list[tuple[float, ...]], int]  # the play of the deal, the options, the chosen
Sample = tuple[int, tuple[float, ...], float]


def observe(seed: int) -> tuple[str, list[Choice], list[Sample]]:
    """Play the expert against one example, and note the example's choices and each deal's worth."""
    style = list(EXAMPLES)[seed % len(EXAMPLES)]
    match = Match("classic", seed=seed, leader=seed % 2)
    bots = [bot("expert"), EXAMPLES[style](seed)]
    samples: list[Sample] = []
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if seat == 0 and len(view.hand) == 3 and view.deal > 1:
            if view.deal == view.rules.deals:
                worth = max(endgame.solve(view).values()).margin
            else:
                worth = max(finish(finish(search_from(view)).worths()).values())
            deal = deals_of(view)[-1]
            for play in deal.plays:
                worth -= play.captured / 2 + play.mesa
            capture = Outlook(sum(deal.unseen)).first_capture(deal.table, deal.unseen)
            lead = 1 if view.leader == 0 else -1
            samples.append((view.deal, (capture, 1, lead), lead * worth))
        match.play(bots[seat].choose(view))
    choices = [
        (turn.number, list(options.values()), list(options).index(chosen))
        for deal in deals_of(match.view(0))[:-1]
        for turn, options, chosen in Habits(deal, 1).choices()
    ]
    return style, choices, samples


def fit_style(choices: list[Choice]) -> list[float]:
    """Newton's method on the softmax likelihood."""
    size = len(Traits._fields)
    traits = np.zeros((len(choices), 3, size))
    offered = np.zeros((len(choices), 3))
    for row, (_, options, _) in enumerate(choices):
        traits[row, : len(options)] = options
        offered[row, : len(options)] = 1
    chosen = np.array([options[index] for _, options, index in choices], dtype=float)
    weights = np.zeros(size)
    for _ in range(60):
        appeals = np.where(offered, traits @ weights, -np.inf)
        chances = np.exp(appeals - appeals.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("no,not->nt", chances, traits)
        spread = traits - expected[:, None]
        curvature = np.einsum("no,nos,not->st", chances, spread, spread) / len(choices)
        slope = (chosen - expected).mean(axis=0) - RIDGE * weights
        step = np.linalg.solve(curvature + RIDGE * np.eye(size), slope)
        weights += step / max(1, np.linalg.norm(step) / LONGEST_STEP)
    return [round(float(weight), 1) for weight in weights]


def fit_outlook(samples: list[Sample]) -> float:
    _, features, worths = zip(*samples, strict=True)
    weights = np.linalg.lstsq(np.array(features, dtype=float), np.array(worths), rcond=None)[0]
    # The last two are constants, which no choice can change.
    return round(float(weights[0]), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6000)
    with Pool() as pool:
        rounds = pool.map(observe, range(parser.parse_args().rounds))
    for name in EXAMPLES:
        seen = [choice for style, choices, _ in rounds if style == name for choice in choices]
        print(name, [fit_style([c for c in seen if c[0] == number]) for number in range(4)])
    for deal in WEIGHTS:
        print(deal, fit_outlook([s for *_, samples in rounds for s in samples if s[0] == deal]))


if __name__ == "__main__":
    main()
