"""Timers and promises. The page has no asyncio, which would be a large part of its start."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable
from pyodide_js._api import scheduleCallback


def after(seconds: float, step: Callable[[], None]) -> None:
    # Unlike setTimeout, this adds no 4 ms to each slice of a job.
    scheduleCallback(create_once_callable(step), seconds * 1000)


def request(
    ask: Callable[[], Any], done: Callable[[Any], None], refused: Callable[[], None]
) -> None:
    """For a promise from what a browser may lack, or refuse at once or later."""
    try:
        promise = ask()
    except (JsException, AttributeError):
        after(0, refused)
        return
    # The proxy's own `then` would make an asyncio future.
    then = js.Reflect.get(promise, "then")
    then.call(promise, create_once_callable(done), create_once_callable(lambda _: refused()))
