"""Carries out patches on the page."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import Any, assert_never

import js

from ui.kit.patches import Append, Fill, Mark, Patch, Replace


def by_id(name: str) -> Any:
    return js.document.getElementById(name)


def apply(patches: Iterable[Patch]) -> None:
    # Each look-up makes a proxy, which costs more than the edit, so each is made only once.
    find, methods, unbound = js.document.querySelector, js.Element.prototype, js.Function.call.bind
    set_attribute, remove_attribute = map(unbound, (methods.setAttribute, methods.removeAttribute))
    for selector, edits in groupby(patches, attrgetter("selector")):
        element = find(selector)
        for patch in edits:
            match patch:
                case Mark(_, name, None):
                    remove_attribute(element, name)
                case Mark(_, "value", value) if element.matches("[type=range]"):
                    # Once a slider has been dragged, its attribute no longer moves it.
                    element.value = element.defaultValue = value
                case Mark(_, name, value):
                    set_attribute(element, name, value)
                case Fill(_, markup):
                    element.innerHTML = markup
                case Replace(_, markup):
                    element.outerHTML = markup
                case Append(_, markup):
                    element.insertAdjacentHTML("beforeend", markup)
                case _:
                    assert_never(patch)
