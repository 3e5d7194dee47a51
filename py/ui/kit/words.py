"""One language's messages, with their placeholders filled."""

import re
from collections.abc import Callable, Iterable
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
        for name, word, text in _parts(self._form(key, who, values.get("count"))):
            if name:
                children += _isolated(values[name] if name in values else self._constant(name))
            elif word:
                children.append(self._marked(word))
            elif children:
                children += _followed_by(children.pop(), text)
            else:
                children.append(text)
        return children

    def __call__(self, key: str, who: str = "", /, **values: Value) -> str:
        if who or values:
            return read_aloud(self.rich(key, who, **values))
        if key not in self._plain:
            self._plain[key] = read_aloud(self.rich(key))
        return self._plain[key]

    def listed(self, texts: Iterable[str]) -> str:
        return self("list.separator").join(texts)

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
    tied, rest = el("span.unbroken", last, mark[0]), text[mark.end() :]
    return [tied, rest] if rest else [tied]


@cache
def _parts(form: str) -> list[tuple[str, str, str]]:
    """Each part is one of three: a {placeholder}, a [word] or plain text."""
    return re.findall(r"\{(\w+)\}|\[(.+?)\]|([^{\[]+)", form)


def with_halves(value: float) -> str:
    """A positive multiple of a half, as "½", "2" or "2½"."""
    whole, half = divmod(int(2 * value), 2)
    return f"{whole or ''}{'½' * half}"
