"""One language's messages. A key is in `locales/`, or in that of the folder it begins with."""

import json
import pkgutil
import re
from functools import cache

from ronda import rules
from ui.nodes import Child, el, read_aloud

LANGUAGES = ("ary", "en", "fr")
DEFAULT_LANGUAGE = LANGUAGES[0]

Message = str | dict[str, str]
Value = Child | int | list[Child]

# Placeholders that any message may use, so that no language states a rule's number itself.
POINTS = {
    "este_points": rules.ESTE_POINTS,
    "mesa_points": rules.MESA_POINTS,
    "card_points": rules.CARD_POINTS,
    "ronda_points": rules.CALL_POINTS["ronda"],
    "tringla_points": rules.CALL_POINTS["tringla"],
}
NUMBERS = {"free_cards": rules.CARDS_WITHOUT_POINTS}


class Words:
    """A message with forms picks `who`'s, else the range that holds `count`, else "other"."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._plain: dict[str, str] = {}

    def rich(self, key: str, who: str = "", /, **values: Value) -> list[Child]:
        """The message, with each value isolated so that right-to-left text keeps its order."""
        children: list[Child] = []
        for index, part in enumerate(_parts(self._form(key, who, values.get("count")))):
            if index % 2:
                children += _isolated(values[part] if part in values else self._rule(part))
            elif part:
                children.append(part)
        return children

    def __call__(self, key: str, who: str = "", /, **values: Value) -> str:
        if who or values:
            return read_aloud(self.rich(key, who, **values))
        if key not in self._plain:
            self._plain[key] = read_aloud(self.rich(key))
        return self._plain[key]

    def decimal(self, value: float) -> str:
        """To one decimal, which a whole number goes without."""
        return f"{round(value, 1):g}".replace(".", self("number.decimal"))

    def _rule(self, name: str) -> Value:
        return NUMBERS.get(name) or self.rich("count.points", count=POINTS[name])

    def _form(self, key: str, who: str, count: object) -> str:
        message = _messages("", self.language).get(key)
        message = message or _messages(f"{key.partition('.')[0]}/", self.language)[key]
        if isinstance(message, str):
            return message
        if who in message:
            return message[who]
        for counts, form in message.items():
            low, _, high = counts.partition("-")
            if isinstance(count, int) and low.isdigit() and int(low) <= count <= int(high or low):
                return form
        return message["other"]


@cache
def words_for(language: str) -> Words:
    return Words(language)


@cache
def number(text: object) -> Child:
    """Keeps "2/6" and "+1" in order inside right-to-left text."""
    return el("bdi", str(text), dir="ltr")


@cache
def _messages(folder: str, language: str) -> dict[str, Message]:
    found: dict[str, Message] = json.loads(
        pkgutil.get_data("ui", f"{folder}locales/{language}.json") or b""
    )
    return found


def _isolated(value: Value) -> list[Child]:
    if isinstance(value, list):
        return value
    if isinstance(value, int):
        return [number(value)]
    return [el("bdi", value) if isinstance(value, str) else value]


@cache
def _parts(form: str) -> list[str]:
    return re.split(r"\{(\w+)\}", form)
