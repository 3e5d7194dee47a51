"""Draws each screen over the last: the markup, the form, the dialogs, and then the focus."""

from collections.abc import Callable, Iterator
from typing import Any

import js
from pyodide.ffi import to_js

from ui.browser import dom
from ui.browser.dom import by_id
from ui.kit.nodes import Node
from ui.kit.patches import Mark, Patch, patches
from ui.shell.faces import sprite
from ui.shell.screen import MENU, Screen


class Page:
    def __init__(self, built: Screen, form: Any) -> None:
        """`built` is what the build wrote. The focus stays wherever the player has put it."""
        self._shown = self._placed = built
        self._form = form
        self._pressed = False
        by_id("sprite").innerHTML = sprite()

    def draw(self, now: Screen, pressed: bool, by_tap: bool) -> None:
        before, self._shown = self._shown, now
        for name in before.dialogs:
            if name not in now.dialogs:
                by_id(name).close()
        if pressed and by_tap and now.frame.focus in before.live and not before.dialogs:
            # Taking the focused control out of a half-changed page would force a layout.
            by_id(now.frame.focus).focus()
        dom.apply(_changes(before, now))
        if (before.form, before.dialogs) != (now.form, now.dialogs):
            self._form.show(to_js(now.form))
        for name in now.dialogs:
            if name not in before.dialogs:
                _open(name)

        self._pressed |= pressed
        # A second key may come before the paint, and must find the focus moved.
        if before.dialogs or now.dialogs or (pressed and not by_tap):
            self.place()

    def place(self) -> None:
        """Scrolls and moves the focus. That forces a layout, so a tap's waits for the paint."""
        before, now, pressed = self._placed, self._shown, self._pressed
        self._placed, self._pressed = now, False
        in_view = now.frame.in_view
        if in_view and (before.name, before.frame.in_view) != (now.name, in_view):
            by_id(in_view[0]).scrollIntoView(block="nearest", inline="nearest")
        moved = pressed or (before.name, before.frame.focus) != (now.name, now.frame.focus)
        # Otherwise it stays where the player has tabbed to, unless that control has gone.
        if moved or (before is not now and js.document.activeElement == js.document.body):
            by_id(now.frame.focus).focus()


def add_announcement(text: str) -> Callable[[], None]:
    line = js.document.createElement("p")
    line.textContent = text
    by_id("announcements").append(line)
    return lambda: line.remove()


def _open(name: str) -> None:
    # A modal that cannot be closed would take every press of Android's Back, so the menu is none.
    if name == MENU:
        by_id(name).show()
    else:
        by_id(name).showModal()


def _changes(before: Screen, now: Screen) -> Iterator[Patch]:
    for name, node in now.layers.items():
        if (old := before.layers[name]) is not node:
            yield from patches(f"#{name}", _as_children(old), _as_children(node))
    if (MENU in before.dialogs) != (MENU in now.dialogs):
        yield Mark("#table-layer", "inert", "" if MENU in now.dialogs else None)


def _as_children(node: Node | None) -> list[Node]:
    return [node] if node else []
