"""The one place that reads the page's events, and passes them on to the app."""

from collections.abc import Callable
from typing import Any

import js

from ui.app import App
from ui.kit.drag import Drag, Touch
from ui.kit.history import FollowedLink, History, WentBack
from ui.kit.taps import Tap

Listener = Callable[[Any], None]
# After these, the focus goes where the screen says, even if that is where it said before.
PRESSES = ("click", "close", "popstate")


class Events:
    def __init__(self, app: App, history: History, drag: Drag, touched: Callable[[], None]) -> None:
        """`touched` is called inside each tap or key, which is when a phone allows sound."""
        self.is_hidden = False
        self._app = app
        self._history = history
        self._drag = drag
        self._touched = touched
        self._is_finger = False  # Safari's click events do not tell

    def listeners(self) -> dict[str, Listener]:
        """One for each kind of event, for the whole window."""
        return {
            "mouseover": self._mouse_over,
            "pointerdown": self._pointer_down,
            "pointermove": self._pointer_move,
            "pointerup": self._pointer_up,
            "pointercancel": self._pointer_lost,
            "lostpointercapture": self._pointer_lost,
            "resize": self._let_go,
            "click": self._click,
            "keydown": self._key_down,
            "change": self._change,
            "input": self._typed,
            "close": self._dialog_closed,
            "popstate": self._moved_in_history,
            "visibilitychange": self._put_down,
            "pagehide": self._put_down,
            "storage": self._stored_elsewhere,
            "pageshow": self._stored_elsewhere,
        }

    def touch_move(self, event: Any) -> None:
        """Otherwise Chrome takes a flick for a scroll, and the next tap for stopping it."""
        if self._drag.grip and event.cancelable:
            event.preventDefault()

    def _mouse_over(self, event: Any) -> None:
        if not self._is_finger:
            self._drag.hover(_draggable(event))

    def _pointer_down(self, event: Any) -> None:
        self._is_finger = event.pointerType != "mouse"
        self._drag.down(_touch(event), _draggable(event))

    def _pointer_move(self, event: Any) -> None:
        if self._drag.grip:
            self._drag.move(_touch(event))
        elif self._is_finger:
            self._is_finger = event.pointerType != "mouse"

    def _pointer_up(self, event: Any) -> None:
        if grip := self._drag.grip:
            self._drag.up(_touch(event))
            if grip.is_lifted:
                self._touched()

    def _pointer_lost(self, event: Any) -> None:
        # A finger's capture passes from the part that it touched to the control, which is no loss.
        grip = self._drag.grip
        if grip and (
            event.type == "pointercancel" or getattr(event.target, "id", "") == grip.control
        ):
            self._drag.lose(event.pointerId)

    def _let_go(self, _: Any) -> None:
        self._drag.cancel()

    def _click(self, event: Any) -> None:
        tap = None
        if getattr(event, "detail", 0):  # a key, or a script, clicks with no count
            if self._drag.ends_in_no_click:
                return
            tap = Tap(event.clientX, event.clientY, event.timeStamp / 1000, self._is_finger)
        control = event.target.closest("[data-on]")
        name = control.id if control else ""
        if self._app.is_repeat(name, tap):
            event.preventDefault()
        self._app.press(name, tap)
        self._touched()

    def _key_down(self, event: Any) -> None:
        # By its place, since a French keyboard's top row gives digits only with Shift.
        code = getattr(event, "code", "")
        key = code[-1] if code.startswith("Digit") else getattr(event, "key", "")
        if key == "Enter" and event.repeat:
            event.preventDefault()
        self._drag.cancel()
        screen = self._app.screen
        # In a modal dialog, Escape arrives as its close event, like a phone's back button.
        if key not in screen.frame.keys or (key == "Escape" and screen.modals):
            return
        # In a dialog, Enter on a button presses that button.
        if key == "Enter" and screen.modals and event.target.tagName == "BUTTON":
            return
        if event.ctrlKey or event.altKey or event.metaKey:
            return
        event.preventDefault()
        # A key that is held down must not go on to play the card that it chose, or skip pictures.
        if not event.repeat or key.startswith("Arrow"):
            self._app.key(key)
            self._touched()

    def _change(self, event: Any) -> None:
        self._app.change(event.target.id, event.target.value)

    def _typed(self, event: Any) -> None:
        """These fields report a change only when they are left."""
        if event.target.type in ("text", "range") and not event.target.hasAttribute("data-lazy"):
            self._change(event)

    def _dialog_closed(self, event: Any) -> None:
        dialog = event.target
        if dialog.id in self._app.screen.modals[-1:] and not dialog.open:
            self._app.key("Escape")

    def _moved_in_history(self, _: Any) -> None:
        self._drag.cancel()
        match self._history.arrive():
            case WentBack(depth):
                self._app.go_back(depth)
            case FollowedLink(fragment):
                self._app.open_link(fragment)
        self._app.catch_up()

    def _put_down(self, _: Any) -> None:
        self.is_hidden = js.document.hidden
        self._drag.cancel()
        self._app.put_down()

    def _stored_elsewhere(self, _: Any) -> None:
        self._app.catch_up()


def _touch(event: Any) -> Touch:
    return Touch(event.pointerId, event.clientX, event.clientY, event.buttons)


def _draggable(event: Any) -> str:
    control = event.target.closest("[data-drag]")
    return str(control.id) if control else ""
