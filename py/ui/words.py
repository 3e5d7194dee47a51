"""One language's messages. A key is in `locales/`, or in that of the folder it begins with."""

import json
import pkgutil
import re
from functools import cache

from ui.nodes import Child, el, read_aloud

DEFAULT_LANGUAGE = "ary"

Message = str | dict[str, str]
Value = Child | int | list[Child]


class Words:
    """A message with forms picks "you", else the range that holds `count`, else "other"."""

    def __init__(self, language: str) -> None:
        self.language = language

    def rich(self, key: str, you: bool = False, **values: Value) -> list[Child]:
        """The message, with each value isolated so that right-to-left text keeps its order."""
        children: list[Child] = []
        for index, part in enumerate(_parts(self._form(key, you, values.get("count")))):
            if index % 2:
                children += _isolated(values[part])
            elif part:
                children.append(part)
        return children

    def __call__(self, key: str, you: bool = False, **values: Value) -> str:
        return read_aloud(self.rich(key, you, **values))

    def _form(self, key: str, you: bool, count: object) -> str:
        message = _messages("", self.language).get(key)
        message = message or _messages(f"{key.partition('.')[0]}/", self.language)[key]
        if isinstance(message, str):
            return message
        if you and "you" in message:
            return message["you"]
        for counts, form in message.items():
            low, _, high = counts.partition("-")
            if isinstance(count, int) and low.isdigit() and int(low) <= count <= int(high or low):
                return form
        return message["other"]


@cache
def words_for(language: str) -> Words:
    return Words(language)


@cache
def _messages(folder: str, language: str) -> dict[str, Message]:
    found: dict[str, Message] = json.loads(
        pkgutil.get_data("ui", f"{folder}locales/{language}.json") or b""
    )
    return found


def number(text: object) -> Child:
    """Keeps "2/6" and "+1" in order inside right-to-left text."""
    return el("bdi", str(text), dir="ltr")


def _isolated(value: Value) -> list[Child]:
    if isinstance(value, list):
        return value
    if isinstance(value, int):
        return [number(value)]
    return [el("bdi", value) if isinstance(value, str) else value]


@cache
def _parts(form: str) -> list[str]:
    return re.split(r"\{(\w+)\}", form)
