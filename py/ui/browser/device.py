"""The device's files, clipboard, share sheet and address bar."""

from collections.abc import Callable
from typing import Any, assert_never

import js
from pyodide.ffi import to_js

from ui.browser.dom import by_id
from ui.browser.storage import LocalStorage
from ui.browser.waiting import request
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
    Reload,
    Send,
    WriteText,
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

    def __init__(self, later: Callable[[Action], None]) -> None:
        self._later = later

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
            case PickFile(field):
                by_id(field).click()
            case ReadFile():
                self._read_file(effect)
            case ReadText(field, then):
                self._later(do(then, by_id(field).value))
            case WriteText(field, text):
                by_id(field).value = text
            case Reload():
                js.location.reload()
            case KeepStorage():
                self._request(lambda: js.navigator.storage.persist())
            case _:
                assert_never(effect)

    def _read_file(self, wanted: ReadFile) -> None:
        picker = by_id(wanted.field)

        def read(data: bytes | None = None) -> None:
            picker.value = ""
            self._later(do(wanted.then, data))

        if picker.files.length:
            start = picker.files.item(0).slice(0, wanted.most_bytes)
            request(start.arrayBuffer, lambda buffer: read(buffer.to_bytes()), read)

    def _request(
        self, ask: Callable[[], Any], done: Action | None = None, refused: Action | None = None
    ) -> None:
        def answer(action: Action | None) -> None:
            if action:
                self._later(action)

        request(ask, lambda _: answer(done), lambda: answer(refused))
