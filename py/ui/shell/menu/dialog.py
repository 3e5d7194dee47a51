"""The menu as a place: what it says now, and the match that its choices name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ronda.errors import BadRecord
from ronda.rules import CLASSIC, GAMES
from ronda.slices import Work
from ui.kit.actions import Action, do
from ui.kit.effects import Reload
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import close, go
from ui.shell.feature import Row, Rows
from ui.shell.match import wording
from ui.shell.match.keys import every_match, key_for
from ui.shell.match.saved import SavedMatch
from ui.shell.menu import form
from ui.shell.notices import Notice, about_saves
from ui.shell.rounds import tiles
from ui.shell.tab import Place, SideTable, Tab


@dataclass(frozen=True)
class Menu(Place):
    notice: Notice | None = None  # about the file or link just tried
    job: Job | None = None  # given up if the menu closes
    help_open: bool = False

    def view(self, tab: Tab) -> Frame:
        session, key, chosen = tab.session, key_for(tab.settings), tab.chosen_match
        keys = {game: key_for(tab.settings._replace(rules=game)) for game in GAMES}
        matches = {game: session.match(keys[game]) for game in GAMES}
        notices = self._notices(tab)
        filling = form.Filling(
            rows=_rows(tab),
            resume=do(starting.resume, key) if session.has(key) else None,
            standing=wording.standing(tab.words, chosen) if chosen else "",
            rounds=tiles(tab, chosen, "rounds") if chosen and chosen.game.match.results else None,
            scores={game: _score(tab, match) for game, match in matches.items() if match},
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
            focus = "resume" if filling.resume else "start"
        news = ("notice", notices) if notices else None
        in_view = ("help-text", None) if self.help_open and not self.notice else news
        unread = (each for each in (key, *keys.values()) if session.unread(each))
        reading = (starting.reading_job(tab, each) for each in unread)
        work = self.job or next(reading, None)
        return Frame(form.draw(tab.features, filling), focus, work, in_view=in_view)

    def reports_fault(self, tab: Tab) -> bool:
        return any(notice.error for notice in self._notices(tab))

    def _notices(self, tab: Tab) -> list[Notice]:
        return [*filter(None, [self.notice]), *about_saves(tab)]


_OPEN = do(go, Menu())


def menu_button(tab: Tab, on: Action = _OPEN) -> Node:
    return el("button.pill", tab.words("button.menu"), id="menu", on=on)


def stored(tab: Tab) -> form.Stored:
    last = tab.session.last_key
    return form.Stored(
        returning=bool(tab.session.keys()),
        saved=tab.session.has(key_for(tab.settings)),
        elsewhere=bool(tab.places.find(SideTable) or (last and last not in every_match())),
    )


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
    if tab.session.seated and not tab.places.find(Menu):
        tab.choose(**tab.session.seated.choices)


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
    rows: dict[Row, list[Node]] = {}
    for feature in tab.features:
        for name, nodes in feature.in_menu(tab).items():
            rows.setdefault(name, []).extend(nodes)
    if side := tab.places.find(SideTable):
        back = tab.words("menu.back_to", table=side.title(tab.words))
        rows["top"] = [
            el("button.tile", back, id="back-to-table", on=do(close)),
            *rows.get("top", ()),
        ]
    return rows


def _score(tab: Tab, match: SavedMatch) -> Node:
    label = el("span.for-readers", f", {tab.words('scores.label')} ")
    return el("span.wins", label, wording.score(match.game.view.wins))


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
