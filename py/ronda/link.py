"""A finished Classic round as a URL fragment: `#round=VERSION-LEADER-DECK-MOVES`.

Each card is one letter, so that a link is short and survives any messaging app.
"""

import re

from ronda import record
from ronda.cards import DECK
from ronda.errors import BadRecord, quoted
from ronda.record import Round
from ronda.rules import CLASSIC

PREFIX = "#round="
VERSION = "1"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTabcdefghijklmnopqrst"
_LETTER_OF = dict(zip(DECK, _LETTERS, strict=True))
_CARD_OF = dict(zip(_LETTERS, DECK, strict=True))


def to_fragment(played: Round) -> str:
    deck, moves = ("".join(map(_LETTER_OF.__getitem__, c)) for c in (played.deck, played.moves))
    return f"{PREFIX}{VERSION}-{played.leader}-{deck}-{moves}"


def from_fragment(fragment: str) -> Round:
    record.check_size(len(fragment))
    version, _, rest = fragment.removeprefix(PREFIX).partition("-")
    if re.fullmatch(r"[1-9][0-9]{0,5}", version) and version != VERSION:
        raise BadRecord("newer", version)
    # A link at the end of a sentence often picks up its punctuation.
    parts = re.fullmatch(r"([01])-([A-Ta-t]{40})-([A-Ta-t]{36})[.,!)]*", rest)
    if version != VERSION or not parts:
        raise BadRecord("link", quoted(fragment))
    deck, moves = (tuple(_CARD_OF[letter] for letter in parts[group]) for group in (2, 3))
    played = Round(CLASSIC, 2, int(parts[1]), deck, moves)
    played.check_deck()
    list(played.states())
    return played
