"""Starting a match, or going back to the one that was saved."""

from dataclasses import dataclass
from functools import partial

from ronda.errors import BadRecord
from ui.kit.actions import do
from ui.kit.effects import KeepStorage
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.shell.dialogs import question
from ui.shell.match.saved import SavedMatch
from ui.shell.match.session import Offered, Reading
from ui.shell.tab import Tab
from ui.shell.table import turns


@dataclass(frozen=True)
class Replacing:
    new: SavedMatch

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        text = words("ask.other_tab" if tab.session.overtaken else "ask.text")
        return question(tab, words("ask.title"), text, words("ask.yes"), do(_begin, self.new))


def propose(tab: Tab, new: SavedMatch) -> None:
    if tab.session.has_progress:
        tab.places.open(Replacing(new))
    else:
        _begin(tab, new)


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
        if state.resumes and not tab.depth:
            resume(tab)


def _begin(tab: Tab, new: SavedMatch) -> None:
    tab.session.begin(new)
    tab.places.close_all()
    turns.sit_down(tab, new.game)
    turns.warn_if_unsaved(tab)
    if not tab.device.browser.asks_before_keeping:
        tab.effects.append(KeepStorage())
