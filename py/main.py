"""The loop. Data goes one way: event, action, screen, page, and only then sound and thinking."""

import traceback
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.app import App
from ui.browser import device, waiting
from ui.browser.dom import by_id
from ui.browser.entries import BrowserEntries
from ui.browser.events import PRESSES, Events, Listener
from ui.browser.page import Page, add_announcement
from ui.browser.surface import PageSurface
from ui.browser.wake_lock import WakeLock
from ui.kit import jobs
from ui.kit.actions import Action, do
from ui.kit.announcer import Announcer
from ui.kit.drag import Drag
from ui.kit.history import History
from ui.kit.taps import Tap
from ui.kit.wakefulness import Wakefulness
from ui.shell.screen import MENU
from ui.shell.settings import Settings

LONGEST_KEY_PRESS = 0.2  # seconds


class Loop:
    def __init__(self, app: App, host: Any) -> None:
        self._app = app
        self._host = host
        self._page = Page(app.as_built(), host.form, self._later)
        self._history = History(BrowserEntries(), self._later)
        self._drag = Drag(PageSurface(), app.gesture)
        self._announcer = Announcer(host.audio, add_announcement, self._later, app.screen.listener)
        self._wakefulness = Wakefulness(WakeLock().keep_awake, monotonic, self._later)
        self._devices = device.Devices(partial(self._guarded, self._act))
        self._events = Events(app, self._history, self._drag, self._touched)
        self._run: jobs.Run | None = None
        self._working: jobs.Run | None = None
        # A task that is queued as a frame begins runs once that frame is painted.
        self._request_frame = js.requestAnimationFrame
        self._on_frame = create_proxy(lambda _: self._later(0, self._after_paint))
        self._is_key_down = self._is_draw_owed = False
        js.addEventListener("keydown", create_proxy(self._key_down), True)
        js.addEventListener("keyup", create_proxy(partial(self._guarded, self._key_up)), True)
        for kind, listener in self._events.listeners().items():
            handle = partial(self._guarded, self._handle, listener, kind in PRESSES)
            # iOS makes a click of a tap only under a node that listens for one. The window is none.
            target = js.document.body if kind == "click" else js.window
            target.addEventListener(kind, create_proxy(handle), True)
        by_id("table-layer").addEventListener("touchmove", create_proxy(self._events.touch_move))

    def refresh(self, pressed: bool = False) -> None:
        app = self._app
        self._drag.keep_to(app.screen.frame.gestures)
        screen = app.screen
        self._announcer.follow(screen.listener)
        self._page.draw(screen, pressed, by_tap=app.burst is not None)
        self._history.show(screen.depth, screen.fragment)
        self._wakefulness.need(screen.is_in_play and not self._events.is_hidden)
        self._run = jobs.carried_on(self._run, screen.frame.job, monotonic)
        self._request_frame(self._on_frame)
        # Last, since an effect may act at once, which leaves `screen` out of date.
        while app.tab.effects:
            self._devices.carry_out(app.tab.effects.pop(0))

    def _handle(self, listener: Listener, pressed: bool, event: Any) -> None:
        before = self._app.screen
        listener(event)
        if self._is_key_down and MENU in before.dialogs and not self._app.screen.dialogs:
            # A screen reader must see the focus leave the menu before the menu vanishes.
            self._page.step_aside()
            self._is_draw_owed = True
            self._later(LONGEST_KEY_PRESS, self._key_up, None)
        elif self._app.screen is not before:
            self.refresh(pressed)

    def _key_down(self, _: Any) -> None:
        self._is_key_down = True
        self._page.arrive()

    def _key_up(self, _: Any) -> None:
        is_owed, self._is_key_down, self._is_draw_owed = self._is_draw_owed, False, False
        if is_owed:
            self.refresh(pressed=True)

    def _touched(self) -> None:
        self._wakefulness.touch()
        if self._app.tab.settings.sound:
            self._host.audio.wake()

    def _act(self, action: Action) -> None:
        self._app.act(action)
        self.refresh()

    def _after_paint(self) -> None:
        self._page.place()
        self._announcer.tell(self._app.tab.take_cues())
        if self._run and self._run is not self._working:
            self._working = self._run
            self._later(0, self._work, self._run)

    def _work(self, run: jobs.Run) -> None:
        if run is not self._run:
            return
        wait = run.advance()
        if wait is None:
            self._run = None
            self._act(do(run.job.then, run.result))
        else:
            self._later(wait, self._work, run)

    def _later(self, seconds: float, step: Callable[..., None], *arguments: object) -> None:
        waiting.after(seconds, partial(self._guarded, step, *arguments))

    def _guarded(self, step: Callable[..., None], *arguments: object) -> None:
        # A play is saved before it is drawn, so a fault in drawing loses none.
        try:
            step(*arguments)
        except Exception as error:
            traceback.print_exc()
            self._host.showError("error.crash", f"{type(error).__name__}: {error}")


def start(host: Any) -> None:
    """Called by `js/boot.js`. `host` has the audio, the form, the lobby and the error dialog."""
    early = host.leaveLobby()
    choices = early.choices.to_py()
    help_open = choices.pop("help")
    app = App(device.describe(host.publicAddress), Settings(**choices), help_open)
    loop = Loop(app, host)
    if js.location.hash:
        app.open_link(js.location.hash)
    # A player who is tired of waiting may tap again just as the table appears.
    tap = Tap(early.tap[0], early.tap[1], js.performance.now() / 1000) if early.tap else None
    app.press_made_while_loading(early.pressed, tap)
    js.document.documentElement.setAttribute("data-ready", "")
    loop.refresh()
