"""The device's storage, files, clipboard and address bar."""

import js
from pyodide.ffi import JsException, to_js

from ronda.record import MAX_BYTES
from ui.browser.dom import by_id
from ui.sharing import link_address


class LocalStorage:
    """`ui.saves.Storage`. Where storage is blocked, even naming `localStorage` throws."""

    def get(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            js.localStorage.setItem(key, value)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None

    def names(self) -> list[str]:
        try:
            return list(js.Object.keys(js.localStorage))
        except (JsException, AttributeError):
            return []


def seed() -> int | None:
    try:
        return int(js.URLSearchParams.new(js.location.search).get("seed") or "")
    except ValueError:
        return None


def address_for_links(public_address: str) -> str:
    page_address = js.location.href.partition("#")[0].partition("?")[0]
    return link_address(page_address, js.location.hostname, public_address)


def forget_fragment() -> None:
    """So that a reload does not bring an answered link back."""
    if js.location.hash:
        js.history.replaceState(None, "", js.location.href.partition("#")[0])


def download(name: str, text: str) -> None:
    anchor = js.document.createElement("a")
    blob = js.Blob.new(to_js([text]), type="application/json")
    anchor.href, anchor.download = js.URL.createObjectURL(blob), name
    anchor.click()


async def read_chosen_file() -> bytes:
    """Reads one byte past the limit at most, which is enough to refuse the file."""
    picker = by_id("file")
    file = picker.files.item(0)
    try:
        data: bytes = (await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException as error:
        raise OSError(str(error)) from None
    finally:
        picker.value = ""
    return data


async def copy_link(link: str) -> bool:
    """The link is selected as well, for copying by hand where the clipboard is refused."""
    js.getSelection().selectAllChildren(by_id("link"))
    try:
        await js.navigator.clipboard.writeText(link)
    except (JsException, AttributeError):
        return False
    return True
