"""The name with which this browser signs its links."""

import contextlib

from ronda.link import Shared, as_name
from ui.shell.tab import Tab

NAME_KEY = "ronda.name"


class Signature:
    unsaved: str | None = None  # while storage refuses it


def signed(tab: Tab, shared: Shared) -> Shared:
    unsaved = tab.own(Signature).unsaved
    name = tab.device.storage.get(NAME_KEY) if unsaved is None else unsaved
    return shared._replace(name=as_name(name or ""))


def sign_as(tab: Tab, name: str) -> None:
    signature = tab.own(Signature)
    signature.unsaved = name
    with contextlib.suppress(OSError):
        tab.device.storage.set(NAME_KEY, name)
        signature.unsaved = None
