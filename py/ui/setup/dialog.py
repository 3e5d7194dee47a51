"""The modal. Its form stands in index.html, so that it works before Python arrives."""

from typing import NamedTuple

from ronda.match import Match
from ui.actions import do
from ui.dialogs import Overlay, close
from ui.jobs import Job
from ui.nodes import el
from ui.session import seating
from ui.session.notices import Notice, notice_of
from ui.session.sitting import sitting
from ui.session.state import Empty, Playing
from ui.setup.settings import help_marks, shown
from ui.tab import Tab


class Setup(NamedTuple):
    notice: Notice | None = None  # about the file or link just tried
    reading: Job | None = None  # a file
    help_open: bool = False

    def notices(self, tab: Tab) -> list[Notice]:
        return [notice for notice in (self.notice, notice_of(tab.session.state)) if notice]

    def reports_fault(self, tab: Tab) -> bool:
        return any(notice.error for notice in self.notices(tab))

    def view(self, tab: Tab) -> Overlay:
        state = tab.session.state
        has_match = not isinstance(state, Empty)
        notices = self.notices(tab)
        controls = {
            "start": do(start),
            "sound": do(_toggle_sound),
            "help": do(_toggle_help, self),
            "resume": do(seating.resume) if has_match else None,
            "setup-close": do(_leave) if tab.can_close else None,
        }
        fixed = [el("button", id=name, on=action) for name, action in controls.items() if action]
        first = "setup-title" if isinstance(state, Playing) else "resume" if has_match else "start"
        opened = ("notice", notices) if notices else None
        return Overlay(
            "setup",
            {"notice": [el("p", *notice.told(tab.words)) for notice in notices]},
            focus="notice" if self.reports_fault(tab) else first,
            job=self.reading,
            keys={"Escape": do(_leave)},
            in_view=("help-text", None) if self.help_open else opened,
            marks={
                **tab.preferences.settings.marks(),
                **help_marks(self.help_open),
                "setup": {"closedby": "closerequest" if tab.can_close else "none"},
                "setup-close": shown(tab.can_close),
                "resume": shown(has_match),
            },
            fixed=[*(el("div", id=name) for name in ("setup-title", "notice", "choices")), *fixed],
        )


def open_menu(tab: Tab) -> None:
    tab.dialogs.open(Setup())


def choose(tab: Tab, name: str, value: str) -> None:
    tab.preferences.choose(**{name: value})


def start(tab: Tab) -> None:
    mode, players, rules, level, *_ = tab.preferences.settings
    tab.preferences.choose(mode=mode, players=players, rules=rules, level=level)
    match = Match(rules, int(players), seed=tab.device.seed)
    seating.propose(tab, sitting(match, mode, level, tab.device.seed))


def _leave(tab: Tab) -> None:
    close(tab)
    seating.describe_match(tab)


def _toggle_sound(tab: Tab) -> None:
    tab.preferences.choose(sound=not tab.preferences.settings.sound)


def _toggle_help(tab: Tab, setup: Setup) -> None:
    tab.dialogs.update(setup._replace(help_open=not setup.help_open))
