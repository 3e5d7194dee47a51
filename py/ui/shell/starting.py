"""Sitting down at a match: a saved one, or a new one, which may cost the one under its key."""

from dataclasses import dataclass
from functools import partial

from ronda import record
from ronda.match import Match
from ui.kit.actions import Action, do
from ui.kit.effects import KeepStorage
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.dialogs import confirmation, panel
from ui.shell.match import wording
from ui.shell.match.keys import key_for
from ui.shell.match.saved import SavedMatch
from ui.shell.seats import Seats
from ui.shell.settings import Settings
from ui.shell.tab import Place, Tab


@dataclass(frozen=True)
class Waiting(Place):
    """The player has asked for something that needs a long save, which is being replayed."""

    key: str
    then: Action

    def view(self, tab: Tab) -> Frame:
        frame = panel(tab, "waiting", tab.words("notice.loading"))
        return frame._replace(job=reading_job(tab, self.key))


@dataclass(frozen=True)
class Replacing(Place):
    """The question before a match that has been played in is lost."""

    new: SavedMatch
    old: SavedMatch

    def view(self, tab: Tab) -> Frame:
        words, new, old = tab.words, self.new, self.old
        text = [*words.rich("ask.lost"), " ", described(words, old)]
        deed = "start" if new.is_untouched else "open"
        if deed == "open":
            text += [" ", words(f"ask.{_relation(new, old)}"), " ", described(words, new)]
        for warning in filter(None, (feature.warns_of(tab, new) for feature in tab.features)):
            text += [" ", warning]
        return confirmation(
            tab, words(f"ask.{deed}"), text, words(f"ask.{deed}_yes"), do(begin, new)
        )

    def is_stale(self, tab: Tab) -> bool:
        return tab.session.match(self.new.key) is not self.old


def described(words: Words, match: SavedMatch) -> Node:
    details = f"{wording.standing(words, match)} · {wording.progress(words, match)}"
    return el("span.match", el("b", wording.title(words, match)), " ", el("span", details))


def start(tab: Tab, chosen: Settings) -> None:
    match = Match(chosen.rules, chosen.player_count, seed=tab.device.seed)
    propose(tab, tab.session.new_match(match, Seats(chosen.mode, chosen.level)))


def propose(tab: Tab, new: SavedMatch) -> None:
    """Begins the match, after asking if that costs another."""
    if _waits_for(tab, new.key, do(propose, new)):
        return
    old = tab.session.match(new.key)
    if not old or old.is_untouched:
        begin(tab, new)
    elif old.to_json() == new.to_json():
        begin(tab, old)
    else:
        tab.places.open(Replacing(new, old))


def begin(tab: Tab, match: SavedMatch) -> None:
    """Without a question."""
    tab.places.close_all()
    if match is not tab.session.seated:
        tab.session.sit_at(match)
        _arrive(tab, match)


def resume(tab: Tab, key: str) -> None:
    if not _waits_for(tab, key, do(resume, key)) and (match := tab.session.match(key)):
        begin(tab, match)


def way_back(tab: Tab) -> Action | None:
    """To the match that was played last, if there is one."""
    key = tab.session.last_key
    return do(resume, key) if key else None


def go_to_level(tab: Tab, level: str) -> None:
    """To a round of the ordinary Classic match against that level. It replaces nothing."""
    chosen = Settings(mode="solo", rules="classic", level=level)
    if _waits_for(tab, key_for(chosen), do(go_to_level, level)):
        return
    match = tab.session.match(key_for(chosen))
    if not match:
        start(tab, chosen)
    elif match.game.over:
        match.game.next_round()
        tab.places.close_all()
        tab.session.sit_at(match)
        tab.session.save()
        _arrive(tab, match)
    else:
        begin(tab, match)


def reading_job(tab: Tab, key: str) -> Job:
    work = partial(tab.session.read_save, key)
    return job((key, tab.session.unread(key)), work, _go_on)


def _arrive(tab: Tab, match: SavedMatch) -> None:
    tab.sit_down(match.game)
    tab.warn_if_unsaved()
    if not tab.device.browser.asks_before_keeping:
        tab.effects.append(KeepStorage())


def _waits_for(tab: Tab, key: str, then: Action) -> bool:
    is_unread = not tab.session.match(key) and tab.session.has(key)
    if is_unread:
        tab.places.open(Waiting(key, then))
    return is_unread


def _go_on(tab: Tab, _: None) -> None:
    if isinstance(waiting := tab.places.top, Waiting):
        tab.places.close()
        waiting.then.run(tab)


def _relation(new: SavedMatch, old: SavedMatch) -> str:
    coming, going = new.game.match.to_record(), old.game.match.to_record()
    is_later, is_earlier = record.goes_on_from(coming, going), record.goes_on_from(going, coming)
    return "other" if is_later == is_earlier else "newer" if is_later else "older"
