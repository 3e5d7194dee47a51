"""Where the user is: a stack of values, of which the last one shows."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Generic, TypeVar

P = TypeVar("P")
T = TypeVar("T")


class Places(Generic[P]):
    """It also owns the focus, which goes back to the control that opened a place."""

    def __init__(self) -> None:
        self.focus: str | None = None  # None for where the top place lets it rest
        self._stack: list[tuple[P, str | None]] = []

    def __len__(self) -> int:
        return len(self._stack)

    def __iter__(self) -> Iterator[P]:
        """From the top down."""
        return (place for place, _ in reversed(self._stack))

    @property
    def top(self) -> P | None:
        return self._stack[-1][0] if self._stack else None

    @property
    def bottom(self) -> P | None:
        return self._stack[0][0] if self._stack else None

    def find(self, kind: type[T]) -> T | None:
        """The nearest place of this kind."""
        for place in self:
            if isinstance(place, kind):
                return place
        return None

    def under(self, kind: type[P]) -> P | None:
        """The place to which closing the nearest one of this kind leads."""
        return next((below for place, below in pairwise(self) if isinstance(place, kind)), None)

    def focus_on(self, control: str) -> None:
        self.focus = control

    def rest_focus(self) -> None:
        self.focus = None

    def open(self, place: P) -> None:
        self._stack.append((place, self.focus))
        self.focus = None

    def open_alone(self, place: P) -> None:
        """For what comes from outside the page, with no control to go back to."""
        self._stack = [(place, None)]
        self.focus = None

    def update(self, place: P) -> None:
        """Put a new value for the nearest place of its kind, if one is open."""
        for index, (old, opener) in reversed(list(enumerate(self._stack))):
            if type(old) is type(place):
                self._stack[index] = (place, opener)
                return

    def close(self) -> None:
        _, self.focus = self._stack.pop()

    def close_all(self) -> None:
        while self._stack:
            self.close()

    def put_under(self, place: P) -> None:
        self._stack.insert(0, (place, None))
