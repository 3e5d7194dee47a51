"""Markup as plain values. Text is always escaped, and never read as HTML."""

from collections.abc import Iterable
from typing import NamedTuple

from ui.kit.actions import Action

FIELDS = ("input", "select")


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "tuple[Node | str, ...]"
    on: Action | None = None  # what a press does, or a field's change. Such a node needs an id

    @property
    def id(self) -> str:
        return self.attributes.get("id", "")


Child = Node | str


def el(tag: str, *children: Child | None, on: Action | None = None, **attributes: object) -> Node:
    """`el("b.total", "7", aria_hidden="true")`. None and False leave a child or attribute out."""
    tag, _, classes = tag.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[name.replace("_", "-")] = "" if value is True else str(value)
    if tag == "button":
        written["type"] = "button"  # or else, inside a form, it would reload the page
    if on and tag not in FIELDS:
        written["data-on"] = ""
    return Node(tag, written, tuple(filter(None, children)), on)


def html(child: Child) -> str:
    if isinstance(child, str):
        return child.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    tag, attributes, children, _ = child
    written = "".join([f' {name}="{html(value)}"' for name, value in attributes.items()])
    end = "" if tag == "input" else f"</{tag}>"
    return f"<{tag}{written}>{''.join(map(html, children))}{end}"


def by_id(children: Iterable[Child]) -> dict[str, Node]:
    """Every node among or inside these that has an id. A labelled card or picture holds none."""
    found, waiting = {}, list(children)
    for child in waiting:
        if isinstance(child, str):
            continue
        attributes = child.attributes
        if "id" in attributes:
            found[attributes["id"]] = child
        if not is_one_piece(child):
            waiting += child.children
    return found


def is_one_piece(node: Node) -> bool:
    """Whether it is a button or a picture, inside which nothing else can be pressed."""
    return node.tag == "button" or node.attributes.get("role") == "img"


def read_aloud(children: Iterable[Child]) -> str:
    """The text that a screen reader finds in these nodes."""
    return "".join(map(_heard, children))


def _heard(child: Child) -> str:
    if isinstance(child, str):
        return child
    if "aria-hidden" in child.attributes:
        return ""
    return child.attributes.get("aria-label") or read_aloud(child.children)
