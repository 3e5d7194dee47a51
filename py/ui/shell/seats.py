"""Who sits in each seat. A match, its save and every table that shows it share this one value."""

from typing import Any, Literal, NamedTuple

from ronda import record
from ronda.cards import Card
from ronda.controller import Controller
from ronda.events import Events
from ronda.match import Match
from ronda.players import LEVELS, MODES, Computer, Person, Player
from ui.shell.beats import Beat, beats_of


class Seats(NamedTuple):
    mode: str
    level: str  # the computer's, if it plays
    names: tuple[str, ...] = ()  # by seat. A seat without one is "you", the computer or a number
    solo_seat: int = 0  # the person's, against the computer

    @staticmethod
    def read(save: dict[str, Any]) -> "Seats":
        mode, level = record.read_name(save, "mode", MODES), record.read_name(save, "level", LEVELS)
        return Seats(mode, level, _names(save.get("names")) if mode == "local" else ())

    def written(self) -> dict[str, Any]:
        """The keys of a save that `read` reads."""
        names = {"names": list(self.names)} if self.names else {}
        return {"mode": self.mode, "level": self.level, **names}

    @property
    def is_solo(self) -> bool:
        return self.mode == "solo"

    def is_person(self, seat: int) -> bool:
        return not self.is_solo or seat == self.solo_seat

    def fate(self, winner: int | None) -> Literal["won", "lost"] | None:
        """Of a solo game's person. None for a draw, and on a shared phone."""
        if winner is None or not self.is_solo:
            return None
        return "won" if self.is_person(winner) else "lost"

    def given_name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""


def _names(found: object) -> tuple[str, ...]:
    """They may come from anybody's file."""
    if not isinstance(found, list):
        return ()
    from ronda.link import as_name  # noqa: PLC0415 - not needed at start-up

    return tuple(as_name(name) if isinstance(name, str) else "" for name in found[:4])


class Game(Controller):
    """A match with somebody in each seat. `computer` stands in for the level's usual player."""

    def __init__(
        self, match: Match, seats: Seats, seed: int | None, computer: Player | None = None
    ) -> None:
        self.seats = seats
        self.beats: tuple[Beat, ...] = ()  # of the latest play, from the one that shows
        self.touches = 0  # of the phone, while its hand is covered
        self.was_left_alone = False  # since the last of those, or the last play
        computer = computer or Computer(seats.level)
        people = map(seats.is_person, range(match.round.players))
        super().__init__(match, [Person() if person else computer for person in people], seed)

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def is_held(self) -> bool:
        """Whether a picture of a deal's end shows, in place of the table as it stands."""
        return bool(self.beats and self.beats[0].is_held)

    @property
    def can_play(self) -> bool:
        return super().can_play and not self.is_held

    def cover(self) -> None:
        super().cover()
        self.was_left_alone = False

    def note_press(self) -> bool:
        """Any press ends a picture that lies beside a live hand. Returns whether it mattered."""
        if self.covered:
            self.touches += 1
            self.was_left_alone = False
            return True
        if self.beats and self.can_play:
            self.beats = ()
            return True
        return False

    def next_round(self) -> Events:
        return self._shown(super().next_round())

    def _play(self, card: Card) -> Events:
        return self._shown(super()._play(card))

    def _shown(self, events: Events) -> Events:
        if events:
            self.beats = beats_of(self.view)
        return events
