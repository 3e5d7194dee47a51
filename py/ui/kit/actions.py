"""What a control asks for, as a value that mypy checks and that two screens can compare."""

from collections.abc import Callable
from typing import Any, Concatenate, NamedTuple, ParamSpec

P = ParamSpec("P")


class Action(NamedTuple):
    handler: Callable[..., None]
    arguments: tuple[object, ...] = ()
    keywords: tuple[tuple[str, object], ...] = ()

    def run(self, tab: object, *more: object) -> None:
        self.handler(tab, *self.arguments, *more, **dict(self.keywords))


def do(handler: Callable[Concatenate[Any, P], None], *args: P.args, **named: P.kwargs) -> Action:
    """`do(choose, item)` stands for the call `choose(tab, item)`."""
    return Action(handler, args, tuple(named.items()))


def with_value(handler: Callable[[Any, str], None]) -> Action:
    """The action of a form's field. It stands for the call `handler(tab, the_new_value)`."""
    return Action(handler)
