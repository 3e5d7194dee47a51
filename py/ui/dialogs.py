"""What lies in front of the match's table: a stack of values, of which the last one shows."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from ui.actions import Action, do
from ui.jobs import Job
from ui.nodes import Child, Node, el

if TYPE_CHECKING:
    from ronda.controller import Controller
    from ui.features import Extras
    from ui.tab import Tab

T = TypeVar("T")
_NONE: Mapping[str, Any] = {}

Regions = Mapping[str, Sequence[Child]]  # contents, by element id
Marks = Mapping[str, Mapping[str, str | None]]  # attributes, by element id; None removes one


class Overlay(NamedTuple):
    """A dialog as it is drawn."""

    name: str  # the id of its <dialog>
    regions: Regions
    focus: str  # where the focus starts
    job: Job | None = None
    keys: Mapping[str, Action] = _NONE
    in_view: tuple[str, object] | None = None  # an id to scroll to, whenever this value changes
    # For elements that stand in index.html, and in no region.
    marks: Marks = _NONE
    fixed: Sequence[Node] = ()


class Dialog(Protocol):
    def view(self, tab: "Tab") -> Overlay: ...


class SideTable(NamedTuple):
    """Seats the player at another game, in front of the match."""

    game: "Controller"
    dressing: "Dressing"


class Dressing(Protocol):
    def extras(self, tab: "Tab", game: "Controller") -> "Extras": ...


Layer = Dialog | SideTable


class Dialogs:
    """It also owns the focus, which goes back to the control that opened a dialog."""

    def __init__(self) -> None:
        self.focus: str | None = None  # None for where the top layer lets it rest
        self._stack: list[tuple[Layer, str | None]] = []

    def __len__(self) -> int:
        return len(self._stack)

    @property
    def layers(self) -> list[Layer]:
        return [layer for layer, _ in self._stack]

    @property
    def showing(self) -> Dialog | None:
        top = self._stack[-1][0] if self._stack else None
        return None if isinstance(top, SideTable) else top

    def find(self, kind: type[T]) -> T | None:
        """The nearest layer of this kind."""
        return next((layer for layer, _ in self._stack[::-1] if isinstance(layer, kind)), None)

    def focus_on(self, control: str) -> None:
        self.focus = control

    def rest_focus(self) -> None:
        self.focus = None

    def open(self, layer: Layer) -> None:
        self._stack.append((layer, self.focus))
        self.focus = None

    def open_alone(self, dialog: Dialog) -> None:
        """For what comes from outside the page, with no control to go back to."""
        self._stack, self.focus = [(dialog, None)], None

    def update(self, dialog: Dialog) -> None:
        """Put a new value in the place of the nearest dialog of its kind, if one is open."""
        places = [place for place, layer in enumerate(self.layers) if type(layer) is type(dialog)]
        for place in places[-1:]:
            self._stack[place] = (dialog, self._stack[place][1])

    def close(self) -> None:
        _, self.focus = self._stack.pop()

    def close_all(self) -> None:
        while self._stack:
            self.close()

    def put_under(self, dialog: Dialog) -> None:
        self._stack.insert(0, (dialog, None))


def close(tab: "Tab") -> None:
    """The last dialog stays while there is no game behind it."""
    if tab.can_close:
        tab.dialogs.close()


def panel(tab: "Tab", name: str, title: str, *content: Child | None) -> Overlay:
    """A dialog with a title, which takes the focus, and a close button."""
    heading = el("h2", title, id=f"{name}-title", tabindex=-1)
    label = tab.words("button.close")
    cross = el("button.close", id=f"{name}-close", aria_label=label, on=do(close))
    node = el("dialog.panel", heading, cross, *content, id=name, aria_labelledby=f"{name}-title")
    return Overlay(name, {"dialogs": [node]}, focus=f"{name}-title")
