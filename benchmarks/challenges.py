"""Simulated challenges: is the computer the same for everyone, and is the named move true?"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from people import PEOPLE
from ronda import Card, Match, View, bot
from ronda.coach.merit import merit
from ronda.coach.rivals import Games, Parting, better, other_answer, parting
from ronda.controller import Controller
from ronda.players import LEVELS, Computer, Person, Scripted
from ronda.record import Round
from ronda.slices import finish
from ronda.state import State

PERSON, COMPUTER = 0, 1
MOVES = 36


class Trial(NamedTuple):
    """What one challenge showed. The first three fields count faults."""

    other_replies: int  # of the computer, to the friend in a position of the sender's game
    other_game: bool  # for a second friend, who played the first one's ranks
    idle_stretch: bool  # opened by the named move
    replies_after_parting: int  # in a position of the sender's game, reached by other ranks
    has_winner: bool
    named: Parting | None
    merit: str | None  # of the winner's card at the named move
    friends_answered_apart: bool  # two friends, in one position that the sender never had


def trial(level: str, seed: int) -> Trial:
    chance = random.Random(f"{level} {seed}")

    def someone() -> Callable[[View], Card]:
        name, luck = chance.choice([*PEOPLE, "greedy", "counter"]), chance.getrandbits(32)
        return (PEOPLE[name](luck) if name in PEOPLE else bot(name, luck)).choose

    def game(computer: Computer | Scripted, choose: Callable[[View], Card]) -> Round:
        # Each game is on a device of its own, and so has its own seed.
        table = Controller(Match.from_round(dealt), (Person(), computer), chance.getrandbits(32))
        return played_out(table, choose)

    dealt = Match("classic", seed=chance.getrandbits(32), leader=seed % 2).round
    sent = game(Computer(level), someone())
    answer = game(Scripted(sent, level), someone())
    copy = game(Scripted(sent, level), in_other_suits(answer))

    second_answer = game(Scripted(sent, level), someone())

    games = sent, answer
    shared = shared_replies(games)
    named = parting(games)
    winner, loser = games[::-1] if better(games) else games
    is_choice = named and named.seat == PERSON
    return Trial(
        other_replies=sum(ranks(sent)[move] != ranks(answer)[move] for move in shared),
        other_game=ranks(copy) != ranks(answer),
        idle_stretch=named is not None and is_idle(games, named),
        replies_after_parting=sum(ranks(sent)[:move] != ranks(answer)[:move] for move in shared),
        has_winner=better(games) is not None,
        named=named,
        merit=finish(merit(winner, loser, named.move)).kind if named and is_choice else None,
        friends_answered_apart=other_answer((answer, second_answer)) is not None,
    )


def played_out(table: Controller, choose: Callable[[View], Card]) -> Round:
    while not table.over:
        if table.computer_to_play:
            table.computer_plays(finish(table.computer_choice()))
        else:
            card = choose(table.view)
            table.tap_card(card)
            table.tap_card(card)
    return table.match.round


def in_other_suits(played: Round) -> Callable[[View], Card]:
    """A person who repeats this game's ranks, with the other card of a pair where there is one."""
    own_moves = iter(played.moves[played.leader :: 2])

    def choose(view: View) -> Card:
        model = next(own_moves)
        others = (card for card in view.hand if card.rank == model.rank and card != model)
        return next(others, model)

    return choose


# Positions and margins are worked out afresh below, so that the package does not judge itself.


def ranks(played: Round) -> list[int]:
    return [card.rank for card in played.moves]


def shared_replies(games: Games) -> list[int]:
    """The computer's moves, counted from 0, that it made from the same position in both games."""

    def position(state: State) -> object:
        piles = [sorted(card.rank for card in pile) for pile in (*state.hands, state.table)]
        return piles, state.dropped and state.dropped.rank, state.last_capturer

    pairs = zip(games[0].states(), games[1].states(), strict=True)
    return [
        move
        for move, (first, second) in enumerate(pairs)
        if first.turn == COMPUTER and position(first) == position(second)
    ]


def is_idle(games: Games, named: Parting) -> bool:
    """Whether the gap between the games was the same after the named stretch as before it."""

    def gap(moves: int) -> float:
        first, second = (margin([*played.up_to(moves).states()][-1]) for played in games)
        return first - second

    return gap(named.move - 1) == gap(named.until or MOVES)


def margin(state: State) -> float:
    own, other = (score.calls + score.este + score.mesa for score in state.scores)
    return own - other + (state.captured[PERSON] - state.captured[COMPUTER]) / 2


def report(level: str, trials: list[Trial]) -> None:
    named = [each.named for each in trials if each.named]
    winners = sum(each.has_winner for each in trials)
    print(f"{level}: {len(trials)} challenges, {winners} with a winner, {len(named)} name a move")
    print(f"  other replies in the same position: {sum(each.other_replies for each in trials)}")
    print(f"  other games from the same ranks: {sum(each.other_game for each in trials)}")
    print(f"  named stretches that changed nothing: {sum(each.idle_stretch for each in trials)}")
    met_again = sum(each.replies_after_parting for each in trials)
    print(f"  replies compared after the games had parted and met again: {met_again}")
    apart = sum(each.friends_answered_apart for each in trials)
    print(f"  two friends answered differently in one position: {apart}")
    merits = Counter(each.merit for each in trials if each.merit)
    print("  the winner's card was", ", ".join(f"{kind} {n}" for kind, n in sorted(merits.items())))
    if named:
        by_a_player = sum(each.seat == PERSON for each in named)
        lengths = [(each.until or MOVES) - each.move + 1 for each in named]
        print(f"  named moves that a player chose: {by_a_player / len(named):.1%}")
        print(f"  median length of their stretches: {median(lengths):g} moves", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--challenges", type=int, default=500, help="on each level")
    args = parser.parse_args()
    failed = False
    for level in LEVELS:
        trials = [trial(level, seed) for seed in range(args.challenges)]
        report(level, trials)
        failed |= any(each.other_replies or each.other_game or each.idle_stretch for each in trials)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
