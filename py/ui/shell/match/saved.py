"""A match as a save or a file holds it: a record with a few more keys, its terms."""

import contextlib
from typing import TYPE_CHECKING, NamedTuple

from ronda import record
from ronda.controller import Controller
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.players import LEVELS, MODES, Computer, Person, Player, Scripted
from ronda.slices import Work

if TYPE_CHECKING:
    from ronda.link import Shared


class Terms(NamedTuple):
    mode: str
    level: str
    challenge: "Shared | None" = None  # a friend's play of the first round

    def players(self, count: int) -> tuple[Player, ...]:
        if self.mode == "local":
            return (Person(),) * count
        if self.challenge:
            return Person(), Scripted(self.challenge.round, self.level)
        return Person(), Computer(self.level)


class SavedMatch:
    def __init__(self, match: Match, terms: Terms, seed: int | None) -> None:
        count = match.round.players
        self.terms = terms if count == 2 else terms._replace(mode="local")
        self.game = Controller(match, self.terms.players(count), seed)

    def shared(self, number: int) -> "Shared":
        """A finished round, counted from 1."""
        from ronda.link import Shared  # noqa: PLC0415 - not needed at start-up

        return Shared(self.game.match.rounds[number - 1], self.game.level)

    def to_json(self) -> str:
        notes = {"mode": self.terms.mode, "level": self.terms.level}
        if self.terms.challenge:
            from ronda.link import to_fragment  # noqa: PLC0415 - not needed at start-up

            notes["challenge"] = to_fragment(self.terms.challenge)
        return record.write(self.game.match.to_record() | notes)


def read(text: str | bytes, seed: int | None, **defaults: str) -> Work[SavedMatch | BadRecord]:
    """`defaults` are for a plain record, which names no mode or level."""
    try:
        parsed = record.parse(text)
        mode = record.read_name(defaults | parsed, "mode", MODES)
        level = record.read_name(defaults | parsed, "level", LEVELS)
        match = yield from Match.load(parsed)
    except BadRecord as error:
        return error
    challenge = _challenge(parsed.get("challenge"), match) if mode == "solo" else None
    return SavedMatch(match, Terms(mode, level, challenge), seed)


def _challenge(fragment: object, match: Match) -> "Shared | None":
    """Like any unknown key, one that does not fit the match is ignored."""
    if isinstance(fragment, str):
        from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

        with contextlib.suppress(BadRecord):
            shared = from_fragment(fragment)
            if shared and shared.level and shared.round.same_cards(match.rounds[0]):
                return shared
    return None
