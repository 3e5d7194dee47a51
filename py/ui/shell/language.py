"""The page's languages. A key is the shell's or the menu's, or begins with its folder's name."""

import json
import pkgutil
from functools import cache, partial
from typing import Any

from ronda import rules
from ui.kit.nodes import Node, el
from ui.kit.words import Message, Value, Words

LANGUAGES = ("ary", "en", "fr")
DEFAULT_LANGUAGE = LANGUAGES[0]

# Placeholders that any message may use, so that no language states a rule's number itself.
POINTS = {
    "este_points": rules.ESTE_POINTS,
    "mesa_points": rules.MESA_POINTS,
    "card_points": rules.CARD_POINTS,
    "ronda_points": rules.CALL_POINTS["ronda"],
    "tringla_points": rules.CALL_POINTS["tringla"],
}
NUMBERS = {"free_cards": rules.CARDS_WITHOUT_POINTS}
# The words that a message may put in [brackets], in any form that holds their `word.` message.
TERMS = ("run", "este", "mesa", "ronda", "tringla")
_SHELL_FOLDERS = ("error", "question", "reasons", "terms")
# The first screen needs both, so a key may be in either.
_FIRST_FOLDERS = ("shell", "shell/menu")


@cache
def words_for(language: str) -> Words:
    return Words(partial(_message, language), partial(_rule, language), partial(_term, language))


def fixed(tag: str, key: str, **attributes: Any) -> Node:
    """An element whose words `js/form.js` fills in, so that they show before Python arrives.

    A setting's name in braces stands for its value, as in `menu.sound_{sound}`.
    """
    return el(tag, data_text=key, **attributes)


def _message(language: str, key: str) -> Message:
    for first in _FIRST_FOLDERS:
        if message := _messages(first, language).get(key):
            return message
    folder = key.partition(".")[0]
    layer = "shell" if folder in _SHELL_FOLDERS else "features"
    return _messages(f"{layer}/{folder}", language)[key]


@cache
def _messages(folder: str, language: str) -> dict[str, Message]:
    return dict(json.loads(pkgutil.get_data("ui", f"{folder}/locales/{language}.json") or b""))


@cache
def _term(language: str, word: str) -> Node:
    """Plain text, until `terms/buttons.py` finds that a button may stand there."""
    words = words_for(language)
    (term,) = (each for each in TERMS if words(f"word.{each}").lower() in word.lower())
    return el("span", word, data_word=term)


def _rule(language: str, name: str) -> Value:
    return NUMBERS.get(name) or words_for(language).rich("count.points", count=POINTS[name])
