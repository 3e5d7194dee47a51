"""What the menu has to say about a save, a file or a link."""

from typing import NamedTuple, assert_never

from ronda.errors import BadRecord
from ui.kit.nodes import Child
from ui.kit.words import Words, number
from ui.shell.match.session import Empty, Offered, Playing, Reading, State

# These faults say more than "it could not be opened" would, so they come first.
_NO_RECORD = ("not_record", "too_deep")


class Notice(NamedTuple):
    key: str
    error: BadRecord | None = None

    @property
    def asks_for_reload(self) -> bool:
        """Whether a later release has saved the match, which a reload would bring."""
        return self.key == "notice.save" and self.error is not None and self.error.fault == "newer"

    def told(self, words: Words) -> list[Child]:
        """What could not be loaded, where it went wrong, and why."""
        key, error = self
        if error is None:
            return words.rich(key)
        why = words.rich(f"fault.{error.fault}", detail=number(error.detail))
        if key != "notice.save" and error.fault in _NO_RECORD:
            return why
        if self.asks_for_reload:
            return words.rich("notice.newer")
        told = [*words.rich(key), " "]
        if error.round:
            told += [*words.rich("fault.round", number=error.round), " "]
        if error.move:
            told += [*words.rich("fault.move", number=error.move), " "]
        return told + why


def notice_of(state: State) -> Notice | None:
    """What there is to say about the match. It lasts only while it is true."""
    match state:
        case Reading():
            return Notice("notice.other_tab" if state.moved else "notice.loading")
        case Empty(fault):
            return Notice("notice.save", fault) if fault else None
        case Offered():
            return Notice("notice.other_tab") if state.moved else None
        case Playing():
            return Notice(f"unsaved.{state.unsaved}") if state.unsaved else None
        case _:
            assert_never(state)
