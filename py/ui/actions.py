"""What a control asks for, as a value that mypy checks and that two screens can compare."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec

if TYPE_CHECKING:
    from ui.tab import Tab

P = ParamSpec("P")


class Action(NamedTuple):
    handler: Callable[..., None]
    arguments: tuple[object, ...]

    def run(self, tab: "Tab") -> None:
        self.handler(tab, *self.arguments)


def do(handler: "Callable[Concatenate[Tab, P], None]", *args: P.args, **_: P.kwargs) -> Action:
    """`do(tap_card, card)` stands for the call `tap_card(tab, card)`."""
    return Action(handler, args)
