"""A dialog or a full screen, as it is drawn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ui.kit.actions import Action
from ui.kit.jobs import Job
from ui.kit.nodes import Child, Node

Regions = Mapping[str, Sequence[Child]]  # contents, by element id
Marks = Mapping[str, Mapping[str, str | None]]  # attributes, by element id; None removes one
# A mouse enters and leaves a control. A drag lifts it, and drops it on its `data-drag` or cancels.
Gesture = Literal["enter", "leave", "lift", "drop", "cancel"]
_NONE: Mapping[str, Any] = {}


class Frame(NamedTuple):
    name: str  # the id of its element
    regions: Regions
    focus: str  # where the focus starts
    job: Job | None = None
    keys: Mapping[str, Action] = _NONE
    changes: Mapping[str, Callable[[Any, str], None]] = _NONE  # by field name; given the value
    gestures: Mapping[str, Callable[[Any, Gesture], None]] = _NONE  # by id
    in_view: tuple[str, object] | None = None  # an id to scroll to, whenever this value changes
    aside: str = ""  # for the screen reader; it leaves the page as soon as it changes
    around_focus: Sequence[str] = ()  # ids to bring into sight with it, the most needed last
    # For elements that stand in the page's HTML, and in no region.
    marks: Marks = _NONE
    fixed: Sequence[Node] = ()
