"""The lessons, as data. A position's two sentences are `lessons.NAME` and `lessons.NAME_done`."""

from typing import NamedTuple

from ronda.cards import DECK, Card, Cards, as_card
from ronda.record import Round
from ronda.rules import CLASSIC

YOU, COMPUTER = 0, 1


class Position(NamedTuple):
    name: str
    deck: str  # its top cards: the leader's hand, the other hand, the table, and later deals
    line: str  # the answer, and then the plays that make its point
    before: str = ""  # the plays that lead to the question
    leader: int = YOU
    # What is said of a wrong card, as `lessons.wrong_NAME`, if it captures and if it does not.
    took: str = "fewer"
    dropped: str = "stays"

    @property
    def answer(self) -> Card:
        return _cards(self.line)[0]

    @property
    def asked(self) -> Round:
        top = _cards(self.deck)
        deck = (*top, *(card for card in DECK if card not in top))
        return Round(CLASSIC, 2, self.leader, deck, _cards(self.before))

    @property
    def answered(self) -> Round:
        return self.asked._replace(moves=_cards(f"{self.before} {self.line}"))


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
    Position("calls", "7d 7c 2h  1s 4h 11c  2s 5h 10d 12d", "2h", dropped="pair"),
    Position(
        "calls_both",
        "4s 4h 1d  11d 2c 11h  3d 6s 7h 11s",
        line="11h",
        before="4s 11d 4h",
        leader=COMPUTER,
        dropped="odd",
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
)

# Each lesson opens on the position of its name, and has a picture as in `terms/meanings.py`.
LESSONS = {
    "match": "5d > 5h",
    "run": "3h > 3s 4c 5d",
    "este": "4h > 4s",
    "mesa": "6s > 6h 7c",
    "calls": "7d 7c 2h",
    "count": "",
    "safe": "7s 7d 7h 7c",
}


def lesson_of(position: Position) -> str:
    return position.name.partition("_")[0]
