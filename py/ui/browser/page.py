"""Draws each screen over the last: words, regions, the dialog, and then the focus."""

from collections.abc import Iterator
from typing import Any

import js
from pyodide.ffi import to_js

from ui.browser import dom
from ui.browser.dom import by_id
from ui.kit.frames import Frame
from ui.kit.nodes import html
from ui.kit.patches import Fill, Mark, Patch, patches
from ui.kit.taps import FINGER_SLOP, KEEPS_SECRET, STEPS_ASIDE, Tap
from ui.shell.faces import sprite
from ui.shell.screen import Screen


class Page:
    def __init__(self, first: Screen, form: Any) -> None:
        """As `js/lobby.js` leaves it: the focus stays wherever the player has put it."""
        undrawn = first.frame._replace(regions={}, marks={}, in_view=None)
        self._shown = self._placed = first._replace(frame=undrawn)
        self._form = form
        by_id("sprite").innerHTML = sprite()
        self._pressed = False

    def draw(self, now: Screen, pressed: bool, finger: Tap | None) -> None:
        before, self._shown = self._shown, now
        for name in before.open_dialogs:
            if name not in now.open_dialogs:
                by_id(name).close()
        dom.apply(_changes(before.frame, now.frame))
        if (before.settings, before.dialog) != (now.settings, now.dialog):
            self._form.show(to_js(now.settings._asdict()))
        for name in now.open_dialogs:
            if name not in before.open_dialogs:
                by_id(name).showModal()

        self._pressed |= pressed
        # A second key may come before the paint, and must find the focus moved.
        if before.dialog or now.dialog or (pressed and not finger):
            self.place(finger)

    def place(self, finger: Tap | None) -> None:
        """Scrolls and moves the focus. That forces a layout, so it waits for the paint."""
        before, now = self._placed, self._shown
        pressed, self._pressed, self._placed = self._pressed, False, now
        old, new = before.frame, now.frame
        if new.in_view and (old.name, old.in_view) != (new.name, new.in_view):
            by_id(new.in_view[0]).scrollIntoView(block="nearest")
        moved = pressed or (old.name, old.focus) != (new.name, new.focus)
        # Otherwise it stays where the player has tabbed to, unless that control has gone.
        if moved or (before is not now and js.document.activeElement == js.document.body):
            _focus(now)
        for name in now.live.keys() - before.live.keys():
            if now.live[name].attributes.get("data-guard") in (STEPS_ASIDE, KEEPS_SECRET):
                _step_aside(name, finger)


def _changes(before: Frame, now: Frame) -> Iterator[Patch]:
    for name in {**before.regions, **now.regions}:
        old, new = before.regions.get(name), now.regions.get(name, ())
        if old is None:
            yield Fill(f"#{name}", "".join(map(html, new)))
        elif old != new:
            yield from patches(f"#{name}", old, new)
    for name, marks in now.marks.items():
        if marks != before.marks.get(name):
            yield from (Mark(f"#{name}", *mark) for mark in marks.items())


def _focus(screen: Screen) -> None:
    element = by_id(screen.frame.focus)
    element.focus(preventScroll=True)
    for name in screen.frame.around_focus:
        by_id(name).scrollIntoView(block="nearest")
    element.scrollIntoView(block="nearest")


def _step_aside(name: str, finger: Tap | None) -> None:
    element = by_id(name)
    element.removeAttribute("data-aside")
    box, reach = element.getBoundingClientRect(), FINGER_SLOP / 4
    if finger and box.top - reach <= finger.y <= box.bottom + reach:
        left, right = box.left, box.right
        if left - reach <= finger.x <= right + reach:
            across = "left" if 2 * finger.x > left + right else "right"
            down = "top" if 2 * finger.y > js.innerHeight else "bottom"
            (element.closest("dialog") or element).setAttribute("data-aside", f"{across} {down}")
