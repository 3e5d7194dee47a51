"""A match as a save or a file holds it: a record, with a few more keys."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ronda import record
from ronda.match import Match
from ronda.players import AIDS, Player
from ronda.record import Round
from ronda.slices import Work
from ui.shell.seats import Game, Seats

_RECORD_KEYS = ("version", "rules", "players", "leader", "rounds")
_ROUND_KEYS = ("deck", "moves")


class Claim(NamedTuple):
    """What a feature makes of a match that is its own."""

    kind: str  # it stands for the mode in the match's slot, and is worded as `KIND.slot`
    computer: Player | None = None


Claims = Callable[[Round, Seats, Mapping[str, Any]], Claim | None]


class Slot(NamedTuple):
    """A place on the shelf. A new match replaces the one in its slot, and no other."""

    kind: str  # the mode, unless a feature claims the match
    game: str


class FinishedRound(NamedTuple):
    round: Round
    seats: Seats
    aids: tuple[str, ...] = ()  # the help that it was played with
    number: int | None = None  # in the match that the tab holds. None for anybody else's round


class SavedMatch:
    def __init__(
        self, match: Match, seats: Seats, notes: Mapping[str, Any], claims: Claims, seed: int | None
    ) -> None:
        """`notes` are the keys that the shell does not know: a feature's, or a later release's."""
        if match.round.players > 2:
            seats = seats._replace(mode="local")
        claim = claims(match.rounds[0], seats, notes) or Claim(seats.mode)
        self.game = Game(match, seats, seed, claim.computer)
        self.slot = Slot(claim.kind, match.round.rules.name)
        self.notes = notes
        self.round_notes: dict[int, dict[str, Any]] = {}  # likewise, by the index of their round
        self.aided: dict[str, set[int]] = {aid: set() for aid in AIDS}  # the numbers of rounds

    def finished_round(self, number: int) -> FinishedRound:
        """The round of this number, counted from 1, with who played it and with what help."""
        aids = tuple(aid for aid in AIDS if number in self.aided[aid])
        return FinishedRound(self.game.match.rounds[number - 1], self.game.seats, aids, number)

    def to_json(self) -> str:
        save = self.game.match.to_record() | self.game.seats.written()
        save |= {aid: sorted(numbers) for aid, numbers in self.aided.items() if numbers}
        for index, notes in self.round_notes.items():
            save["rounds"][index] = save["rounds"][index] | notes
        return record.write(save | dict(self.notes))

    def to_file(self) -> str:
        """The save. One that is too large loses its spaces, so that it may still open again."""
        text = self.to_json()
        return record.compact(text) if len(text) > record.MAX_BYTES else text


def load(save: dict[str, Any], claims: Claims, seed: int | None) -> Work[SavedMatch]:
    seats = Seats.read(save)
    match = yield from Match.load(save)
    notes = _without(save, (*_RECORD_KEYS, *seats.written(), *AIDS))
    held = SavedMatch(match, seats, notes, claims, seed)
    for index, entry in enumerate(save["rounds"]):
        if round_notes := _without(entry, _ROUND_KEYS):
            held.round_notes[index] = round_notes
    for aid in AIDS:
        if isinstance(numbers := save.get(aid), list):
            held.aided[aid] = {number for number in numbers if type(number) is int}
    return held


def _without(fields: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in known}
