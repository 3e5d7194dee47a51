"""The edits that turn one piece of markup into another.

Each call into the browser is costly, so a new part goes over whole, as HTML. Parts with the same
tag and id stay in the page, and so do the focus and a finger that rests on them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ui.kit.nodes import Child, Node, html


class Fill(NamedTuple):
    selector: str
    markup: str


class Replace(NamedTuple):
    selector: str
    markup: str


class Append(NamedTuple):
    selector: str
    markup: str


class Mark(NamedTuple):
    selector: str
    attribute: str
    value: str | None


Patch = Fill | Replace | Append | Mark


def patches(selector: str, old: Sequence[Child], new: Sequence[Child]) -> Iterator[Patch]:
    """For the children of the element that `selector` finds."""
    before = [child for child in old if isinstance(child, Node)]
    after = [child for child in new if isinstance(child, Node)]
    if not (before and after) or len(before) < len(old) or len(after) < len(new):
        if old != new:
            yield Fill(selector, "".join(map(html, new)))
        return
    # Backwards, so that removing one leaves the places of the others as they were.
    for index in reversed(range(len(before))):
        if index >= len(after):
            yield Replace(f"{selector}>:nth-child({index + 1})", "")
        elif before[index] != after[index]:
            yield from _node(f"{selector}>:nth-child({index + 1})", before[index], after[index])
    if added := after[len(before) :]:
        yield Append(selector, "".join(map(html, added)))


def _node(selector: str, old: Node, new: Node) -> Iterator[Patch]:
    name = new.attributes.get("id")
    before, after = old.attributes, new.attributes
    is_same_kind = name or before.get("class") == after.get("class")
    if old.tag != new.tag or before.get("id") != name or not is_same_kind:
        yield Replace(selector, html(new))
        return
    if before != after:
        for attribute in {**before, **after}:
            if before.get(attribute) != after.get(attribute):
                yield Mark(selector, attribute, after.get(attribute))
    if old.children != new.children:
        yield from patches(selector, old.children, new.children)
