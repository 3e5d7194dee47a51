"""What the menu has to say about a save, a file or a link."""

from typing import NamedTuple

from ronda.errors import BadRecord
from ui.kit.nodes import Child, el
from ui.kit.words import Words, number
from ui.shell.match.wording import title
from ui.shell.tab import Tab

# These faults say more than "it could not be opened" would, so they come first.
_NO_RECORD = ("not_record", "too_deep")


class Notice(NamedTuple):
    key: str
    error: BadRecord | None = None
    matches: str = ""  # those that it is about

    @property
    def asks_for_reload(self) -> bool:
        """Whether a later release has saved the match, which a reload would bring."""
        return self.key == "notice.save" and self.error is not None and self.error.fault == "newer"

    def told(self, words: Words) -> list[Child]:
        """What could not be loaded, where it went wrong, and why."""
        key, error, matches = self
        if error is None:
            return [*words.rich(key), " ", el("b.match", matches)] if matches else words.rich(key)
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


def trouble(tab: Tab) -> Notice | None:
    """What cannot be kept. It lasts only while it is true."""
    matches = tab.words.listed(title(tab.words, match) for match, _ in tab.session.unsaved)
    return Notice(f"unsaved.{tab.unsaved}", matches=matches) if tab.unsaved else None


def about_saves(tab: Tab) -> list[Notice]:
    fault = tab.session.fault()
    notices = [
        Notice("notice.save", fault) if fault else None,
        Notice("notice.other_tab") if tab.session.was_unseated else None,
        trouble(tab),
    ]
    return list(filter(None, notices))
