"""Markup as plain values. Text is always a text node, never parsed as HTML."""

from collections.abc import Iterable
from typing import NamedTuple


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "tuple[Node | str, ...]"


Child = Node | str


def el(tag: str, *children: Child | None, **attributes: object) -> Node:
    """`el("b.total", "7", aria_hidden="true")`. None and False leave a child or attribute out."""
    tag, _, classes = tag.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[name.replace("_", "-")] = "" if value is True else str(value)
    return Node(tag, written, tuple(filter(None, children)))


def read_aloud(children: Iterable[Child]) -> str:
    """The text that a screen reader finds in these nodes."""
    return "".join(
        child
        if isinstance(child, str)
        else child.attributes.get("aria-label") or read_aloud(child.children)
        for child in children
    )
