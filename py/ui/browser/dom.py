"""Carries out patches on the page."""

from collections.abc import Iterable
from typing import Any, assert_never

import js

from ui.kit.patches import Append, Fill, Mark, Patch, Replace


def by_id(name: str) -> Any:
    return js.document.getElementById(name)


def apply(patches: Iterable[Patch]) -> None:
    find = js.document.querySelector
    for patch in patches:
        element = find(patch.selector)
        match patch:
            case Fill(_, markup):
                element.innerHTML = markup
            case Replace(_, markup):
                element.outerHTML = markup
            case Append(_, markup):
                element.insertAdjacentHTML("beforeend", markup)
            case Mark(_, name, None):
                element.removeAttribute(name)
            case Mark(_, name, value):
                element.setAttribute(name, value)
            case _:
                assert_never(patch)
