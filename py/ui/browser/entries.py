"""The browser's history. Safari throws if it is changed too often, and the page carries on."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from ui.kit.history import Entry


class BrowserEntries:
    def current(self) -> Entry:
        depth = js.history.state
        return Entry(depth if isinstance(depth, int) else None, js.location.hash)

    def push(self, entry: Entry) -> None:
        with suppress(JsException):
            js.history.pushState(entry.depth, "", _address(entry))

    def replace(self, entry: Entry) -> None:
        with suppress(JsException):
            js.history.replaceState(entry.depth, "", _address(entry))

    def go(self, steps: int) -> None:
        with suppress(JsException):
            js.history.go(steps)


def _address(entry: Entry) -> str:
    page: str = js.location.href.partition("#")[0]
    return page + entry.fragment
