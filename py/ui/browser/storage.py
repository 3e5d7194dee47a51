"""The browser's storage. Where it is blocked, even naming `localStorage` throws."""

import js
from pyodide.ffi import JsException

_BLOCKED = (JsException, AttributeError)


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(key)
        except _BLOCKED:
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            js.localStorage.setItem(key, value)
        except _BLOCKED as error:
            raise OSError(str(error)) from None

    def remove(self, key: str) -> None:
        js.localStorage.removeItem(key)

    def names(self) -> list[str]:
        try:
            return list(js.Object.keys(js.localStorage))
        except _BLOCKED:
            return []
