"""Turns a pointer's events into gestures, and makes a dragged control follow it."""

from math import hypot
from typing import Any

from ui.app import App
from ui.browser.dom import by_id

# A finger wobbles this far in a tap, which a browser still takes for a click.
DRAG_PIXELS = 14


class Pointer:
    """Each listener says whether to redraw."""

    def __init__(self, app: App) -> None:
        self.is_finger = False  # Safari's click events do not tell
        self.has_dragged = False  # so the click that may follow is no press
        self._app = app
        self._hovered = ""
        self._held: Any = None
        self._start = (0, 0.0, 0.0)

    def over(self, event: Any) -> bool:
        if self._held or event.pointerType != "mouse":
            return False
        control = event.target.closest("[data-drag]")
        left, self._hovered = self._hovered, control.id if control else ""
        if left == self._hovered:
            return False
        return self._app.gesture(self._hovered, "enter") or self._app.gesture(left, "leave")

    def down(self, event: Any) -> bool:
        self.is_finger = event.pointerType != "mouse"
        if event.isPrimary and not event.button:
            self.has_dragged = False
            self._held = event.target.closest("[data-drag]")
            self._start = event.pointerId, event.clientX, event.clientY
        return False

    def move(self, event: Any) -> bool:
        pointer, x, y = self._start
        if not self._held or event.pointerId != pointer:
            return False
        across, down = event.clientX - x, event.clientY - y
        lifts = not self.has_dragged and hypot(across, down) > DRAG_PIXELS
        if lifts:
            self.has_dragged = True
            self._held.setAttribute("data-dragged", "")
        if self.has_dragged:
            self._held.style.translate = f"{across}px {down}px"
        return lifts and self._app.gesture(self._held.id, "lift")

    def up(self, event: Any) -> bool:
        if not self._held or event.pointerId != self._start[0]:
            return False
        held, self._held = self._held, None
        if not self.has_dragged:
            return False
        held.removeAttribute("data-dragged")
        held.style.translate = ""
        box = by_id(held.getAttribute("data-drag") or held.id).getBoundingClientRect()
        inside = box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
        return self._app.gesture(
            held.id, "drop" if inside and event.type == "pointerup" else "cancel"
        )
