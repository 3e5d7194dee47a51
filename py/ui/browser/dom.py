"""Carries out patches on the page."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any, assert_never

import js

from ui.kit.patches import Append, Fill, Mark, Patch, Replace


def by_id(name: str) -> Any:
    return js.document.getElementById(name)


def apply(patches: Iterable[Patch]) -> None:
    find = js.document.querySelector
    for selector, edits in groupby(patches, attrgetter("selector")):
        element = find(selector)
        for patch in edits:
            match patch:
                case Mark(_, name, None):
                    _method("removeAttribute")(element, name)
                case Mark(_, name, value):
                    _method("setAttribute")(element, name, value)
                case Fill(_, markup):
                    element.innerHTML = markup
                case Replace(_, markup):
                    element.outerHTML = markup
                case Append(_, markup):
                    _method("insertAdjacentHTML")(element, "beforeend", markup)
                case _:
                    assert_never(patch)


@cache
def _method(name: str) -> Any:
    """Of every element. Asking each one for it makes a proxy, which costs more than the edit."""
    return js.Function.prototype.call.bind(getattr(js.Element.prototype, name))
