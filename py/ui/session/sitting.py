"""A match with its terms, as a save or a file holds it: a record with a few more keys."""

import contextlib
from typing import TYPE_CHECKING, Any, NamedTuple

from ronda import record
from ronda.controller import LEVELS, MODES, Controller
from ronda.errors import BadRecord
from ronda.match import Match
from ronda.slices import Work

if TYPE_CHECKING:
    from ronda.link import Shared

_TERMS = {"mode": MODES, "level": LEVELS}


class Sitting(NamedTuple):
    game: Controller
    challenge: "Shared | None" = None  # a friend's play of the first round

    def shared(self, number: int) -> "Shared":
        """A finished round, counted from 1."""
        from ronda.link import Shared  # noqa: PLC0415 - not needed at start-up

        game = self.game
        return Shared(game.match.rounds[number - 1], None if game.person is None else game.level)

    def to_json(self) -> str:
        notes = {"mode": self.game.mode, "level": self.game.level}
        if self.challenge:
            from ronda.link import to_fragment  # noqa: PLC0415 - not needed at start-up

            notes["challenge"] = to_fragment(self.challenge)
        return self.game.match.to_json_with(notes)


def sitting(
    match: Match, mode: str, level: str, seed: int | None, challenge: "Shared | None" = None
) -> Sitting:
    script = challenge.round if challenge else None
    return Sitting(Controller(match, mode, level, seed, script=script), challenge)


def read(text: str | bytes, seed: int | None, **defaults: str) -> Work[Sitting | BadRecord]:
    """`defaults` are for a plain record, which names no mode or level."""
    try:
        parsed = record.parse(text)
        mode, level = (_term(parsed, key, defaults.get(key)) for key in _TERMS)
        match = yield from Match.load(parsed)
    except BadRecord as error:
        return error
    challenge = _challenge(parsed.get("challenge"), match) if mode == "solo" else None
    return sitting(match, mode, level, seed, challenge)


def _term(parsed: dict[str, Any], key: str, default: str | None) -> str:
    term = parsed[key] if parsed.get(key) in _TERMS[key] else default
    if not isinstance(term, str):
        raise record.wrong_field(parsed, key, " | ".join(_TERMS[key]))
    return term


def _challenge(fragment: object, match: Match) -> "Shared | None":
    """Like any unknown key, one that does not fit the match is ignored."""
    if isinstance(fragment, str):
        from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

        with contextlib.suppress(BadRecord):
            shared = from_fragment(fragment)
            if shared and shared.level and shared.round.same_cards(match.rounds[0]):
                return shared
    return None
