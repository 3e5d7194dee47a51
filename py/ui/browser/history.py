"""The browser's history, kept at one entry for each place that Back can close."""

import js


class History:
    """An entry's state is its depth. The entry that the page opened on is 0."""

    def __init__(self) -> None:
        self._depth: int = js.history.state or 0
        self._fragment: str = js.location.hash
        self._travelling = False
        js.history.replaceState(self._depth, "")

    def show(self, depth: int, fragment: str) -> None:
        if self._travelling or (depth, fragment) == (self._depth, self._fragment):
            return
        address = js.location.href.partition("#")[0]
        js.history.replaceState(self._depth, "", address + fragment * bool(self._depth))
        while self._depth < depth:
            self._depth += 1
            js.history.pushState(self._depth, "", address + fragment)
        self._fragment = fragment
        if depth < self._depth:
            self._travelling = True
            js.history.go(depth - self._depth)

    def arrive(self) -> int | str | None:
        """After a move: the depth that the user went to, or the link that they opened."""
        state, fragment = js.history.state, js.location.hash
        was_ours, self._travelling = self._travelling, False
        is_link = not isinstance(state, int)
        # Opening the address that already shows adds no entry.
        self._depth = self._depth + (fragment != self._fragment) if is_link else state
        self._fragment = fragment
        js.history.replaceState(self._depth, "")
        return fragment if is_link else None if was_ours else self._depth
