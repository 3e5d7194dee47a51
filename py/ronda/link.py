"""A finished Classic round as a URL fragment. docs/formats.md has the layout of each version.

Only letters, digits and hyphens follow `#round=`, so that a link survives any messaging app.
"""

import re
import string
import zlib
from typing import NamedTuple

from ronda.cards import DECK, Cards
from ronda.characters import JOINERS, whole_characters
from ronda.errors import BadRecord, quoted
from ronda.players import AIDS, HARD, LEVELS, MODES
from ronda.record import Round
from ronda.rules import CLASSIC, HAND_SIZE

VERSION = 3
NAME_LETTERS = 24
NAME_BYTES = 48  # of UTF-8, which is what a link's length depends on

_LETTERS = "ABCDEFGHIJKLMNOPQRSTabcdefghijklmnopqrst"
_LETTER_OF = dict(zip(DECK, _LETTERS, strict=True))
_CARD_OF = dict(zip(_LETTERS, DECK, strict=True))
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_MOVES = 36
_LONGEST = 2000

_MODE, _LEVEL = "|".join(MODES), "|".join(LEVELS)
_DEAL = "(?P<leader>[01])-(?P<deck>[A-Ta-t]{40})"
_GAME = "[0-9A-Za-z]{1,80}"
_LAYOUTS = {
    1: f"{_DEAL}-(?P<moves>[A-Ta-t]{{36}})",
    2: f"(?P<mode>{_MODE})-(?P<level>{_LEVEL})-{_DEAL}-(?P<moves>[A-Ta-t]{{36}})",
    3: f"(?P<checked>(?P<mode>{_MODE}|(?P<reply>reply))-(?P<level>{_LEVEL})-{_DEAL}"
    f"-(?P<games>{_GAME}(?(reply)-{_GAME})))-(?P<check>[0-9a-f]{{8}})",
}


class Shared(NamedTuple):
    """A round, as its sender played it."""

    round: Round
    level: str | None = None  # the computer's, if a person played it solo
    name: str = ""
    aids: tuple[str, ...] = ()  # in the order of AIDS
    answers: "Shared | None" = None  # the challenge, if this is the reply to one


def as_name(text: str) -> str:
    """One short line of whole characters, none of which could hide or turn the words around it."""
    line = _plain_line(text)
    within_limits = line[:NAME_LETTERS].encode()[:NAME_BYTES].decode(errors="ignore")
    return whole_characters(line, len(within_limits)).rstrip(f" {JOINERS}")


def name_fits(typed: str) -> bool:
    """Whether `as_name` cuts nothing off for length. Spare spaces take no room."""
    return as_name(typed) == _plain_line(typed)


def _plain_line(text: str) -> str:
    spaced = re.sub(r"\s", " ", text)
    plain = "".join(letter for letter in spaced if letter.isprintable() or letter in JOINERS)
    return " ".join(plain.split()).strip(f" {JOINERS}")


def to_fragment(shared: Shared) -> str:
    played, challenge = shared.round, shared.answers
    mode = "reply" if challenge else "solo" if shared.level else "local"
    deck = "".join(_LETTER_OF[card] for card in played.deck)
    games = (_packed(game) for game in (challenge, shared) if game)
    text = "-".join([mode, shared.level or HARD, str(played.leader), deck, *games])
    return f"#round={VERSION}-{text}-{_checksum(text)}"


def from_fragment(fragment: str) -> Shared | None:
    """None if it is no link to a round. Whatever follows a complete link is not part of it."""
    text = _as_sent(fragment[:_LONGEST])
    if text != "#round" and not text.startswith("#round="):
        return None
    number, _, rest = text.removeprefix("#round=").partition("-")
    version = int(number) if re.fullmatch(r"[1-9][0-9]{0,5}", number) else 0
    if version > VERSION:
        raise BadRecord("newer", version)
    found = version and re.match(_LAYOUTS[version], rest)
    if not found:
        raise BadRecord("link", quoted(fragment))
    parts = {"mode": "local"} | found.groupdict()
    if "check" in parts and parts["check"] != _checksum(parts["checked"]):
        raise BadRecord("link_altered")

    dealt = Round(CLASSIC, 2, int(parts["leader"]), _cards(parts["deck"]))
    dealt.check_deck()
    level = None if parts["mode"] == "local" else parts["level"]
    if "moves" in parts:
        return Shared(_played(dealt, _cards(parts["moves"])), level)
    *challenge, shared = (_unpacked(game, dealt, level) for game in parts["games"].split("-"))
    return shared._replace(answers=challenge[0]) if challenge else shared


def _packed(game: Shared) -> str:
    """One number: the name, a bit for each aid, and each move's place in the hand as dealt."""
    number = int.from_bytes(as_name(game.name).encode())
    for aid in AIDS:
        number = 2 * number + (aid in game.aids)
    for move, card in enumerate(game.round.moves):
        number = HAND_SIZE * number + _hand_at(game.round, move).index(card)
    digits = ""
    while number or not digits:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _unpacked(digits: str, dealt: Round, level: str | None) -> Shared:
    number = 0
    for digit in digits:
        number = len(_DIGITS) * number + _DIGITS.index(digit)
    moves: Cards = ()
    for move in reversed(range(_MOVES)):
        number, place = divmod(number, HAND_SIZE)
        moves = (_hand_at(dealt, move)[place], *moves)
    aids: tuple[str, ...] = ()
    for aid in reversed(AIDS):
        number, was_had = divmod(number, 2)
        aids = (aid, *aids) if was_had else aids
    name = number.to_bytes((number.bit_length() + 7) // 8).decode(errors="replace")
    return Shared(_played(dealt, moves), level, as_name(name), aids)


def _hand_at(dealt: Round, move: int) -> Cards:
    """The hand, as it was dealt, that plays this move. Moves count from 0."""
    return dealt.dealt(move // (2 * HAND_SIZE) + 1, (dealt.leader + move) % 2)


def _played(dealt: Round, moves: Cards) -> Round:
    """Replayed, so that a move against the rules is refused."""
    played = dealt._replace(moves=moves)
    list(played.states())
    return played


def _cards(letters: str) -> Cards:
    return tuple(_CARD_OF[letter] for letter in letters)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _as_sent(fragment: str) -> str:
    """Chat apps escape punctuation, at times twice, break lines and add invisible characters."""
    text = re.sub(r"%(?:25)*([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), fragment)
    return re.sub(r" *[\r\n][\s>]*", "", text).encode("ascii", "ignore").decode()
