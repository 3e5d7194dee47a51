"""Draws the app: regions, dialogs and focus."""

import js

from ui.app import App
from ui.browser import modal
from ui.browser.dom import Mounted, by_id
from ui.screen import Screen, screen
from ui.settings import Settings

# These change at a tap on a control that may be far below them.
KEPT_IN_VIEW = ("notice", "replay-position")


class Page:
    def __init__(self, settings: Settings) -> None:
        self.dialog: str | None = "setup"
        self._language = settings.language
        self._settings: Settings | None = None
        self._screen = Screen({}, {}, "")
        self._regions: dict[str, Mounted] = {}

    def draw(self, app: App) -> None:
        if app.settings.language != self._language:
            self._language = app.settings.language
            modal.show_language(app.words)
        if app.settings != self._settings:
            self._settings = app.settings
            modal.show_settings(app.settings, app.words)

        before, now = self._screen, screen(app)
        for name, children in now.regions.items():
            if children != before.regions.get(name):
                self._region(name).fill(children)
                if children and name in KEPT_IN_VIEW:
                    by_id(name).scrollIntoView(block="nearest")
        for name, shown in now.shown.items():
            if shown != before.shown.get(name):
                by_id(name).hidden = not shown
        self._screen = now

        if app.dialog == "setup":
            by_id("help").setAttribute("aria-expanded", str(app.help_open).lower())
            by_id("setup").setAttribute("closedby", "closerequest" if app.can_close else "none")
        # After the review or the link, focus goes back to the pill that opened it.
        back_to_play = self.dialog not in (None, "replay", "sharing")
        self._show_dialog(app.dialog)
        if app.dialog is None:
            self._place_focus(now.focus, back_to_play)

    def _region(self, name: str) -> Mounted:
        if name not in self._regions:
            element = by_id(name)
            element.replaceChildren()
            self._regions[name] = Mounted(element)
        return self._regions[name]

    def _show_dialog(self, name: str | None) -> None:
        if name == self.dialog:
            return
        if self.dialog:
            by_id(self.dialog).close()
        if name:
            by_id(name).showModal()
        self.dialog = name

    def _place_focus(self, selector: str, insist: bool) -> None:
        """Leaves focus alone while it is on something that the player can still use."""
        active = js.document.activeElement
        if insist or not active or not active.matches("#game button:not([hidden])"):
            target = js.document.querySelector(selector) or by_id("hand")
            target.focus(preventScroll=True)
