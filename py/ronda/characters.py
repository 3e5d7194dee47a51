"""Cutting text between visible characters, each of which may be several code points."""

import unicodedata

_JOINER = "\u200d"
JOINERS = f"\u200c{_JOINER}"  # invisible, but some scripts and emoji are spelled with them
_VIRAMA = 9  # the combining class of the marks that tie two consonants into one shape
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)  # two of these make a country's flag
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_HANGUL_ENDINGS = range(0x1160, 0x1200)  # the vowel and last consonant of a syllable


def whole_characters(text: str, most: int) -> str:
    """The longest start of the text, of at most so many code points, that splits no character."""
    end = min(most, len(text))
    while 0 < end < len(text) and _belongs_to(text[:end], text[end]):
        end -= 1
    return text[:end]


def _belongs_to(before: str, point: str) -> bool:
    """Whether this code point is part of the character that the text before it ends with."""
    if point == " ":
        return False
    if before[-1] == _JOINER or unicodedata.combining(before[-1]) == _VIRAMA:
        return True
    if ord(point) in _FLAG_LETTERS:
        return _ends_with_half_a_flag(before)
    is_mark = unicodedata.category(point).startswith("M")
    return is_mark or point in JOINERS or ord(point) in _SKIN_TONES or ord(point) in _HANGUL_ENDINGS


def _ends_with_half_a_flag(text: str) -> bool:
    is_half = False
    for point in text:
        is_half = ord(point) in _FLAG_LETTERS and not is_half
    return is_half
