"""The screen's wake lock, where the browser has one and grants it."""

from typing import Any

import js

from ui.browser.waiting import request


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None

    def keep_awake(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        if not is_wanted:
            self._release()
        elif not self._lock:
            request(lambda: js.navigator.wakeLock.request("screen"), self._granted, lambda: None)

    def _granted(self, lock: Any) -> None:
        self._release()
        self._lock = lock
        if not self._is_wanted:
            self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
