"""Starting a match, or going back to one that was saved."""

from dataclasses import dataclass
from functools import partial

from ronda.errors import BadRecord
from ui.kit.actions import do
from ui.kit.effects import KeepStorage
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.shell.dialogs import question
from ui.shell.match.aside import Fate, glance
from ui.shell.match.saved import SavedMatch
from ui.shell.match.session import Offered, Reading
from ui.shell.tab import Tab
from ui.shell.table import turns


@dataclass(frozen=True)
class Replacing:
    new: SavedMatch
    taken_back: str | None

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        text = " ".join(words(_told(tab, each)) for each in _news(tab, self.new, self.taken_back))
        begin = do(_begin, self.new, self.taken_back)
        return question(tab, words("ask.title"), text, words("ask.yes"), begin)


def propose(tab: Tab, new: SavedMatch, taken_back: str | None = None) -> None:
    """Going back to a match that was put aside, whose text is given, asks only about a loss."""
    if any(not (each.kept and taken_back) for each in _news(tab, new, taken_back)):
        tab.places.open(Replacing(new, taken_back))
    else:
        _begin(tab, new, taken_back)


def resume(tab: Tab) -> None:
    was_offered = isinstance(tab.session.state, Offered)
    tab.session.resume()
    if game := tab.session.playing:
        tab.places.close_all()
        if was_offered:
            turns.sit_down(tab, game)


def reading_job(tab: Tab) -> Job | None:
    state = tab.session.state
    if not isinstance(state, Reading):
        return None
    return job(state.text, partial(tab.session.reading, state.text), partial(_read, state.text))


def _read(text: str, tab: Tab, found: SavedMatch | BadRecord) -> None:
    state = tab.session.state
    if isinstance(state, Reading) and state.text == text:
        tab.session.finish_reading(state, found)
        tab.session.note_played()
        if state.resumes and not tab.depth:
            resume(tab)


def _news(tab: Tab, new: SavedMatch, taken_back: str | None) -> list[Fate]:
    """The matches that would move or be lost, of those in which a card has been played."""
    played = (
        each for each in tab.session.fates(new, taken_back) if not glance(each.text).untouched
    )
    return [each for each in played if each.source != "aside" or not each.kept]


def _told(tab: Tab, fate: Fate) -> str:
    if fate.source == "aside":
        return f"ask.lost_{fate.kind}"
    if fate.source == "other_tab":
        return "ask.other_kept" if fate.kept else "ask.other_lost"
    if not fate.kept:
        return "ask.lost"
    return "ask.kept_unsaved" if tab.session.unsaved and not tab.session.overtaken else "ask.kept"


def _begin(tab: Tab, new: SavedMatch, taken_back: str | None) -> None:
    tab.session.begin(new, taken_back)
    tab.places.close_all()
    turns.sit_down(tab, new.game)
    turns.warn_if_unsaved(tab)
    if not tab.device.browser.asks_before_keeping:
        tab.effects.append(KeepStorage())
