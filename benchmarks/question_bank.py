"""Find the lessons' fresh questions in rounds between two `counter`s, and write their bank.

A position is kept if a lesson's own idea picks one rank from what the screen shows, and the coach
finds that rank clearly best, for that lesson's reason. docs/coach.md has the rules.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from ronda import Card, Match, View, bot, engine
from ronda.bots.compact import outcomes, rank_of, table_of
from ronda.bots.counting import counted_hands, holding_chances
from ronda.bots.expert import appraise
from ronda.cards import DECK
from ronda.coach.advice import advise
from ronda.coach.foresight import Prospects, gain, is_exact, play_of, played_in_deal, reply_to
from ronda.coach.last_deal import best_ending
from ronda.coach.reason import Kind
from ronda.record import Round
from ronda.rules import HAND_SIZE, TABLE_SIZE
from ronda.slices import finish
from ronda.view import view_of
from ui.features.lessons import bank
from ui.features.lessons.remarks import every_capture_can_wait

SMALLEST_GAP = 0.6  # points between the best rank and the next
SMALLEST_EXACT_GAP = 2  # the same, in the sixth deal
SIXTH_DEALINGS = 8  # of each round, since five deals cost far more to play than one
# What comes of taking the most.
NO_CAPTURE, RIGHT, WRONG = "no capture", "greed is right", "greed is wrong"


class Family(NamedTuple):
    topic: str
    pick: Callable[[View], Card | None]  # the card that the idea chooses, if it decides
    kinds: set[Kind]  # the reasons that teach that idea
    wanted: dict[str, int]
    ranks: int = 2  # the fewest in the hand. Left to chance, nearly every choice would be of two


def leading(view: View, score: Callable[[Card], float], by: float) -> Card | None:
    """The card that scores so much more than every card of another rank."""
    best = max(view.hand, key=score)
    rivals = [card for card in view.hand if card.rank != best.rank]
    return best if rivals and score(best) - max(map(score, rivals)) >= by else None


def unseen_copies(view: View) -> Counter[int]:
    return Counter(card.rank for card in view.unseen)


def fewest_unseen(view: View) -> Card | None:
    copies = unseen_copies(view)
    return leading(view, lambda card: -copies[card.rank], by=1)


def ruled_out(view: View) -> Card | None:
    """By what the opponent has played, where the unseen marks would not find it."""
    if any(map(view.takes, view.hand)) or not played_in_deal(view, 1 - view.seat):
        return None
    chances = holding_chances(counted_hands(view))
    safe = leading(view, lambda card: not chances[rank_of(card)], by=1)
    return safe if fewest_unseen(view) != safe else None


def most_in_two_turns(view: View) -> Card | None:
    if every_capture_can_wait(view) or any(play_of(view, c).bonuses for c in view.hand):
        return None
    return leading(view, Prospects(view).two_turns, by=1)


def easiest_to_steal(view: View) -> Card | None:
    """Where every card captures, and one of the captures has no unseen card to fear."""
    if not every_capture_can_wait(view) or any(play_of(view, c).bonuses for c in view.hand):
        return None
    copies = unseen_copies(view)
    if min(copies[card.rank] for card in view.hand):
        return None
    return leading(view, lambda card: copies[card.rank], by=1)


def leaves_least(view: View) -> Card | None:
    """By their largest capture with any unseen card. An Este is not counted."""
    table, unseen = table_of(view.table), set(map(rank_of, view.unseen))

    def worst(card: Card) -> float:
        replies = outcomes(outcomes(table)[rank_of(card)].table)
        return max(replies[rank].gain for rank in unseen)

    return leading(view, lambda card: -worst(card), by=1)


def best_exchange(view: View) -> Card | None:
    """In the sixth deal: the card that takes most, less what their best answer takes."""

    def balance(card: Card) -> float:
        answers = (reply_to(view, card, held) for held in view.unseen)
        return gain(play_of(view, card)) - max(map(gain, answers))

    return leading(view, balance, by=1)


def least_punished(view: View) -> Card | None:
    pick = leaves_least(view) if len(view.hand) == HAND_SIZE else None
    return pick if pick and pick == best_exchange(view) else None


def best_to_the_end(view: View) -> Card | None:
    best, losses = finish(appraise(view))
    return best if leading(view, lambda card: -losses[card], by=SMALLEST_EXACT_GAP) else None


OPEN: set[Kind] = {"opens", "clears", "cheaper"}
EARLIER_DEALS = (
    Family("safe", fewest_unseen, {"fewer"}, {NO_CAPTURE: 32}, ranks=3),
    Family("safe", fewest_unseen, {"fewer", "last_play"}, {NO_CAPTURE: 28}),
    Family("order", most_in_two_turns, {"both", "builds"}, {WRONG: 26}),
    Family("order", easiest_to_steal, {"first"}, {RIGHT: 28, WRONG: 6}),
    Family("open", leaves_least, OPEN, {NO_CAPTURE: 6}, ranks=3),
    Family("open", leaves_least, OPEN, {NO_CAPTURE: 14, RIGHT: 20, WRONG: 20}),
    Family("read", ruled_out, {"uncalled"}, {NO_CAPTURE: 24}, ranks=3),
    Family("read", ruled_out, {"uncalled"}, {NO_CAPTURE: 14}),
    Family("read", ruled_out, {"paired"}, {NO_CAPTURE: 22}),
)
SIXTH_DEAL = (
    Family("last-deal", least_punished, {"punished"}, {RIGHT: 30, WRONG: 30}),
    Family("count", best_to_the_end, {"last_capture"}, {RIGHT: 30, WRONG: 30}),
)


def greed(view: View, best: Card) -> str:
    most = max(len(view.takes(card)) for card in view.hand)
    if not most:
        return NO_CAPTURE
    if len(view.takes(best)) < most:
        return WRONG
    return RIGHT if leading(view, lambda card: len(view.takes(card)), by=1) else "a tie"


def coach_agrees(played: Round, pick: Card, family: Family) -> bool:
    view = Match.from_round(played).view(0)
    advice = finish(advise(view))
    gap = SMALLEST_EXACT_GAP if advice.exact else SMALLEST_GAP
    if any(advice.option(card).loss < gap for card in view.hand if card.rank != pick.rank):
        return False
    reasons = [advice.against(card) for card in view.hand]
    if any(each.kind not in family.kinds or each.given for each in reasons):
        return False
    if not advice.exact:
        return True
    # A right answer should not end on a lost round.
    return finish(best_ending(view, pick)).result > 0 and is_second_choice_plain(played, pick)


def is_second_choice_plain(played: Round, first: Card) -> bool:
    """Whether any card will do after their best answer, or else the same idea picks the best."""
    match = Match.from_round(played)
    match.play(first)
    match.play(finish(appraise(match.view(1))).best)
    view = match.view(0)
    advice, pick = finish(advise(view)), best_exchange(view)
    return all(map(advice.is_right, view.hand)) or bool(pick and advice.is_right(pick))


def written(played: Round) -> str:
    """As `bank.read` reads it, for whichever seat is to play."""
    order = {card: move for move, card in enumerate(played.moves)}
    seats = played.leader, 1 - played.leader
    deals = range(1, len(played.moves) // (bank.PLAYERS * HAND_SIZE) + 2)
    hands = [
        sorted(played.dealt(deal, seat), key=lambda card: order.get(card, len(DECK)))
        for deal in deals
        for seat in seats
    ]
    hands.insert(bank.PLAYERS, list(played.deck[bank.PLAYERS * HAND_SIZE :][:TABLE_SIZE]))
    letters = "".join(ascii_letters[DECK.index(card)] for hand in hands for card in hand)
    return f"{len(played.moves)} {letters}"


def choices(chance: random.Random) -> Iterator[tuple[Round, View]]:
    """The positions of a fresh round, and of other rounds that differ only in its sixth deal."""
    played = Match("classic", seed=chance.getrandbits(64)).round
    player, (state,) = bot("counter", chance.getrandbits(64)), played.states()
    while state.stock:
        view = view_of(state, state.turn or 0, (0, 0))
        yield played, view
        before, card = state, player.choose(view)
        played, state = played._replace(moves=(*played.moves, card)), engine.play(state, card)
    for _ in range(SIXTH_DEALINGS):
        stock = tuple(chance.sample(before.stock, len(before.stock)))
        redealt = played._replace(deck=played.deck[: -len(stock)] + stock)
        state = engine.play(before._replace(stock=stock), played.moves[-1])
        for seat in (played.leader, 1 - played.leader):
            view = view_of(state, seat, (0, 0))
            yield redealt, view
            card = player.choose(view)
            redealt, state = (
                redealt._replace(moves=(*redealt.moves, card)),
                engine.play(state, card),
            )


def search(chance: random.Random, most_rounds: int) -> dict[str, list[str]]:
    wanting = [*EARLIER_DEALS, *SIXTH_DEAL]
    found: dict[str, dict[object, str]] = {family.topic: {} for family in wanting}
    for number in range(1, most_rounds + 1):
        taken_from = set()  # so that no lesson asks twice about one round
        for played, view in choices(chance):
            ranks = len({card.rank for card in view.hand})
            look = tuple(tuple(sorted(c.rank for c in part)) for part in (view.hand, view.table))
            for family in SIXTH_DEAL if is_exact(view) else EARLIER_DEALS:
                topic = family.topic
                is_new = topic not in taken_from and look not in found[topic]
                if family not in wanting or ranks < family.ranks or not is_new:
                    continue
                pick = family.pick(view)
                if not pick or not family.wanted.get(greed(view, pick)):
                    continue
                if coach_agrees(bank.read(written(played)), pick, family):
                    family.wanted[greed(view, pick)] -= 1
                    found[topic][look] = written(played)
                    taken_from.add(topic)
        wanting = [family for family in wanting if any(family.wanted.values())]
        if not wanting:
            print(f"Searched {number} rounds")
            return {topic: chance.sample([*of.values()], len(of)) for topic, of in found.items()}
    missing = [(family.topic, family.wanted) for family in wanting]
    raise SystemExit(f"{most_rounds} rounds were too few. Still wanted: {missing}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=20_000, help="the most to search")
    parser.add_argument("--out", type=Path, default=Path(bank.__file__).with_name(bank.FILE))
    args = parser.parse_args()
    found = search(random.Random(args.seed), args.rounds)
    args.out.write_text(json.dumps(found, indent=0) + "\n", "utf-8")
    print(f"Wrote {sum(map(len, found.values()))} questions to {args.out}")


if __name__ == "__main__":
    main()
