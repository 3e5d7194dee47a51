"""What the app asks of the device, as values that `ui.browser` carries out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ui.kit.actions import Action


class Cue(NamedTuple):
    """Something to be heard. `interrupts` cuts off what the voice is still saying."""

    announcement: str
    speech: str = ""
    beeps: tuple[str, ...] = ()
    interrupts: bool = False
    unspoken: str | None = None  # the announcement, less what the speech says word for word
    is_private: bool = False  # it tells a hand


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    """Selects an element's text, and puts it on the clipboard."""

    element: str
    done: Action
    refused: Action


class CopyText(NamedTuple):
    """Puts on the clipboard a text that the page does not show."""

    text: str
    done: Action
    refused: Action


class Send(NamedTuple):
    """Opens the phone's share sheet."""

    text: str
    url: str


class PickFile(NamedTuple):
    """Opens the device's file picker."""

    field: str


class ReadFile(NamedTuple):
    """`then` gets the start of the picked file, or None if the device cannot read it."""

    field: str
    most_bytes: int
    then: Callable[[Any, bytes | None], None]


class ReadText(NamedTuple):
    """`then` gets what a field holds now, even if it still has the focus."""

    field: str
    then: Callable[[Any, str], None]


class WriteText(NamedTuple):
    """Puts a text in a field, in place of what was typed there."""

    field: str
    text: str


class Reload:
    """Loads the page again."""


class KeepStorage:
    """Asks the browser not to clear the save when it runs short of room."""


Effect = (
    Download
    | Copy
    | CopyText
    | Send
    | PickFile
    | ReadFile
    | ReadText
    | WriteText
    | Reload
    | KeepStorage
)
# Worded only once the screen is painted.
LaterCue = Callable[[], Cue]
