"""Who sits in a seat. A match, a practice and a challenge differ only in this and the start."""

from dataclasses import dataclass

from ronda.cards import Card
from ronda.position import position_of
from ronda.record import Round

MODES = ("solo", "local")
EASY, MEDIUM, HARD = "greedy", "counter", "expert"
LEVELS = (EASY, MEDIUM, HARD)
# The help that a person may have had in a round: a hint, or a look at its cards beforehand.
HINTED, SEEN = AIDS = ("hinted", "seen")


@dataclass(frozen=True)
class Person:
    pass


@dataclass(frozen=True)
class Computer:
    level: str


@dataclass(frozen=True)
class Scripted:
    """The computer of an earlier game, the same for everyone who plays that game's cards."""

    script: Round  # which may be unfinished
    level: str  # at which it plays wherever the script has no reply

    def reply(self, played: Round) -> Card | None:
        """A card of the rank that the script played in this position, if it was ever there."""
        done = len(played.moves)
        if not self.script.same_cards(played) or done >= len(self.script.moves):
            return None
        now, then = played.last_state(), self.script.up_to(done).last_state()
        if now.turn is None or position_of(now) != position_of(then):
            return None
        scripted, hand = self.script.moves[done], now.hands[now.turn]
        if scripted in hand:
            return scripted
        return next(card for card in hand if card.rank == scripted.rank)


Player = Person | Computer | Scripted
