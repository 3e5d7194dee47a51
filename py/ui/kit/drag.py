"""Dragging a control to its target. A lifted control is always either dropped or put back."""

from collections.abc import Callable, Container
from math import dist
from typing import Literal, NamedTuple, Protocol

# A mouse enters and leaves a control. A drag lifts it, and then drops it or cancels.
Gesture = Literal["enter", "leave", "lift", "drop", "cancel"]

# A finger wobbles this far in a tap, which a browser still takes for a click.
DRAG_PIXELS = 14
# The share of a control's height that must lie on its target.
LANDING_SHARE = 0.3
MAIN_BUTTON = 1


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Touch(NamedTuple):
    """Where a finger or the mouse is, and which of its buttons are down."""

    pointer: int
    x: float
    y: float
    buttons: int = MAIN_BUTTON


class Surface(Protocol):
    """The page that the controls lie on."""

    def pick_up(self, control: str, pointer: int) -> None: ...
    def shift(self, control: str, across: float, down: float) -> None: ...
    def put_down(self, control: str) -> None: ...
    def box(self, control: str) -> Box: ...
    def target_box(self, control: str) -> Box: ...


class Grip(NamedTuple):
    control: str
    start: Touch
    is_lifted: bool = False


class Drag:
    """It is idle, or has a grip on a control, which it lifts once the pointer has moved."""

    def __init__(self, surface: Surface, tell: Callable[[str, Gesture], None]) -> None:
        self.grip: Grip | None = None
        self.ends_in_no_click = False  # a browser sends a click after a mouse's drag too
        self._surface = surface
        self._tell = tell
        self._hovered = ""

    def hover(self, control: str) -> None:
        """The mouse is over this control, or over none if the name is empty."""
        if self.grip or control == self._hovered:
            return
        left, self._hovered = self._hovered, control
        self._tell(control or left, "enter" if control else "leave")

    def down(self, touch: Touch, control: str) -> None:
        if self.grip and self.grip.start.pointer == touch.pointer:
            self.cancel()  # its release was lost
        if self.grip and self.grip.is_lifted:
            return
        self.ends_in_no_click = False
        if control and touch.buttons == MAIN_BUTTON:
            self.grip = Grip(control, touch)

    def move(self, touch: Touch) -> None:
        grip = self._grip_of(touch.pointer)
        if not grip:
            return
        if touch.buttons != MAIN_BUTTON:
            self.cancel()
        elif grip.is_lifted:
            self._follow(grip, touch)
        elif dist((touch.x, touch.y), (grip.start.x, grip.start.y)) > DRAG_PIXELS:
            self.grip, self.ends_in_no_click = grip._replace(is_lifted=True), True
            self._surface.pick_up(grip.control, touch.pointer)
            self._follow(grip, touch)
            self._tell(grip.control, "lift")

    def up(self, touch: Touch) -> None:
        grip = self._grip_of(touch.pointer)
        if grip and grip.is_lifted:
            self._follow(grip, touch)
            box, target = self._surface.box(grip.control), self._surface.target_box(grip.control)
            self._end("drop" if lands(box, target) else "cancel")
        elif grip:
            self.cancel()

    def lose(self, pointer: int) -> None:
        """The browser has taken this pointer away."""
        if self._grip_of(pointer):
            self.cancel()

    def keep_to(self, draggable: Container[str]) -> None:
        if self.grip and self.grip.control not in draggable:
            self.cancel()

    def cancel(self) -> None:
        self._end("cancel")

    def _end(self, gesture: Gesture) -> None:
        grip, self.grip = self.grip, None
        if grip and grip.is_lifted:
            self._hovered = ""
            self._surface.put_down(grip.control)
            self._tell(grip.control, gesture)

    def _grip_of(self, pointer: int) -> Grip | None:
        return self.grip if self.grip and self.grip.start.pointer == pointer else None

    def _follow(self, grip: Grip, touch: Touch) -> None:
        self._surface.shift(grip.control, touch.x - grip.start.x, touch.y - grip.start.y)


def lands(box: Box, target: Box) -> bool:
    """It judges the control and not the finger, which may hold it by its very edge."""
    across = min(box.right, target.right) - max(box.left, target.left)
    down = min(box.bottom, target.bottom) - max(box.top, target.top)
    return across > 0 and down >= LANDING_SHARE * (box.bottom - box.top)
