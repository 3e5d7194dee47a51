"""Fresh questions, each from a real round. `scripts/benchmark.py question_bank` writes the file.

An entry is the number of moves played, a space, and a letter for each card dealt so far. Each hand
is written in the order in which it was played, so the moves need no letters of their own.
"""

import json
import pkgutil
from functools import cache
from string import ascii_letters

from ronda.cards import DECK, Cards
from ronda.record import Round
from ronda.rules import CLASSIC, HAND_SIZE

FILE = "bank.json"
PLAYERS = 2


@cache
def entries() -> dict[str, list[str]]:
    """By the coach's topic."""
    found: dict[str, list[str]] = json.loads(pkgutil.get_data("ui.features.lessons", FILE) or b"")
    return found


def question(topic: str, number: int) -> Round:
    """They come round again after the last."""
    return read(entries()[topic][number % len(entries()[topic])])


def read(entry: str) -> Round:
    """The round up to the question, with seat 0 to play."""
    count, letters = entry.split()
    top = tuple(DECK[ascii_letters.index(letter)] for letter in letters)
    dealt = with_top(top, leader=int(count) % PLAYERS)
    moves = []
    for move in range(int(count)):
        deal, place = divmod(move // PLAYERS, HAND_SIZE)
        moves.append(dealt.dealt(deal + 1, (dealt.leader + move) % PLAYERS)[place])
    return dealt._replace(moves=tuple(moves))


def with_top(top: Cards, leader: int) -> Round:
    """A round whose deck starts with these cards."""
    return Round(CLASSIC, PLAYERS, leader, (*top, *(card for card in DECK if card not in top)))
