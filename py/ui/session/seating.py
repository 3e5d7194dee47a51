"""Sitting down to a match: a new one, or the one that was saved."""

from functools import partial

from ronda.errors import BadRecord
from ui.actions import do
from ui.ask import Ask
from ui.effects import KeepStorage
from ui.jobs import Job, job
from ui.session.sitting import Sitting
from ui.session.state import Offered, Reading
from ui.tab import Tab
from ui.table import turns


def propose(tab: Tab, sitting: Sitting) -> None:
    if tab.session.has_progress:
        tab.dialogs.open(Ask("ask.title", "ask.text", "ask.yes", do(_begin, sitting)))
    else:
        _begin(tab, sitting)


def resume(tab: Tab) -> None:
    was_offered = isinstance(tab.session.state, Offered)
    tab.session.resume()
    if game := tab.session.playing:
        tab.dialogs.close_all()
        describe_match(tab)
        if was_offered:
            turns.sit_down(tab, game)


def describe_match(tab: Tab) -> None:
    """Puts the modal's choices back to those of the match in play."""
    if game := tab.session.playing:
        played = game.match.round
        tab.preferences.show(
            mode=game.mode, players=str(played.players), rules=played.rules.name, level=game.level
        )


def reading_job(tab: Tab) -> Job | None:
    state = tab.session.state
    if not isinstance(state, Reading):
        return None
    return job(state.text, partial(tab.session.reading, state.text), partial(_read, state.text))


def _read(text: str, tab: Tab, found: Sitting | BadRecord) -> None:
    state = tab.session.state
    if isinstance(state, Reading) and state.text == text:
        tab.session.finish_reading(state, found)
        if state.resumes and len(tab.dialogs) == 1:
            resume(tab)


def _begin(tab: Tab, sitting: Sitting) -> None:
    tab.session.begin(sitting)
    tab.dialogs.close_all()
    describe_match(tab)
    turns.sit_down(tab, sitting.game)
    turns.warn_if_unsaved(tab)
    tab.effects.append(KeepStorage())
