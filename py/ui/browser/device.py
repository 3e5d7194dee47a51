"""The device's files, clipboard, share sheet and address bar."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any, assert_never

import js
from pyodide.ffi import JsException, to_js

from ui.browser.dom import by_id
from ui.browser.storage import LocalStorage
from ui.kit.actions import Action, do
from ui.kit.address import link_address
from ui.kit.browsers import Browser
from ui.kit.effects import (
    Copy,
    CopyText,
    Download,
    Effect,
    KeepStorage,
    PickFile,
    ReadFile,
    ReadText,
    Remember,
    Send,
)
from ui.shell.tab import Device


def describe(public_address: str) -> Device:
    page_address = js.location.href.partition("#")[0].partition("?")[0]
    address = link_address(page_address, js.location.hostname, public_address)
    browser = Browser(js.navigator.userAgent, getattr(js.navigator, "standalone", False))
    return Device(LocalStorage(), _seed(), address, hasattr(js.navigator, "share"), browser)


def _seed() -> int | None:
    try:
        return int(js.URLSearchParams.new(js.location.search).get("seed") or "")
    except ValueError:
        return None


class Devices:
    """Each effect starts inside the tap that asked for it, which phones insist on."""

    def __init__(self, later: Callable[[Action], None], form: Any) -> None:
        self._later = later
        self._form = form

    def carry_out(self, effect: Effect) -> None:
        match effect:
            case Download(name, text):
                anchor = js.document.createElement("a")
                blob = js.Blob.new(to_js([text]), type="application/json")
                anchor.href, anchor.download = js.URL.createObjectURL(blob), name
                anchor.click()
            case Copy(name, done, refused):
                element = by_id(name)
                js.getSelection().selectAllChildren(element)
                text = element.textContent
                self._request(lambda: js.navigator.clipboard.writeText(text), done, refused)
            case CopyText(text, done, refused):
                self._request(lambda: js.navigator.clipboard.writeText(text), done, refused)
            case Send(text, url):
                self._request(lambda: js.navigator.share(text=text, url=url))
            case PickFile():
                by_id("file").click()
            case ReadFile():
                asyncio.ensure_future(self._read_file(effect))  # noqa: RUF006 - the browser holds it
            case ReadText(field, then):
                self._later(do(then, by_id(field).value))
            case Remember(choices):
                self._form.remember(to_js(choices))
            case KeepStorage():
                self._request(lambda: js.navigator.storage.persist())
            case _:
                assert_never(effect)

    async def _read_file(self, wanted: ReadFile) -> None:
        picker, data = by_id("file"), None
        if picker.files.length:
            with contextlib.suppress(JsException):
                start = picker.files.item(0).slice(0, wanted.most_bytes)
                data = (await start.arrayBuffer()).to_bytes()
            picker.value = ""
            self._later(do(wanted.then, data))

    def _request(
        self, ask: Callable[[], Any], done: Action | None = None, refused: Action | None = None
    ) -> None:
        """For what a browser may lack, or refuse at once or later."""
        answer = asyncio.get_event_loop().create_future()
        try:
            answer = asyncio.ensure_future(ask())
        except (JsException, AttributeError) as error:
            answer.set_exception(error)

        def answered(future: "asyncio.Future[Any]") -> None:
            if action := refused if future.exception() else done:
                self._later(action)

        answer.add_done_callback(answered)
