"""The lessons, as data. A position's question is worded as `lessons.NAME`.

A lesson in the rules has its own answers: `lessons.NAME_done` and `lessons.wrong_FAULT`. In a
lesson in winning, the coach gives the reason for each card, as it does in the review.
"""

from typing import NamedTuple

from ronda.cards import Card, Cards, as_card
from ronda.record import Round
from ui.features.lessons import bank

YOU, COMPUTER = 0, 1
LAST_DEAL = "last-deal"
LAST_CAPTURE = "count"  # the topic whose fresh questions are last deals that turn on it


class Position(NamedTuple):
    name: str
    deck: str  # its top cards: the leader's hand, the other hand, the table, and later deals
    line: str = ""  # the answer, and then the plays that make its point. Empty if the coach judges
    before: str = ""  # the plays that lead to the question
    leader: int = YOU
    # What is said of a wrong card, as `lessons.wrong_NAME`, if it captures and if it does not.
    took: str = "fewer"
    dropped: str = "stays"
    any_card: bool = False  # every card is right

    @property
    def lesson(self) -> str:
        return self.name.partition("_")[0]

    @property
    def asked(self) -> Round:
        return bank.with_top(_cards(self.deck), self.leader)._replace(moves=_cards(self.before))

    @property
    def answer(self) -> Cards:
        return _cards(self.line)

    def is_right(self, card: Card) -> bool:
        return self.any_card or card == self.answer[0]


class Fresh(NamedTuple):
    """A question of the bank."""

    topic: str
    number: int  # counted from 0

    @property
    def lesson(self) -> str:
        return LAST_DEAL if self.topic == LAST_CAPTURE else self.topic

    @property
    def asked(self) -> Round:
        return bank.question(self.topic, self.number)


Exercise = Position | Fresh


def positions_of(lesson: str) -> list[Position]:
    return [position for position in POSITIONS if position.lesson == lesson]


def _cards(text: str) -> Cards:
    return tuple(map(as_card, text.split()))


POSITIONS = (
    Position("match", "3c 5d 11h  1s 4h 10c  2s 5h 7c 12d", "5d"),
    Position("run", "6d 3h 11s  1s 5h 10c  2d 3s 4c 6h", "3h"),
    Position("run_high", "1h 4s 5c  11d 3c 7h  7s 10c 11s 12d", "7h", "1h", COMPUTER),
    Position("este", "4s 1h 10d  4h 6d 11c  2c 6s 7h 12d", "4h", "4s", COMPUTER, took="older"),
    Position("este_run", "6s 1h 3d  5d 12h 6h  2c 5c 7d 11s", "6h", "6s", COMPUTER, took="swept"),
    Position("mesa", "6c 4d 12s  1s 2h 10c  4s 5h 6d 7c", "4d", took="left"),
    Position("mesa_este", "1d 7s 10h  1c 2h 11d  2s 3c 4h 5d", "1c", "1d", COMPUTER, took="left"),
    Position("calls", "7d 7c 2h  1s 4h 11c  2s 5h 10d 12d", "2h", any_card=True),
    Position(
        "calls_both",
        "4s 4h 1d  11d 2c 11h  3d 6s 7h 11s",
        line="11h",
        before="4s 11d 4h",
        leader=COMPUTER,
        any_card=True,
    ),
    Position(
        "calls_tringla",
        "3s 3h 3d  12d 12h 3c  1d 6s 7h 12s",
        line="12h 3d",
        before="3s 12d 3h",
        leader=COMPUTER,
        dropped="matched",
    ),
    Position(
        "count",
        "5d 4c 4s 10d 11c 1d 12h 6c 11s 2c 6d 4h 2h 12c 10h 2d 7c 12s 1s 3d "
        "12d 11h 1h 7h 5h 6s 2s 3h 7s 10s 3s 11d 6h 5c 10c 3c 7d 5s 4d 1c",
        line="4d 7d 1c",
        before="4c 11c 4s 1d 5d 10d 6d 10h 4h 2d 2h 12c 1s 3d 12s 12d 7c 11h "
        "1h 3h 5h 2s 7h 6s 3s 11d 10s 5c 7s 6h 10c 5s 3c",
        leader=COMPUTER,
        took="too_soon",
    ),
    Position(
        "count_mesa",
        "4s 2h 11d 10d 5s 12h 12c 1s 3h 4h 4d 2c 11c 7d 2d 3d 12d 2s 3s 1d "
        "7h 7c 1h 11h 10s 5c 6c 1c 10h 7s 4c 12s 5h 6d 6s 10c 5d 11s 3c 6h",
        line="3c 5d 6h",
        before="4s 5s 2h 12h 11d 10d 11c 2d 2c 7d 4d 3d 2s 7c 3s 1d 12d 7h "
        "1h 1c 10s 5c 11h 6c 7s 5h 4c 12s 10h 6d 6s 11s 10c",
        leader=COMPUTER,
        dropped="too_late",
    ),
    Position(
        "safe",
        "6h 3d 7h  7d 2c 11s  6s 7s 2d 12c  2h 7c 3s  2s 3h 5d",
        line="7c 5d",
        before="6h 7d 3d 2c 7h 11s",
        dropped="matched",
    ),
    Position("order", "1c 2h 12d  11d 7c 4s  1h 2d 3h 6s"),
    Position("order_build", "6d 1c 3h  4s 5c 3c  4d 7h 10h 2h", before="6d", leader=COMPUTER),
    Position(
        "order_wait",
        "3h 7c 1c  4h 1s 3c  12c 1d 11h 6d  10s 4d 2h  1h 3s 6c",
        before="1c 4h 3h 3c 7c 1s 10s 6c 4d",
        leader=COMPUTER,
    ),
    Position("open", "12s 1d 10s  3h 3d 12d  2h 1c 3s 10c", before="1d 3h"),
    Position(
        "open_run", "10d 4d 3d  6d 11h 12s  5c 12d 1d 7c", before="10d 12s 4d", leader=COMPUTER
    ),
    Position("read", "3d 7c 10c  10d 2d 11c  4s 5c 10h 6s", before="10c", leader=COMPUTER),
    Position("read_ronda", "7d 2s 7h  6h 7c 10h  4d 6d 12h 3c", before="7d 6h 2s", leader=COMPUTER),
)

# Each lesson's picture, written as in `terms/meanings.py`. An empty one shows a heap of cards.
RULES = {
    "match": "5d > 5h",
    "run": "3h > 3s 4c",
    "este": "4h > 4s",
    "mesa": "6s > 6h 7c",
    "calls": "7d 7c 2h",
    "count": "",
    "safe": "7s 7d 7h 7c",
}
WINNING = {
    "order": "3s > 2d 3d",
    "open": "4c 5h 6d",
    "read": "12d 12h",
    LAST_DEAL: "",
}
LESSONS = RULES | WINNING
PRACTISED = ("safe", *WINNING)  # the lessons that have fresh questions
