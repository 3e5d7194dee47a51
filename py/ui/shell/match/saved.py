"""A match as a save or a file holds it: a record with a few more keys, its terms."""

import contextlib
from typing import TYPE_CHECKING, Any, NamedTuple

from ronda import record
from ronda.controller import Controller
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.players import AIDS, LEVELS, MODES, Computer, Person, Player, Scripted
from ronda.slices import Work

if TYPE_CHECKING:
    from ronda.link import Shared

KINDS = (*MODES, "challenge")  # the browser keeps one match of each


class Terms(NamedTuple):
    mode: str
    level: str
    challenge: "Shared | None" = None  # a friend's play of the first round
    invited: bool = False  # it began from a link or as a rematch, with or without a score to beat

    @property
    def kind(self) -> str:
        return "challenge" if self.invited else self.mode

    def players(self, count: int) -> tuple[Player, ...]:
        if self.mode == "local":
            return (Person(),) * count
        if self.challenge:
            return Person(), Scripted(self.challenge.round, self.level)
        return Person(), Computer(self.level)


class SavedMatch:
    def __init__(self, match: Match, terms: Terms, seed: int | None) -> None:
        count = match.round.players
        self.terms = terms if count == 2 else Terms("local", terms.level)
        self.game = Controller(match, self.terms.players(count), seed)
        self.aided: dict[str, set[int]] = {aid: set() for aid in AIDS}  # the numbers of rounds

    def shared(self, number: int) -> "Shared":
        """A finished round, counted from 1."""
        from ronda.link import Shared  # noqa: PLC0415 - not needed at start-up

        aids = tuple(aid for aid in AIDS if number in self.aided[aid])
        level, challenge = self.game.level, self.terms.challenge
        answers = challenge if number == 1 and challenge and challenge.level == level else None
        return Shared(self.game.match.rounds[number - 1], level, "", aids, answers)

    def to_json(self) -> str:
        notes: dict[str, Any] = {"mode": self.terms.mode, "level": self.terms.level}
        notes |= {aid: sorted(numbers) for aid, numbers in self.aided.items() if numbers}
        if self.terms.challenge:
            from ronda.link import to_fragment  # noqa: PLC0415 - not needed at start-up

            notes["challenge"] = to_fragment(self.terms.challenge)
        elif self.terms.invited:
            notes["challenge"] = True
        return record.write(self.game.match.to_record() | notes)


def read(text: str | bytes, seed: int | None, **defaults: str) -> Work[SavedMatch | BadRecord]:
    """`defaults` are for a plain record, which names no mode or level."""
    try:
        return (yield from load(defaults | record.parse(text), seed))
    except BadRecord as error:
        return error


def load(parsed: dict[str, Any], seed: int | None) -> Work[SavedMatch]:
    mode = record.read_name(parsed, "mode", MODES)
    level = record.read_name(parsed, "level", LEVELS)
    match = yield from Match.load(parsed)
    link = parsed.get("challenge") if mode == "solo" else None
    challenge = _challenge(link, match)
    held = SavedMatch(match, Terms(mode, level, challenge, bool(challenge) or link is True), seed)
    for aid in AIDS:
        if isinstance(numbers := parsed.get(aid), list):
            held.aided[aid] = {number for number in numbers if type(number) is int}
    return held


def _challenge(fragment: object, match: Match) -> "Shared | None":
    """Like any unknown key, one that does not fit the match is ignored."""
    if isinstance(fragment, str):
        from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

        with contextlib.suppress(BadRecord):
            shared = from_fragment(fragment)
            if shared and shared.level and shared.round.same_cards(match.rounds[0]):
                return shared._replace(answers=None)
    return None
