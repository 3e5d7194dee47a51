"""Joins the features: passes each press to its action, and puts the screen together."""

from functools import reduce
from importlib import import_module
from typing import Any

from ui.features.aside import matches as aside
from ui.features.challenge import entries as challenge
from ui.features.files import transfer as files
from ui.features.hint import hint
from ui.features.menu import dialog as menu
from ui.features.review import rounds as review
from ui.kit.actions import Action, do
from ui.kit.frames import Frame, Gesture
from ui.kit.nodes import by_id
from ui.kit.taps import Repeats, Tap
from ui.shell import starting
from ui.shell.dialogs import close
from ui.shell.places import Lessons, Menu, Review, Share, SideTable, Term
from ui.shell.screen import Screen
from ui.shell.settings import Settings
from ui.shell.tab import Device, Tab
from ui.shell.table import board, turns
from ui.shell.table.extras import Extras
from ui.shell.terms.buttons import with_terms

# What the features add to the menu and to the match's table, in the order in which it shows.
IN_MENU = [
    aside.in_menu,
    review.in_menu,
    challenge.in_menu,
    files.in_menu,
]
AT_TABLE = [hint.at_table, review.at_table, challenge.at_table, files.at_table]
# The module that draws each shared place, loaded when it first shows. Other places draw themselves.
DRAWN_BY = {
    Lessons: "lessons.dialog",
    Menu: "menu.dialog",
    Review: "review.dialog",
    Share: "challenge.share",
}


class App:
    screen: Screen

    def __init__(self, device: Device, settings: Settings, help_open: bool = False) -> None:
        self.tab = Tab(device, settings)
        self.repeats = Repeats()
        self.tab.places.open(Menu(help_open=help_open))
        self._settle()

    def is_repeat(self, control: str, tap: Tap | None) -> bool:
        """Ask before each press. `tap` is None for a key."""
        live = self.screen.live
        guard = live[control].attributes.get("data-guard") if control in live else None
        return control in live and self.repeats.includes(tap, control, guard, live)

    def press(self, control: str) -> bool:
        """Returns whether the control does anything now."""
        node = self.screen.live.get(control)
        if not (node and node.on):
            return False
        # A press on a screen that another tab has outdated only brings it up to date.
        if not self.tab.session.follow_other_tab():
            self.tab.places.focus_on(control)
            node.on.run(self.tab)
        self._settle()
        return True

    def press_made_while_loading(self, control: str, tap: Tap | None) -> None:
        """A link, or a fault in the save, must be seen first."""
        shown = self.tab.dialog
        if isinstance(shown, Menu) and not menu.reports_fault(self.tab, shown):
            self.is_repeat(control, tap)
            self.press(control)

    def key(self, name: str) -> bool:
        """Returns whether the key means anything here."""
        if action := self.screen.frame.keys.get(name):
            self.repeats.forget()
            self.act(action)
        return action is not None

    def change(self, field: str, value: str) -> bool:
        """Returns whether the screen has such a field."""
        if handler := self.screen.frame.changes.get(field):
            self.act(do(handler, value))
        return handler is not None

    def gesture(self, control: str, gesture: Gesture) -> bool:
        if handler := self.screen.frame.gestures.get(control):
            if gesture == "lift":
                self.repeats.forget()
            self.act(do(handler, gesture))
        return handler is not None

    def open_link(self, fragment: str) -> None:
        self.act(do(challenge.open_link, fragment))

    def go_back(self, depth: int) -> None:
        while self.tab.depth > depth:
            self.act(do(close))

    def act(self, action: Action) -> None:
        self.tab.session.follow_other_tab()
        action.run(self.tab)
        self._settle()

    def catch_up(self) -> None:
        """With what another tab has stored."""
        self.tab.session.follow_other_tab()
        self._settle()

    def put_down(self) -> None:
        """The page is out of sight, so the phone may come back in other hands."""
        turns.cover(self.tab)
        self._settle()

    def _settle(self) -> None:
        tab = self.tab
        *_, bottom = None, *tab.places
        if not (tab.session.playing or isinstance(bottom, Menu)):
            tab.places.put_under(Menu())
        if tab.dialog:
            turns.cover(tab)
        menu.drop_unused_choices(tab)
        self.screen = self._screen()

    def _screen(self) -> Screen:
        tab, dialog = self.tab, self.tab.dialog
        table = with_terms(self._table())
        front = under = with_terms(self._dialog(dialog)) if dialog else table
        names = [under.name] if dialog else []
        if term := tab.places.find(Term):
            front = import_module("ui.shell.terms.meanings").view(tab, term.name)
            names.insert(0, front.name)
        live = by_id([*front.fixed, *(child for part in front.regions.values() for child in part)])
        live = {name: node for name, node in live.items() if "hidden" not in node.attributes}
        focus = tab.places.focus or ""
        frame = under._replace(
            regions={**table.regions, **under.regions, **front.regions},
            marks={**table.marks, **under.marks},
            keys=front.keys,
            focus=focus if focus in live else front.focus,
            job=starting.reading_job(tab) or front.job,
        )
        name, behind, *_ = *names, None, None
        return Screen(frame, name, live, tab.settings, challenge.fragment(tab), tab.depth, behind)

    def _table(self) -> Frame:
        tab, game = self.tab, self.tab.session.playing
        if side := tab.places.find(SideTable):
            return self._view(side)
        extras = (add(tab, game) for add in AT_TABLE if game)
        return board.view(tab, game, reduce(Extras.joined, extras, Extras()))

    def _dialog(self, place: object) -> Frame:
        frame = self._view(place)
        regions, changes = dict(frame.regions), dict(frame.changes)
        if isinstance(place, Menu):
            changes["file"] = files.file_picked
            for add in IN_MENU:
                for name, nodes in add(self.tab).items():
                    regions[name] = [*regions.get(name, ()), *nodes]
        keys = {"Escape": do(close), **frame.keys}
        return frame._replace(regions=regions, changes=changes, keys=keys)

    def _view(self, place: Any) -> Frame:
        name = DRAWN_BY.get(type(place))
        view = name and import_module(f"ui.features.{name}").view
        frame: Frame = view(self.tab, place) if view else place.view(self.tab)
        return frame
