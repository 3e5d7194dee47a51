"""The link that a saved match answers, and its rounds as links."""

# Links are not needed at start-up.
# ruff: noqa: PLC0415

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ronda.errors import BadRecord
from ronda.record import Round
from ui.shell.match.saved import FinishedRound

if TYPE_CHECKING:
    from ronda.link import Shared

# The slot of a match that began from a link or as a rematch, and its key in the save.
KIND = "challenge"


def challenge_in(notes: Mapping[str, Any], first_round: Round) -> "Shared | None":
    """The friend's game that a save's first round answers. A link that does not fit is ignored."""
    fragment = notes.get(KIND)
    game = read_link(fragment) if isinstance(fragment, str) else None
    if game and game.level and game.round.same_cards(first_round):
        return game._replace(answers=None)
    return None


def shared(played: FinishedRound, notes: Mapping[str, Any]) -> "Shared":
    """A round of the match whose save has these notes."""
    from ronda.link import Shared

    level = played.seats.level if played.seats.is_solo else None
    challenge = challenge_in(notes, played.round) if played.number == 1 else None
    answers = challenge if challenge and challenge.level == level else None
    return Shared(played.round, level, "", played.aids, answers)


@lru_cache(maxsize=4)
def read_link(fragment: str) -> "Shared | None":
    """None for a bad one. Cached, since it replays a round and the table asks at every play."""
    from ronda.link import from_fragment

    try:
        return from_fragment(fragment)
    except BadRecord:
        return None
