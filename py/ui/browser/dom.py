"""Brings the DOM in line with nodes. Elements are reused, so focus and taps survive a redraw."""

from collections.abc import Sequence
from typing import Any

import js

from ui.nodes import Child, Node


class Mounted:
    """A DOM node, with the value that it shows now."""

    def __init__(self, element: Any, shown: Child | None = None) -> None:
        self.element = element
        self._shown = shown
        self._children: dict[object, Mounted] = {}

    def fill(self, children: Sequence[Child]) -> None:
        wanted = {_key(child, index): child for index, child in enumerate(children)}
        for key in self._children.keys() - wanted.keys():
            self._children.pop(key).element.remove()

        unplaced = self._children
        self._children = {}
        for key, child in wanted.items():
            next_in_dom = next(iter(unplaced.values()), None)
            mounted = unplaced.pop(key, None) or _create(child)
            mounted._update(child)
            if next_in_dom is None:
                self.element.append(mounted.element)
            elif mounted is not next_in_dom:
                next_in_dom.element.before(mounted.element)
            self._children[key] = mounted

    def _update(self, child: Child) -> None:
        if child == self._shown:
            return
        if isinstance(child, str):
            self.element.data = child
        else:
            before = self._shown.attributes if isinstance(self._shown, Node) else {}
            for name in before.keys() - child.attributes.keys():
                self.element.removeAttribute(name)
            for name, value in child.attributes.items():
                if before.get(name) != value:
                    self.element.setAttribute(name, value)
            self.fill(child.children)
        self._shown = child


def _key(child: Child, index: int) -> object:
    if isinstance(child, str):
        return index
    return child.tag, child.attributes.get("id") or child.attributes.get("data-card") or index


def _create(child: Child) -> Mounted:
    if isinstance(child, str):
        return Mounted(js.document.createTextNode(child), child)
    return Mounted(js.document.createElement(child.tag))


def by_id(name: str) -> Any:
    return js.document.getElementById(name)
