"""A challenge's name, the link that its save answers, and a round as a link."""

# Links are not needed at start-up.
# ruff: noqa: PLC0415

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from ronda.errors import BadRecord
from ronda.record import Round
from ui.shell.match.keys import key_of
from ui.shell.match.saved import FinishedRound

if TYPE_CHECKING:
    from ronda.link import Shared

# The kind of a match that began from a link or as a rematch, and its key in the save.
KIND = "challenge"
TWO_PEOPLE = "local"  # stands for the level in the name of a round that has none


def name_in(link: str) -> str:
    """The name of a link's board: its level, leader and deck. Nothing is replayed."""
    found = re.match(r"#round=3-(\w+)-(\w+)(-[01]-\w{40})-", link)
    if not found:
        return ""
    mode, level, cards = found.groups()
    return (TWO_PEOPLE if mode == TWO_PEOPLE else level) + cards


def name_of(dealt: Round, level: str | None) -> str:
    from ronda.link import Shared, to_fragment

    return name_in(to_fragment(Shared(dealt.up_to(0), level)))


def save_key(name: str) -> str:
    return key_of(KIND, name)


def name_of_save(key: str) -> str:
    return key.removeprefix(save_key(""))


def challenge_in(notes: Mapping[str, Any], dealt: Round, level: str) -> "Shared | None":
    """The friend's game that a save answers. A link to other cards or another level is ignored."""
    fragment = notes.get(KIND)
    game = read_link(fragment) if isinstance(fragment, str) else None
    if game and game.level == level and game.round.same_cards(dealt):
        return game._replace(answers=None)
    return None


def shared(played: FinishedRound) -> "Shared":
    from ronda.link import Shared

    if not played.seats.is_solo:
        return Shared(played.round, aids=played.aids)
    level = played.seats.level
    answers = challenge_in(played.match.notes, played.round, level) if played.match else None
    return Shared(played.round, level, "", played.aids, answers)


@cache
def read_link(fragment: str) -> "Shared | None":
    """None for a bad one. Cached, since it replays a round and the table asks at every play."""
    from ronda.link import from_fragment

    try:
        return from_fragment(fragment)
    except BadRecord:
        return None
