"""Wires the app to the page and the sound. Data goes one way: event, app, page, sound."""

import asyncio
import traceback
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.app import App
from ui.browser import device, jobs, modal
from ui.browser.controls import Controls, Listener
from ui.browser.herald import Herald
from ui.browser.page import Page
from ui.saves import Saves
from ui.settings import Settings


class Loop:
    """Redraws after each change, and keeps the app's one job running."""

    def __init__(self, app: App, host: Any) -> None:
        self._app = app
        self._host = host
        self._page = Page(app.settings)
        self._herald = Herald(host.audio)
        self._task: asyncio.Task[None] | None = None

    def handle(self, listener: Listener, event: Any) -> None:
        with self._reporting_errors():
            changed = listener(event)
            if isinstance(changed, Awaitable):
                asyncio.ensure_future(self._refresh_after(changed))  # noqa: RUF006 - JS holds it
            elif changed:
                self.refresh()

    def refresh(self) -> None:
        app = self._app
        if self._task:
            self._task.cancel()
        self._page.draw(app)
        cues, app.cues = app.cues, []
        self._herald.tell(cues, app.words, app.settings.sound)
        job = app.job()
        self._task = asyncio.ensure_future(self._refresh_after(jobs.run(job))) if job else None

    async def _refresh_after(self, change: Awaitable[None]) -> None:
        with self._reporting_errors():
            await change
            self.refresh()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        # A play is saved before it is drawn, so a fault in drawing loses none.
        try:
            yield
        except Exception as error:
            traceback.print_exc()
            self._host.showError("error.crash", f"{type(error).__name__}: {error}")


async def start(host: Any) -> None:
    """Called by `js/boot.js`. `host` has the audio, the lobby and the error dialog."""
    address = device.address_for_links(host.publicAddress)
    app = App(Saves(device.LocalStorage()), Settings(), device.seed(), address)
    if reading_save := app.job():
        await jobs.run(reading_save)

    early = host.leaveLobby()
    app.choose(sound=early.sound, **modal.read_choices())
    app.help_open = early.helpOpen
    loop, controls = Loop(app, host), Controls(app, host.audio)
    for kind, listener in controls.listeners().items():
        js.addEventListener(kind, create_proxy(partial(loop.handle, listener)), True)

    app.open_link(js.location.hash)
    if early.pressed and app.dialog == "setup" and not app.notice:
        controls.actions[early.pressed]()
    loop.refresh()
    js.document.documentElement.setAttribute("data-ready", "")
