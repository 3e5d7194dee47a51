"""Turns the page's events into calls on the app."""

from collections.abc import Callable
from typing import Any

import js

from ronda import record
from ui.app import App, Notice
from ui.browser import device, modal
from ui.browser.dom import by_id
from ui.screen import shared_link
from ui.taps import EchoFilter, Tap

# Returns whether anything may have changed, or an awaitable when the change comes later.
Listener = Callable[[Any], Any]


class Controls:
    def __init__(self, app: App, audio: Any) -> None:
        self._app = app
        self._audio = audio
        self._echoes = EchoFilter()
        self._finger = False
        self.actions: dict[str, Callable[..., Any]] = {
            "start": app.start,
            "resume": app.resume,
            "sound": app.toggle_sound,
            "help": app.toggle_help,
            "menu": app.open_menu,
            "close": app.close,
            "confirm": app.confirm,
            "card": app.tap_card,
            "place": app.tap_place,
            "reveal": app.reveal,
            "new-round": app.next_round,
            "hint": app.ask_for_hint,
            "review": app.review,
            "step": app.go_to_step,
            "share": app.share,
            "invitation": app.show_invitation,
            "language": lambda language: app.choose(language=language),
            "watch": app.watch_invitation,
            "accept": app.accept_invitation,
            "copy": self._copy_link,
            "open": by_id("file").click,
            "download": self._download_record,
            "download-kept": self._download_kept,
        }

    def listeners(self) -> dict[str, Listener]:
        """One listener per kind of event, for the whole window."""
        return {
            "pointerdown": self._pointer_down,
            "click": self._click,
            "keydown": self._key_down,
            "change": self._change,
            "close": self._dialog_closed,
            "hashchange": self._link_opened,
            "storage": lambda _: self._app.follow_other_tab(),
        }

    def _pointer_down(self, event: Any) -> bool:
        # Safari's click events do not tell a finger from a mouse.
        self._finger = event.pointerType != "mouse"
        return False

    def _click(self, event: Any) -> Any:
        control = event.target.closest("[data-action], label, select")
        if not control or control.getAttribute("aria-disabled") == "true":
            return False
        action, value = (control.getAttribute(f"data-{name}") or "" for name in ("action", "value"))
        if event.detail and not self._is_new_tap(event, control, control.id or action + value):
            event.preventDefault()
            return False
        if not action:
            return False
        later = self.actions[action](value) if value else self.actions[action]()
        if self._app.settings.sound:
            self._audio.wake()
        self._forget_answered_link()
        return later or True

    def _is_new_tap(self, event: Any, control: Any, target: str) -> bool:
        place, time = (event.clientX, event.clientY), event.timeStamp / 1000
        tap = Tap(target or control.textContent, place, time, self._finger, event.detail)
        return self._echoes.accepts(tap, control.hasAttribute("data-repeat"))

    def _key_down(self, event: Any) -> bool:
        # Focus moves on after a play, so a held key would play on through the next hand.
        if event.repeat and event.key == "Enter":
            event.preventDefault()
        return False

    def _change(self, event: Any) -> Any:
        if event.target.id == "file":
            return bool(event.target.files.length) and self._open_file()
        self._app.choose(**modal.read_choices())
        return True

    def _dialog_closed(self, event: Any) -> bool:
        """Escape, or a phone's back button."""
        dialog = event.target
        if dialog.id == "error":
            return True
        if dialog.id != self._app.dialog or dialog.open:
            return False
        if not self._app.can_close:
            dialog.showModal()
        self._app.close()
        self._forget_answered_link()
        return True

    def _link_opened(self, _: Any) -> bool:
        self._app.open_link(js.location.hash)
        return True

    def _forget_answered_link(self) -> None:
        if "invite" not in self._app.dialogs:
            device.forget_fragment()

    async def _open_file(self) -> None:
        try:
            self._app.open_record(await device.read_chosen_file())
        except OSError:
            self._app.notice = Notice("notice.file")

    async def _copy_link(self) -> None:
        self._app.link_copied = await device.copy_link(shared_link(self._app))

    def _download_record(self) -> None:
        if game := self._app.game:
            text = record.write_all(game.finished_rounds)
            device.download(f"ronda-{game.rules.name}.json", text)

    def _download_kept(self) -> None:
        for number, text in enumerate(self._app.saves.kept(), 1):
            device.download(f"ronda-kept-{number}.json", text)
