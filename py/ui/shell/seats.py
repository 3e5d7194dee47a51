"""Who sits in each seat. A match, its save and every table that shows it share this one value."""

from typing import Any, NamedTuple

from ronda import record
from ronda.controller import Controller
from ronda.match import Match
from ronda.players import LEVELS, MODES, Computer, Person, Player


class Seats(NamedTuple):
    mode: str
    level: str  # the computer's, if it plays
    names: tuple[str, ...] = ()  # by seat. A seat without one is "you", the computer or a number
    solo_seat: int = 0  # the person's, against the computer

    @staticmethod
    def read(save: dict[str, Any]) -> "Seats":
        return Seats(record.read_name(save, "mode", MODES), record.read_name(save, "level", LEVELS))

    def written(self) -> dict[str, Any]:
        """The keys of a save that `read` reads."""
        return {"mode": self.mode, "level": self.level}

    @property
    def is_solo(self) -> bool:
        return self.mode == "solo"

    def is_person(self, seat: int) -> bool:
        return not self.is_solo or seat == self.solo_seat

    def given_name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""


class Game(Controller):
    """A match with somebody in each seat. `computer` stands in for the level's usual player."""

    def __init__(
        self, match: Match, seats: Seats, seed: int | None, computer: Player | None = None
    ) -> None:
        self.seats = seats
        computer = computer or Computer(seats.level)
        people = map(seats.is_person, range(match.round.players))
        super().__init__(match, [Person() if person else computer for person in people], seed)
