"""One language's messages, with their placeholders filled."""

import re
from collections.abc import Callable
from functools import cache

from ui.kit.nodes import Child, el, read_aloud

Message = str | dict[str, str]
Value = Child | int | list[Child]

_PUNCTUATION = re.compile(r"\s?[,.:;!?،؟]")


class Words:
    """A message with forms picks `who`'s, else the range that holds `count`, else "other"."""

    def __init__(
        self,
        find: Callable[[str], Message],
        constant: Callable[[str], Value],
        marked: Callable[[str], Child],
    ) -> None:
        """`constant` fills placeholders that get no value, and `marked` draws a [word]."""
        self._find = find
        self._constant = constant
        self._marked = marked
        self._plain: dict[str, str] = {}

    def rich(self, key: str, who: str = "", /, **values: Value) -> list[Child]:
        """The message, with each value isolated so that right-to-left text keeps its order."""
        children: list[Child] = []
        for index, part in enumerate(_parts(self._form(key, who, values.get("count")))):
            if index % 3 == 1 and part:
                children += _isolated(values[part] if part in values else self._constant(part))
            elif index % 3 == 2 and part:
                children.append(self._marked(part))
            elif part:
                children[-1:] = _followed_by(children[-1], part) if children else [part]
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

    def _form(self, key: str, who: str, count: object) -> str:
        message = self._find(key)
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
def number(text: object) -> Child:
    """Keeps "2/6" and "+1" in order inside right-to-left text."""
    return el("bdi", str(text), dir="ltr")


def _isolated(value: Value) -> list[Child]:
    if isinstance(value, list):
        return value
    if isinstance(value, int):
        return [number(value)]
    return [el("bdi", value) if isinstance(value, str) else value]


def _followed_by(last: Child, text: str) -> list[Child]:
    """A line may break after a picture or a button, so its punctuation is tied to it."""
    mark = _PUNCTUATION.match(text)
    if not mark or isinstance(last, str) or last.tag == "bdi":
        return [last, text]
    return [el("span.unbroken", last, mark[0]), *filter(None, [text[mark.end() :]])]


@cache
def _parts(form: str) -> list[str]:
    """In threes: text, and then a placeholder or a marked word."""
    return re.split(r"\{(\w+)\}|\[(.+?)\]", form)
