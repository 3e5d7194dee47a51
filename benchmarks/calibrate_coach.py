"""Compare the losses that the expert claims with real ones, and write coach/calibration.json.

A claim is that one card is worse than the best, in a position of deals one to five. Both cards are
played out over deals that fit the view, and in which the opponent would have played as it did.
"""

import argparse
import json
import random
from bisect import bisect_right
from collections.abc import Iterator
from itertools import cycle, islice
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ronda import Card, Match, View, bot, engine
from ronda.arena import Estimate, estimate
from ronda.bots.compact import CARD, Hand, hand_of, rank_of, table_of
from ronda.bots.expert import appraise
from ronda.coach import calibration
from ronda.coach.advice import EQUAL_WITHIN
from ronda.coach.review import view_in_turn
from ronda.events import Played
from ronda.rules import CLASSIC, HAND_SIZE
from ronda.slices import finish
from ronda.state import State

SIZES = (EQUAL_WITHIN, 0.15, 0.25, 0.35, 0.5, 1)  # where each band of claims starts
TRUSTED = 0.75  # the share of a band's claims that must be right for the review to mark them
OPPONENTS = ("greedy", "counter", "expert")
PLAYS_IN_A_DEAL = 2 * HAND_SIZE
TRIES_PER_DEAL = 100


class Claim(NamedTuple):
    states: list[State]  # of this deal, up to the position
    best: Card
    worse: Card
    loss: float


class Check(NamedTuple):
    claimed: float
    real: float


class Players:
    """The bots of one claim. The expert is asked about each position only once."""

    def __init__(self, chance: random.Random) -> None:
        self._bots = {name: bot(name, chance.getrandbits(64)) for name in OPPONENTS}
        self._ranks: dict[tuple[Hand, tuple[int, ...]], int] = {}

    def choose(self, name: str, view: View) -> Card:
        if name != "expert":
            return self._bots[name].choose(view)
        plays = tuple(rank_of(event.card) for event in view.history if isinstance(event, Played))
        key = hand_of(view.hand), plays
        if key not in self._ranks or view.deal == CLASSIC.deals:
            self._ranks[key] = self._bots[name].choose(view).rank
        return next(card for card in view.hand if card.rank == self._ranks[key])


def find_claim(band: int, opponent: str, chance: random.Random) -> Claim:
    """From rounds in which `counter` plays for the person."""
    while True:
        match, seat = Match("classic", seed=chance.getrandbits(64)), chance.randrange(2)
        players, claims = Players(chance), []
        deal = chance.randrange(1, CLASSIC.deals)
        while (turn := match.turn) is not None and (view := match.view(turn)).deal <= deal:
            if turn == seat and view.deal == deal:
                states = list(match.round.states())[PLAYS_IN_A_DEAL * (deal - 1) :]
                best, losses = finish(appraise(view))
                claims += [
                    Claim(states, best, card, loss)
                    for card, loss in losses.items()
                    if band_of(loss) == band
                ]
            match.play(players.choose("counter" if turn == seat else opponent, view))
        if claims:
            return chance.choice(claims)


def band_of(loss: float) -> int:
    return bisect_right(SIZES, loss) - 1


def fitting_deals(
    states: list[State], opponent: str, players: Players, chance: random.Random, tries: int
) -> Iterator[State]:
    """The last state with its hidden cards dealt again, where the call and the plays still fit."""
    now = states[-1]
    other = 1 - view_in_turn(now).seat
    hidden = [*now.hands[other], *now.stock]
    turns = [state for state in states if state.turn == other]
    played = [e.card for e in now.history[len(states[0].history) :] if isinstance(e, Played)]
    theirs = [card for card in played if card in states[0].hands[other]]
    ranks_called = len({card.rank for card in states[0].hands[other]})
    for _ in range(tries):
        chance.shuffle(hidden)
        hand, stock = hidden[: len(now.hands[other])], hidden[len(now.hands[other]) :]
        dealt = chance.sample(hand + theirs, HAND_SIZE)
        if len({card.rank for card in dealt}) != ranks_called:
            continue
        for state, card in zip(turns, theirs, strict=True):
            view = view_in_turn(state)._replace(hand=tuple(dealt))
            if players.choose(opponent, view).rank != card.rank:
                break
            dealt.remove(card)
        else:
            hands = tuple(tuple(dealt) if s == other else now.hands[s] for s in range(2))
            yield now._replace(hands=hands, stock=tuple(stock))


def real_loss(start: State, claim: Claim, opponent: str, players: Players) -> float:
    """The expert finishes this deal against the opponent, and plays both sides of the sixth.

    `counter` plays the deals between. Once both games leave the same table they no longer differ.
    """
    seat = view_in_turn(start).seat

    def finish_deal(state: State, deal: int) -> State:
        while state.turn is not None and state.deal == deal:
            if deal == start.deal:
                name = "expert" if state.turn == seat else opponent
            else:
                name = "expert" if deal == CLASSIC.deals else "counter"
            state = engine.play(state, players.choose(name, view_in_turn(state)))
        return state

    def margin(state: State) -> float:
        own, other = (
            state.scores[s].este + state.scores[s].mesa + CARD * state.captured[s]
            for s in (seat, 1 - seat)
        )
        return own - other

    best, worse = engine.play(start, claim.best), engine.play(start, claim.worse)
    for deal in range(start.deal, CLASSIC.deals + 1):
        best, worse = finish_deal(best, deal), finish_deal(worse, deal)
        if table_of(best.table) == table_of(worse.table):
            break
    return margin(best) - margin(worse)


def check(band: int, opponent: str, deals: int, seed: int) -> Check:
    chance = random.Random(seed)
    while True:
        claim, players = find_claim(band, opponent, chance), Players(chance)
        starts = fitting_deals(claim.states, opponent, players, chance, deals * TRIES_PER_DEAL)
        if losses := [real_loss(s, claim, opponent, players) for s in islice(starts, deals)]:
            return Check(claim.loss, fmean(losses))


def share_right(checks: list[Check]) -> Estimate:
    """Of the claims whose two cards did not end level."""
    return estimate([check.real > 0 for check in checks if check.real])


def smallest_trusted(shares: list[float]) -> float:
    """The size from which every band of claims is right often enough."""
    doubtful = [band for band, share in enumerate(shares) if share < TRUSTED]
    return SIZES[max(doubtful, default=-1) + 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=300, help="of each size")
    parser.add_argument("--deals", type=int, default=30, help="for each claim")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="default: all cores")
    default = Path(calibration.__file__).with_name(calibration.FILE)
    parser.add_argument("--out", type=Path, default=default)
    args = parser.parse_args()
    chance, bands = random.Random(args.seed), []
    print("claims from | claimed | real | % right")
    with Pool(args.jobs) as pool:
        for band, size in enumerate(SIZES):
            opponents = islice(cycle(OPPONENTS), args.claims)
            tasks = [(band, name, args.deals, chance.getrandbits(64)) for name in opponents]
            checks = pool.starmap(check, tasks, chunksize=1)
            bands.append(checks)
            real, right = estimate([each.real for each in checks]), share_right(checks)
            print(
                f"{size} | {fmean(each.claimed for each in checks):.2f}",
                f"{real.mean:.2f} ± {real.error:.2f}",
                f"{100 * right.mean:.0f} ± {100 * right.error:.0f}",
                sep=" | ",
                flush=True,
            )

    found = {"smallest_loss": smallest_trusted([share_right(checks).mean for checks in bands])}
    args.out.write_text(json.dumps(found) + "\n", "utf-8")
    print(f"Wrote {found} to {args.out}")


if __name__ == "__main__":
    main()
