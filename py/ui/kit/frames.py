"""A dialog or a full screen: its markup, and how it behaves while it is in front."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ui.kit.actions import Action
from ui.kit.drag import Gesture
from ui.kit.jobs import Job
from ui.kit.nodes import Node

Keys = Mapping[str, Action]  # by the key's name
Gestures = Mapping[str, Callable[[Any, Gesture], None]]  # by the control's id
NOTHING: Mapping[Any, Any] = {}


class Frame(NamedTuple):
    node: Node
    focus: str  # the id of the element where the focus starts
    job: Job | None = None
    keys: Keys = NOTHING
    gestures: Gestures = NOTHING
    in_view: tuple[str, object] | None = None  # an id to scroll to, whenever this value changes
    aloud: str = ""  # for the screen reader. It leaves the page as soon as it changes
