"""The menu as a place: what it says now, and the matches that it leads back to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ronda.errors import BadRecord
from ronda.rules import CLASSIC
from ronda.slices import Work, finish
from ui.kit.actions import do
from ui.kit.effects import Reload
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import close
from ui.shell.feature import Row, Rows
from ui.shell.match.saved import SavedMatch
from ui.shell.match.session import READ_AT_ONCE, Empty, Shelved
from ui.shell.menu import form
from ui.shell.notices import Notice, notice_of
from ui.shell.tab import Place, SideTable, Tab


@dataclass(frozen=True)
class Menu(Place):
    notice: Notice | None = None  # about the file or link just tried
    job: Job | None = None  # given up if the menu closes
    help_open: bool = False

    def view(self, tab: Tab) -> Frame:
        side, notices = tab.places.find(SideTable), self._notices(tab)
        can_resume = side or not isinstance(tab.session.state, Empty)
        filling = form.Filling(
            rows=_rows(tab),
            resume=do(close if side else starting.resume) if can_resume else None,
            resumed=side.title(tab.words) if side else _described(tab),
            close=do(close) if tab.depth else None,
            toggle_help=do(_toggle_help),
            notices=[node for notice in notices for node in _told(tab, notice)],
            help=_help_pictures(tab) if self.help_open else [],
        )
        if self.reports_fault(tab):
            focus = "notice"
        elif tab.depth:
            focus = "setup-title"
        else:
            focus = "resume" if can_resume else "start"
        news = ("notice", notices) if notices else None
        in_view = ("help-text", None) if self.help_open and not self.notice else news
        return Frame(form.draw(tab.features, filling), focus, self.job, in_view=in_view)

    def reports_fault(self, tab: Tab) -> bool:
        return any(notice.error for notice in self._notices(tab))

    def _notices(self, tab: Tab) -> list[Notice]:
        return [notice for notice in (self.notice, notice_of(tab.session.state)) if notice]


def read_behind_menu(
    tab: Tab,
    reading: Callable[[], Work[SavedMatch | BadRecord]],
    then: Callable[[Tab, SavedMatch], None],
    failure: str,
) -> None:
    """Reads a match while the menu stays usable. `failure` is the key of what a fault is called."""
    finished = partial(_finish_reading, then, failure)
    tab.places.update(Menu(Notice("notice.loading"), job(reading, reading, finished)))


def drop_unused_choices(tab: Tab) -> None:
    """With the menu closed, its choices are those of the match in play."""
    game = tab.session.playing
    if game and not tab.places.find(Menu):
        view, seats = game.view, game.seats
        players = str(len(view.wins))
        tab.choose(rules=view.rules.name, players=players, mode=seats.mode, level=seats.level)


def _finish_reading(
    then: Callable[[Tab, SavedMatch], None], failure: str, tab: Tab, found: SavedMatch | BadRecord
) -> None:
    if isinstance(found, BadRecord):
        tab.places.update(Menu(Notice(failure, found)))
        tab.places.rest_focus()
    else:
        tab.places.update(Menu())
        then(tab, found)


def _rows(tab: Tab) -> Rows:
    aside = enumerate(tab.session.aside(), 1)
    rows: dict[Row, list[Node]] = {"shelf": [_way_back(tab, *each) for each in aside]}
    for feature in tab.features:
        for name, nodes in feature.in_menu(tab).items():
            rows.setdefault(name, []).extend(nodes)
    return rows


def _way_back(tab: Tab, place: int, match: Shelved) -> Node:
    game, kind, rounds = starting.label(tab.words, match)
    return el(
        "button.tile",
        el("b", f"{game} · {kind}"),
        " ",
        el("span", rounds),
        id=f"match-{place}",
        data_match=match.slot.kind,
        data_game=match.slot.game,
        on=do(_go_back, match.text),
    )


def _go_back(tab: Tab, text: str) -> None:
    def reading() -> Work[SavedMatch | BadRecord]:
        found = yield from tab.session.read(text)
        if isinstance(found, BadRecord):
            tab.session.shelf.note_unreadable(text)
        return found

    def sit_down(tab: Tab, found: SavedMatch) -> None:
        # Another tab may have taken it back meanwhile.
        if text in tab.session.shelf.aside():
            starting.go_back_to(tab, text, found)

    if len(text) <= READ_AT_ONCE:
        _finish_reading(sit_down, "notice.save", tab, finish(reading()))
    else:
        read_behind_menu(tab, reading, sit_down, "notice.save")


def _described(tab: Tab) -> str:
    held, words = tab.session.held, tab.words
    if not held:
        return ""
    game, slot = held.game, held.slot
    has_level = game.classic and slot.kind == "solo"
    company = words(f"level.{game.level}" if has_level else f"{slot.kind}.slot")
    score = " : ".join(map(str, game.view.wins))
    return " · ".join([words(f"game.{slot.game}"), company, score])


def _told(tab: Tab, notice: Notice) -> list[Node]:
    told = [el("p", *notice.told(tab.words))]
    if notice.asks_for_reload:
        told.append(el("button.pill", tab.words("menu.reload"), id="reload", on=do(_reload)))
    return told


def _help_pictures(tab: Tab) -> list[Node]:
    from ui.shell.menu.help import pictures  # noqa: PLC0415 - not needed at start-up

    return pictures(tab.faces) if tab.settings.rules == CLASSIC.name else []


def _toggle_help(tab: Tab) -> None:
    if menu := tab.places.find(Menu):
        tab.places.update(replace(menu, notice=None, help_open=not menu.help_open))


def _reload(tab: Tab) -> None:
    tab.effects.append(Reload())
