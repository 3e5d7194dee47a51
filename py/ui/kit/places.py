"""Where the user is: a stack of values, of which the last one shows."""

from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


class Places:
    """It also owns the focus, which goes back to the control that opened a place."""

    def __init__(self) -> None:
        self.focus: str | None = None  # None for where the top place lets it rest
        self._stack: list[tuple[object, str | None]] = []

    def __len__(self) -> int:
        return len(self._stack)

    def __iter__(self) -> Iterator[object]:
        """From the top down."""
        return (place for place, _ in reversed(self._stack))

    def find(self, kind: type[T]) -> T | None:
        """The nearest place of this kind."""
        return next((place for place in self if isinstance(place, kind)), None)

    def focus_on(self, control: str) -> None:
        self.focus = control

    def rest_focus(self) -> None:
        self.focus = None

    def open(self, place: object) -> None:
        # A tuple would equal any other of the same fields, and be false if it had none.
        assert not isinstance(place, tuple), "make a place a frozen dataclass"
        self._stack.append((place, self.focus))
        self.focus = None

    def open_alone(self, place: object) -> None:
        """For what comes from outside the page, with no control to go back to."""
        self._stack, self.focus = [(place, None)], None

    def update(self, place: object) -> None:
        """Put a new value for the nearest place of its kind, if one is open."""
        for at in [at for at, (old, _) in enumerate(self._stack) if type(old) is type(place)][-1:]:
            self._stack[at] = (place, self._stack[at][1])

    def close(self) -> None:
        _, self.focus = self._stack.pop()

    def close_all(self) -> None:
        while self._stack:
            self.close()

    def put_under(self, place: object) -> None:
        self._stack.insert(0, (place, None))
