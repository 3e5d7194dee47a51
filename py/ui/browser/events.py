"""The one place that reads the page's events. Each listener says whether to redraw."""

from collections.abc import Callable
from typing import Any

from ui.app import App
from ui.browser.history import History
from ui.browser.pointer import Pointer
from ui.kit.taps import Tap

Listener = Callable[[Any], bool]
# After these, the focus goes where the screen says, even if that is where it said before.
PRESSES = ("click", "close", "popstate")


class Events:
    def __init__(self, app: App, history: History, audio: Any) -> None:
        self._app = app
        self._history = history
        self._audio = audio
        self._pointer = Pointer(app)

    def listeners(self) -> dict[str, Listener]:
        """One for each kind of event, for the whole window."""
        return {
            "pointerover": self._pointer.over,
            "pointerdown": self._pointer.down,
            "pointermove": self._pointer.move,
            "pointerup": self._pointer_up,
            "pointercancel": self._pointer.up,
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

    def _moved_in_history(self, _: Any) -> bool:
        match self._history.arrive():
            case int(depth):
                self._app.go_back(depth)
            case str(fragment):
                self._app.open_link(fragment)
        return True

    def _pointer_up(self, event: Any) -> bool:
        if ended_a_drag := self._pointer.up(event):
            self._wake_sound()
        return ended_a_drag

    def _wake_sound(self) -> None:
        if self._app.screen.settings.sound:
            self._audio.wake()

    def _click(self, event: Any) -> bool:
        control = event.target.closest("[data-on]")
        tap = None
        if getattr(event, "detail", 0):  # a key, or a script, clicks with no count
            if self._pointer.has_dragged:
                return False
            tap = Tap(event.clientX, event.clientY, event.timeStamp / 1000, self._pointer.is_finger)
        if control and self._app.is_repeat(control.id, tap):
            event.preventDefault()
            return False
        changed = bool(control) and self._app.press(control.id)
        self._wake_sound()
        return changed

    def _key_down(self, event: Any) -> bool:
        # By its place, since a French keyboard's top row gives digits only with Shift.
        code = getattr(event, "code", "")
        key = code[-1] if code.startswith("Digit") else getattr(event, "key", "")
        if key == "Enter" and event.repeat:
            event.preventDefault()
        screen = self._app.screen
        # In a dialog, Escape arrives as its close event, like a phone's back button.
        if key not in screen.frame.keys or (key == "Escape" and screen.dialog):
            return False
        if event.ctrlKey or event.altKey or event.metaKey:
            return False
        event.preventDefault()
        # A digit that is held down must not go on to play the card that it chose.
        return not (event.repeat and key.isdigit()) and self._app.key(key)

    def _change(self, event: Any) -> bool:
        field = event.target
        return self._app.change(field.name or field.id, field.value)

    def _typed(self, event: Any) -> bool:
        """A line of text reports a change only when it is left."""
        return event.target.type == "text" and self._change(event)

    def _dialog_closed(self, event: Any) -> bool:
        dialog = event.target
        if dialog.id != self._app.screen.dialog or dialog.open:
            return False
        self._app.key("Escape")
        if dialog.id == self._app.screen.dialog:
            dialog.showModal()
        return True

    def _put_down(self, _: Any) -> bool:
        self._app.put_down()
        return True

    def _stored_elsewhere(self, _: Any) -> bool:
        self._app.catch_up()
        return True
