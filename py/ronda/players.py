"""Who sits in a seat. A match, a practice and a challenge differ only in this and the start."""

from dataclasses import dataclass

from ronda.cards import Card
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
    """The computer, repeating its replies of an earlier play of the same cards."""

    script: Round
    level: str  # at which it plays on

    def reply(self, played: Round) -> Card | None:
        """None once the script has run out or the round has left it. Suits never matter."""
        ranks, scripted = ([card.rank for card in each.moves] for each in (played, self.script))
        done = len(ranks)
        follows = self.script.same_cards(played) and ranks == scripted[:done] != scripted
        return self.script.moves[done] if follows else None


Player = Person | Computer | Scripted
