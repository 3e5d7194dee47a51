"""A match as a save or a file holds it: a record, with a few more keys."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ronda import record
from ronda.match import Match
from ronda.players import AIDS, Player
from ronda.record import Round
from ronda.slices import Work, finish
from ui.shell.match.keys import SPARE, key_for, key_of, naming
from ui.shell.seats import Game, Seats
from ui.shell.settings import Settings

_RECORD_KEYS = ("version", "rules", "players", "leader", "rounds")
_ROUND_KEYS = ("deck", "moves")


class Claim(NamedTuple):
    """What a feature makes of a single round that is its own."""

    kind: str  # worded as `KIND.kind`
    name: str  # tells it from the others of its kind
    computer: Player | None = None

    @property
    def key(self) -> str:
        return key_of(self.kind, self.name)


Claims = Callable[[Round, Seats, Mapping[str, Any]], Claim | None]


class FinishedRound(NamedTuple):
    round: Round
    seats: Seats
    aids: tuple[str, ...] = ()  # the help that it was played with
    number: int | None = None  # in its match. Both are None for anybody else's round
    match: "SavedMatch | None" = None


class SavedMatch:
    def __init__(
        self, match: Match, seats: Seats, notes: Mapping[str, Any], claims: Claims, seed: int | None
    ) -> None:
        """`notes` are the keys that the shell does not know: a feature's, or a later release's."""
        dealt = match.round
        if dealt.players > 2:
            seats = seats._replace(mode="local")
        settings = Settings(seats.mode, str(dealt.players), dealt.rules.name, seats.level)
        self.choices = naming(settings)
        self.claim = claims(dealt, seats, notes) if match.round_number == 1 else None
        self.key = self.claim.key if self.claim else key_for(settings)
        self.game = Game(match, seats, seed, self.claim.computer if self.claim else None)
        self.notes = notes
        self.round_notes: dict[int, dict[str, Any]] = {}  # likewise, by the index of their round
        self.aided: dict[str, set[int]] = {aid: set() for aid in AIDS}  # the numbers of rounds

    @property
    def is_untouched(self) -> bool:
        """Whether no person has played in it. The computer may have, if it leads."""
        first = self.game.match.rounds[0]
        return len(first.moves) <= (first.leader if self.game.seats.is_solo else 0)

    def aids_in(self, number: int) -> tuple[str, ...]:
        return tuple(aid for aid in AIDS if number in self.aided[aid])

    def finished_round(self, number: int) -> FinishedRound:
        """The round of this number, counted from 1, with who played it and with what help."""
        played = self.game.match.rounds[number - 1]
        return FinishedRound(played, self.game.seats, self.aids_in(number), number, self)

    def to_json(self) -> str:
        save = self.game.match.to_record() | self.game.seats.written()
        save |= {aid: sorted(numbers) for aid, numbers in self.aided.items() if numbers}
        for index, notes in self.round_notes.items():
            save["rounds"][index] = save["rounds"][index] | notes
        return record.write(
            save | {key: note for key, note in self.notes.items() if key not in save}
        )

    def to_file(self) -> str:
        """The save. One that is too large loses its spaces, so that it may still open again."""
        text = self.to_json()
        return record.compact(text) if len(text) > record.MAX_BYTES else text


def load(save: dict[str, Any], claims: Claims, seed: int | None) -> Work[SavedMatch]:
    seats = Seats.read(save)
    match = yield from Match.load(save)
    notes = _without(save, (*_RECORD_KEYS, *seats.written(), *AIDS))
    loaded = SavedMatch(match, seats, notes, claims, seed)
    for index, entry in enumerate(save["rounds"]):
        if round_notes := _without(entry, _ROUND_KEYS):
            loaded.round_notes[index] = round_notes
    for aid in AIDS:
        if isinstance(numbers := save.get(aid), list):
            loaded.aided[aid] = {number for number in numbers if type(number) is int}
    return loaded


def key_in(save: dict[str, Any], claims: Claims) -> str:
    """From its first round alone. A claimed round that went on for more has no key of its own."""
    rounds = save.get("rounds")
    first = rounds[:1] if isinstance(rounds, list) else rounds
    opening = finish(load(save | {"rounds": first}, claims, None))
    return key_of(SPARE) if opening.claim and first != rounds else opening.key


def _without(fields: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in known}
