"""The two games, as two values of one type. The engine never asks for a game's name."""

from typing import Literal, NamedTuple

from ronda.cards import RANKS, Card, Cards

HAND_SIZE = 3
TABLE_SIZE = 4
CARDS_WITHOUT_POINTS = 20
CARD_POINTS = 1  # for each captured card above those
ESTE_POINTS = 1
MESA_POINTS = 1

Call = Literal["ronda", "tringla"]
CALL_OF_COPIES: dict[int, Call] = {2: "ronda", 3: "tringla"}
CALL_POINTS: dict[Call, int] = {"ronda": 1, "tringla": 5}


class Rules(NamedTuple):
    name: str
    player_counts: tuple[int, ...]
    deals: int
    distinct_table: bool
    lead_alternates: bool
    runs: bool
    points: bool  # calls, Este, Mesa and cards above 20
    last_capturer_sweeps: bool  # otherwise the seat with most captures does
    draws: bool  # otherwise a tie goes to the lowest seat

    def opening_table(self, deck: Cards, players: int) -> Cards:
        return deck[players * HAND_SIZE :][:TABLE_SIZE]

    def can_open(self, deck: Cards, players: int) -> bool:
        ranks = {card.rank for card in self.opening_table(deck, players)}
        return not self.distinct_table or len(ranks) == TABLE_SIZE

    def leader_of(self, round_index: int, first_leader: int, players: int) -> int:
        return (first_leader + round_index) % players if self.lead_alternates else first_leader

    def leaders(self, players: int) -> range:
        """The seats that may lead a match's first round."""
        return range(players if self.lead_alternates else 1)

    def capture(self, table: Cards, card: Card) -> Cards:
        """The table cards that `card` takes, from its own rank upward."""
        taken: list[Card] = []
        for rank in RANKS[RANKS.index(card.rank) :] if self.runs else (card.rank,):
            matches = [other for other in table if other.rank == rank]
            if not matches:
                break
            taken += matches
        return tuple(taken)


QUICK = Rules(
    name="quick",
    player_counts=(2, 4),
    deals=1,
    distinct_table=False,
    lead_alternates=False,
    runs=False,
    points=False,
    last_capturer_sweeps=False,
    draws=False,
)
CLASSIC = Rules(
    name="classic",
    player_counts=(2,),
    deals=6,
    distinct_table=True,
    lead_alternates=True,
    runs=True,
    points=True,
    last_capturer_sweeps=True,
    draws=True,
)
GAMES = {rules.name: rules for rules in (QUICK, CLASSIC)}
