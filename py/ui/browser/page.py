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

ARRIVAL_SECONDS = 0.25


class Page:
    def __init__(
        self, built: Screen, form: Any, later: Callable[[float, Callable[[], None]], None]
    ) -> None:
        """`built` is what the build wrote. The focus stays wherever the player has put it."""
        self._shown = self._placed = built
        self._form = form
        self._later = later
        self._pressed = False
        self._is_arriving = False
        by_id("sprite").innerHTML = sprite()

    def draw(self, now: Screen, pressed: bool, by_tap: bool) -> None:
        before, self._shown = self._shown, now
        for name in before.dialogs:
            if name not in now.dialogs:
                by_id(name).close()
        if pressed and now.frame.focus in before.live and before.name == now.name:
            # Taking the focused control out of a half-changed page would force a layout.
            by_id(now.frame.focus).focus()
        dom.apply(_changes(before, now))
        if (before.form, before.dialogs) != (now.form, now.dialogs):
            self._form.show(to_js(now.form))
        for name in now.dialogs:
            if name not in before.dialogs:
                _open(name)

        self._pressed |= pressed
        if before.dialogs != now.dialogs:
            self._arrive_later()
        # A second key may come before the paint, and must find the focus moved.
        if now.dialogs or (pressed and not by_tap):
            self.place()

    def step_aside(self) -> None:
        """Moves the focus to a blank, or to nothing while a modal dialog makes the blank inert."""
        if not _is_unfocused():
            js.document.activeElement.blur()
        by_id("between").focus()

    def _arrive_later(self) -> None:
        """A screen reader misses the first move of the focus after what had it has vanished."""
        self.step_aside()
        self._is_arriving = True
        self._later(ARRIVAL_SECONDS, self.arrive)

    def arrive(self) -> None:
        """Moves the focus now if it is still on its way, as it must be before any key acts."""
        if self._is_arriving:
            self._is_arriving = False
            # The player may have put it somewhere meanwhile.
            if _is_unfocused():
                by_id(self._shown.frame.focus).focus()

    def place(self) -> None:
        """Scrolls and moves the focus. That forces a layout, so a tap's waits for the paint."""
        before, now, pressed = self._placed, self._shown, self._pressed
        self._placed, self._pressed = now, False
        in_view = now.frame.in_view
        if in_view and (before.name, before.frame.in_view) != (now.name, in_view):
            by_id(in_view[0]).scrollIntoView(block="nearest", inline="nearest")
        if self._is_arriving:
            return
        moved = pressed or (before.name, before.frame.focus) != (now.name, now.frame.focus)
        # Otherwise it stays where the player has tabbed to, unless that control has gone.
        if moved or (before is not now and _is_unfocused()):
            by_id(now.frame.focus).focus()


def _is_unfocused() -> bool:
    focused = js.document.activeElement
    return bool(focused == js.document.body or focused.id == "between")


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
