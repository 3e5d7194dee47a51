"""A finished Classic round as a URL fragment: `#round=2-MODE-LEVEL-LEADER-DECK-MOVES`.

Each card is one letter, so that a link is short and survives any messaging app.
"""

import re
from typing import NamedTuple

from ronda.cards import DECK
from ronda.errors import BadRecord, quoted
from ronda.players import HARD, LEVELS, MODES
from ronda.record import Round
from ronda.rules import CLASSIC

VERSION = 2
_LETTERS = "ABCDEFGHIJKLMNOPQRSTabcdefghijklmnopqrst"
_LETTER_OF = dict(zip(DECK, _LETTERS, strict=True))
_CARD_OF = dict(zip(_LETTERS, DECK, strict=True))
_TERMS = {1: "()()", 2: f"({'|'.join(MODES)})-({'|'.join(LEVELS)})-"}
_LONGEST = 1000


class Shared(NamedTuple):
    """A round, and the computer's level if a person played it solo."""

    round: Round
    level: str | None = None


def to_fragment(shared: Shared) -> str:
    played, level = shared
    terms = f"solo-{level}" if level else f"local-{HARD}"
    deck, moves = ("".join(map(_LETTER_OF.__getitem__, c)) for c in (played.deck, played.moves))
    return f"#round={VERSION}-{terms}-{played.leader}-{deck}-{moves}"


def from_fragment(fragment: str) -> Shared | None:
    """None if it is no link to a round. Whatever follows a complete link is not part of it."""
    text = _as_sent(fragment[:_LONGEST])
    if text != "#round" and not text.startswith("#round="):
        return None
    number, _, rest = text.removeprefix("#round=").partition("-")
    version = int(number) if re.fullmatch(r"[1-9][0-9]{0,5}", number) else 0
    if version > VERSION:
        raise BadRecord("newer", version)
    parts = version and re.match(_TERMS[version] + "([01])-([A-Ta-t]{40})-([A-Ta-t]{36})", rest)
    if not parts:
        raise BadRecord("link", quoted(fragment))
    mode, level, leader, *letters = parts.groups()
    deck, moves = (tuple(map(_CARD_OF.__getitem__, each)) for each in letters)
    played = Round(CLASSIC, 2, int(leader), deck, moves)
    played.check_deck()
    list(played.states())
    return Shared(played, level if mode == "solo" else None)


def _as_sent(fragment: str) -> str:
    """Chat apps escape punctuation, at times twice, and slip in invisible characters."""
    text = re.sub(r"%(?:25)*([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), fragment)
    return text.encode("ascii", "ignore").decode()
