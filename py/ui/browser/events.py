"""The one place that reads the page's events. Each listener says whether to redraw."""

from collections.abc import Callable
from typing import Any

import js

from ui import sharing
from ui.actions import do
from ui.app import App
from ui.browser.device import Devices
from ui.browser.page import Page
from ui.setup.dialog import choose
from ui.taps import Tap

Listener = Callable[[Any], bool]
# After these, the focus goes where the screen says, even if that is where it said before.
PRESSES = ("click", "close")


class Events:
    def __init__(self, app: App, page: Page, devices: Devices, audio: Any) -> None:
        self._app = app
        self._page = page
        self._devices = devices
        self._audio = audio
        self._finger = False

    def listeners(self) -> dict[str, Listener]:
        """One for each kind of event, for the whole window."""
        return {
            "pointerdown": self._pointer_down,
            "click": self._click,
            "keydown": self._key_down,
            "change": self._change,
            "close": self._dialog_closed,
            "hashchange": self.open_link,
            "visibilitychange": self._put_down,
            "pagehide": self._put_down,
            "storage": self._stored_elsewhere,
            "pageshow": self._stored_elsewhere,
        }

    def open_link(self, _: Any = None) -> bool:
        if fragment := js.location.hash:
            self._page.fragment = fragment
            self._app.act(do(sharing.open_link, fragment))
        return bool(fragment)

    def _pointer_down(self, event: Any) -> bool:
        # Safari's click events do not tell a finger from a mouse.
        self._finger = event.pointerType != "mouse"
        return False

    def _click(self, event: Any) -> bool:
        control = event.target.closest("[data-on]")
        tap = None
        if getattr(event, "detail", 0):  # a key, or a script, clicks with no count
            tap = Tap(event.clientX, event.clientY, event.timeStamp / 1000, self._finger)
        name = control.id if control else None
        if self._app.is_repeat(name, tap):
            event.preventDefault()
            return False
        changed = self._app.press(name)
        if self._app.screen.settings.sound:
            self._audio.wake()
        return changed

    def _key_down(self, event: Any) -> bool:
        key = event.key
        if key == "Enter" and event.repeat:
            event.preventDefault()
        # In a dialog, Escape arrives as its close event, like a phone's back button.
        if key not in self._app.screen.keys or (key == "Escape" and self._app.screen.dialog):
            return False
        if event.ctrlKey or event.altKey or event.metaKey:
            return False
        event.preventDefault()
        return self._app.key(key)

    def _change(self, event: Any) -> bool:
        control = event.target
        if control.id == "file":
            self._devices.read_chosen_file()
            return False
        self._app.act(do(choose, control.name, control.value))
        return True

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
