"""Starting a match, or going back to one that was saved."""

from dataclasses import dataclass
from functools import partial

from ronda.errors import BadRecord
from ui.kit.actions import do
from ui.kit.effects import KeepStorage
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import el
from ui.kit.words import Words
from ui.shell.dialogs import confirmation
from ui.shell.match.saved import SavedMatch
from ui.shell.match.session import Offered, Reading, Shelved
from ui.shell.tab import Place, Tab


@dataclass(frozen=True)
class GivingUp(Place):
    """The one question: may the new match take the slot of one that has been played in?"""

    new: SavedMatch
    old: list[Shelved]

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        names = [el("b.lost", " · ".join(label(words, match))) for match in self.old]
        text = [*words.rich("ask.lost"), " ", *names]
        yes = do(begin, self.new, self.old)
        return confirmation(tab, words("ask.title"), text, words("ask.yes"), yes)

    def is_stale(self, tab: Tab) -> bool:
        return tab.session.in_slot(self.new.slot) != self.old


def label(words: Words, match: Shelved) -> tuple[str, str, str]:
    """What tells a match from the others: its game, who plays it, and how far it has got."""
    return (
        words(f"game.{match.slot.game}"),
        words(f"{match.slot.kind}.slot"),
        words("round.number", number=match.rounds),
    )


def propose(tab: Tab, new: SavedMatch) -> None:
    """Begins the match in its slot, after asking if that costs another."""
    old = tab.session.in_slot(new.slot)
    text = new.to_file()
    if [match.text for match in old] == [text]:
        go_back_to(tab, text, new)
    elif all(match.is_untouched for match in old):
        begin(tab, new, old)
    else:
        tab.places.open(GivingUp(new, old))


def begin(tab: Tab, new: SavedMatch, given_up: list[Shelved]) -> None:
    tab.session.begin(new, given_up)
    _take_seat(tab, new)


def go_back_to(tab: Tab, text: str, found: SavedMatch) -> None:
    tab.session.go_back_to(text, found)
    _take_seat(tab, found)


def resume(tab: Tab) -> None:
    was_offered = isinstance(tab.session.state, Offered)
    tab.session.resume()
    if game := tab.session.playing:
        tab.places.close_all()
        if was_offered:
            tab.sit_down(game)


def reading_job(tab: Tab) -> Job | None:
    state = tab.session.state
    if not isinstance(state, Reading):
        return None
    return job(state.text, partial(tab.session.read, state.text), partial(_read, state.text))


def _read(text: str, tab: Tab, found: SavedMatch | BadRecord) -> None:
    state = tab.session.state
    if isinstance(state, Reading) and state.text == text:
        tab.session.finish_reading(state, found)
        if state.resumes and not tab.depth:
            resume(tab)


def _take_seat(tab: Tab, match: SavedMatch) -> None:
    tab.places.close_all()
    tab.sit_down(match.game)
    tab.warn_if_unsaved()
    if not tab.device.browser.asks_before_keeping:
        tab.effects.append(KeepStorage())
