"""Finds a match or a link among a chat's words, and undoes what the chat did to it."""

import re
from bisect import bisect_right
from itertools import accumulate

from ronda import link
from ronda.errors import BadRecord
from ronda.players import LEVELS, MODES
from ronda.record import STRING
from ronda.rules import GAMES

_UP_TO_A_BRACE = re.compile(rf'(?s)(?:{STRING}|[^{{}}"]++)*+([{{}}]?)')
# A brace and a first key, perhaps cut off. A smiley's brace has no key after it.
_OBJECT_START = re.compile(r'\{\s*+"[^"{]*+(?:"\s*+:|"?[^"{]*+\Z)')
# Soft hyphens, spaces of no width, and the marks that set the direction of writing.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_NO_BREAK_SPACE = "[\xa0\u2007\u202f]"
_LINE_BREAK = r"(?:\r\n|[\n\r\x85\u2028\u2029])(?:[ \t]*+>)*+"  # with the next line's quote marks
_CARD = "[0-9]{1,2}[shdc]"


def link_in(text: str) -> str | None:
    """The fragment of the link in a text that holds no match. A bad one raises BadRecord."""
    joined = "".join("".join(_lines(text)).split())
    start = re.search("(?:#|%23)round", joined)
    if not start or re.search('["“]version["”]', joined):
        return None
    return _checked(f"#round{joined[start.end() :]}")


def record_in(text: str) -> str:
    """The first record, or else text that `record.parse` refuses with the cause."""
    lines = _lines(text)
    text = "".join(lines)
    # Where the keys have straight quotes, a curly one is part of some value and must stay.
    if '"version"' not in text:
        text = re.sub("[“”]", '"', text)
    start, end = _span_of_record(text)
    breaks = [place - start for place in accumulate(map(len, lines))]

    def mended(found: re.Match[str]) -> str:
        string, is_key = found[1], found[2]
        is_broken = bisect_right(breaks, found.start()) != bisect_right(breaks, found.end(1) - 1)
        if is_key and is_broken and not string[1:-1].isalpha():
            raise BadRecord("wrapped")
        if is_key or not string.endswith('"'):
            return found[0]
        return _mended(string) if is_broken or string.startswith('"#round') else string

    is_record = '"version"' in text[start:end] and text[start:end].endswith("}")
    return re.sub(rf"({STRING})(\s*+:)?", mended, text[start:end]) if is_record else text[start:end]


def _lines(text: str) -> list[str]:
    """Blanks beside a line break may be the chat's, so they go with it."""
    plain = re.sub(_NO_BREAK_SPACE, " ", re.sub(_INVISIBLE, "", text))
    return [line.strip() for line in re.split(_LINE_BREAK, plain)]


def _mended(string: str) -> str:
    """A line break may or may not have stood for a space, so only some values can be told."""
    value = "".join(string[1:-1].split())
    if value.startswith("#round"):
        _checked(value)
    elif re.fullmatch(f"(?:{_CARD})*+", value):
        value = " ".join(re.findall(_CARD, value))
    elif value not in (*GAMES, *MODES, *LEVELS):
        raise BadRecord("wrapped")
    return f'"{value}"'


def _checked(fragment: str) -> str:
    if shared := link.from_fragment(fragment):
        return link.to_fragment(shared)
    raise BadRecord("link")


def _span_of_record(text: str) -> tuple[int, int]:
    span, end = (0, len(text)), 0
    while found := _OBJECT_START.search(text, end):
        end = _end_of_object(text, found.start())
        span = found.start(), end
        if '"version"' in text[found.start() : end]:
            break
    return span


def _end_of_object(text: str, start: int) -> int:
    """Just past the brace that closes the one at `start`, or the text's end if none does."""
    depth = 0
    for piece in _UP_TO_A_BRACE.finditer(text, start):
        depth += 1 if piece[1] == "{" else -1
        if depth == 0:
            return piece.end()
    return len(text)
