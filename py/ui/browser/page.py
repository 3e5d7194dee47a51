"""Draws each screen over the last: words, regions, the dialog, and then the focus."""

from collections.abc import Iterator

import js

from ui.browser import dom
from ui.browser.dom import by_id
from ui.nodes import html
from ui.patches import Fill, Mark, Patch, patches
from ui.screen import Screen
from ui.setup.settings import Settings
from ui.taps import FINGER_SLOP, STEPS_ASIDE, Tap
from ui.words import words_for

CHOICES = ("mode", "players", "rules", "level", "language")


class Page:
    def __init__(self, first: Screen, fragment: str) -> None:
        """As `js/lobby.js` leaves it: the focus stays wherever the player has put it."""
        self.fragment = fragment
        self._shown = self._placed = first._replace(regions={}, marks={}, in_view=None)
        self._pressed = False

    def draw(self, now: Screen, pressed: bool, finger: Tap | None) -> None:
        before, self._shown = self._shown, now
        if before.dialog != now.dialog and before.dialog:
            by_id(before.dialog).close()
        dom.apply(_changes(before, now))
        if before.settings != now.settings:
            _show_settings(before.settings, now.settings)
        if before.dialog != now.dialog and now.dialog:
            by_id(now.dialog).showModal()
        if self.fragment != now.fragment:
            self.fragment = now.fragment
            js.history.replaceState(None, "", js.location.href.partition("#")[0] + now.fragment)

        self._pressed |= pressed
        # A second key may come before the paint, and must find the focus moved.
        if before.dialog or now.dialog or (pressed and not finger):
            self.place(finger)

    def place(self, finger: Tap | None) -> None:
        """Scrolls and moves the focus. That forces a layout, so it waits for the paint."""
        before, now = self._placed, self._shown
        pressed, self._pressed, self._placed = self._pressed, False, now
        if now.in_view and (before.dialog, before.in_view) != (now.dialog, now.in_view):
            by_id(now.in_view[0]).scrollIntoView(block="nearest")
        moved = pressed or (before.dialog, before.focus) != (now.dialog, now.focus)
        # Otherwise it stays where the player has tabbed to, unless that control has gone.
        if moved or (before is not now and js.document.activeElement == js.document.body):
            _focus(now)
        for name in now.live.keys() - before.live.keys():
            if now.live[name].attributes.get("data-guard") == STEPS_ASIDE:
                _step_aside(name, finger)


def _changes(before: Screen, now: Screen) -> Iterator[Patch]:
    for name in {**before.regions, **now.regions}:
        old, new = before.regions.get(name), now.regions.get(name, ())
        if old is None:
            yield Fill(f"#{name}", "".join(map(html, new)))
        elif old != new:
            yield from patches(f"#{name}", old, new)
    for name, marks in now.marks.items():
        if marks != before.marks.get(name):
            yield from (Mark(f"#{name}", *mark) for mark in marks.items())
            if key := marks.get("data-text"):
                yield Fill(f"#{name}", html(words_for(now.settings.language)(key)))


def _show_settings(before: Settings, now: Settings) -> None:
    controls = by_id("choices").elements
    for name in CHOICES:
        controls.namedItem(name).value = getattr(now, name)
    if before.language != now.language:
        words, root = words_for(now.language), js.document.documentElement
        root.lang, root.dir = words("language.tag"), words("language.direction")
        for element in js.document.querySelectorAll("[data-text]"):
            element.textContent = words(element.getAttribute("data-text"))
        for element in js.document.querySelectorAll("[data-label]"):
            element.setAttribute("aria-label", words(element.getAttribute("data-label")))


def _focus(screen: Screen) -> None:
    element = by_id(screen.focus)
    element.focus(preventScroll=True)
    if screen.dialog is None:
        # Where the page is taller than the screen, the header gives way and not the hand.
        by_id("play-area").scrollIntoView(block="nearest")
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
