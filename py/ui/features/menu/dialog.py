"""The modal. Its form stands in index.html, so that it works before Python arrives."""

from dataclasses import replace
from functools import partial

from ronda.match import Match
from ronda.rules import CLASSIC
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import close
from ui.shell.match.saved import SavedMatch, Terms
from ui.shell.match.session import Empty
from ui.shell.notices import Notice, notice_of
from ui.shell.places import Lessons, Menu, SideTable
from ui.shell.settings import Settings, help_marks, shown
from ui.shell.tab import Tab
from ui.shell.table.parts import game_name


def view(tab: Tab, menu: Menu) -> Frame:
    side, notices = tab.places.find(SideTable), _notices(tab, menu)
    resumable = side or not isinstance(tab.session.state, Empty)
    controls = {
        "start": do(_start),
        "sound": do(_toggle_sound),
        "help": do(_toggle_help, menu),
        "lessons": do(_open_lessons),
        "resume": do(close if side else starting.resume) if resumable else None,
        "setup-close": do(close) if tab.depth else None,
    }
    fixed = [el("button", id=name, on=action) for name, action in controls.items() if action]
    first = "setup-title" if tab.game else "resume" if resumable else "start"
    return Frame(
        "setup",
        {
            "notice": [el("p", *notice.told(tab.words)) for notice in notices],
            "help-pictures": _help_pictures(tab) if menu.help_open else [],
            "resume-match": [tab.words(side.title) if side else _described(tab)],
        },
        focus="notice" if reports_fault(tab, menu) else first,
        job=menu.job,
        changes={name: partial(_choose, name) for name in Settings._fields},
        in_view=("help-text", None) if menu.help_open else ("notice", notices) if notices else None,
        marks={
            **tab.settings.marks(),
            **help_marks(menu.help_open),
            "setup": {
                "closedby": "closerequest" if tab.depth else "none",
                "data-same": "" if tab.settings == _as_held(tab) and resumable else None,
            },
            "setup-close": shown(tab.depth),
            "resume": shown(resumable),
        },
        fixed=[*(el("div", id=name) for name in ("setup-title", "notice", "choices")), *fixed],
    )


def reports_fault(tab: Tab, menu: Menu) -> bool:
    return any(notice.error for notice in _notices(tab, menu))


def drop_unused_choices(tab: Tab) -> None:
    """With the menu closed, its choices are those of the match in play."""
    if tab.session.playing and not tab.places.find(Menu):
        tab.choose(**_as_held(tab)._asdict())


def _as_held(tab: Tab) -> Settings:
    if not (held := tab.session.held):
        return tab.settings
    seen, terms = held.game.view, held.terms
    players, rules = str(len(seen.wins)), seen.rules.name
    return tab.settings._replace(mode=terms.mode, players=players, rules=rules, level=terms.level)


def _described(tab: Tab) -> str:
    held = tab.session.held
    score = held and " : ".join(map(str, held.game.view.wins))
    return f"{game_name(tab.words, held.game)} · {score}" if held else ""


def _notices(tab: Tab, menu: Menu) -> list[Notice]:
    return [notice for notice in (menu.notice, notice_of(tab.session.state)) if notice]


def _choose(name: str, tab: Tab, value: str) -> None:
    tab.choose(**{name: value})


def _start(tab: Tab) -> None:
    chosen, seed = tab.settings, tab.device.seed
    match = Match(chosen.rules, int(chosen.players), seed=seed)
    starting.propose(tab, SavedMatch(match, Terms(chosen.mode, chosen.level), seed))


def _open_lessons(tab: Tab) -> None:
    """From within a lesson, this goes back to their list."""
    if not tab.places.find(Lessons):
        tab.places.open(Lessons())
    while not isinstance(tab.dialog, Lessons):
        tab.places.close()


def _help_pictures(tab: Tab) -> list[Node]:
    from ui.features.menu.help import pictures  # noqa: PLC0415 - not needed at start-up

    return pictures(tab.faces, do(_open_lessons)) if tab.settings.rules == CLASSIC.name else []


def _toggle_sound(tab: Tab) -> None:
    tab.choose(sound=not tab.settings.sound)


def _toggle_help(tab: Tab, menu: Menu) -> None:
    tab.places.update(replace(menu, help_open=not menu.help_open))
