"""What the app asks of the device, as values that `ui.browser` carries out."""

from collections.abc import Callable
from typing import NamedTuple

from ui.actions import Action


class Cue(NamedTuple):
    """Something to be heard. `interrupts` cuts off what the voice is still saying."""

    announcement: str
    speech: str = ""
    beeps: tuple[str, ...] = ()
    interrupts: bool = False


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    """Selects an element's text, and puts it on the clipboard."""

    element: str
    done: Action
    refused: Action


class Send(NamedTuple):
    """Opens the phone's share sheet."""

    text: str
    url: str


class PickFile:
    """Opens the device's file picker."""


class KeepStorage:
    """Asks the browser not to clear the save when it runs short of room."""


Effect = Download | Copy | Send | PickFile | KeepStorage
# Worded only once the screen is painted.
LaterCue = Callable[[], Cue]
