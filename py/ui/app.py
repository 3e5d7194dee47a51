"""Joins the features: passes each press to its action, and puts the screen together."""

from importlib import import_module

from ui import sharing
from ui.actions import Action, do
from ui.dialogs import SideTable, close
from ui.features import Extras, Feature
from ui.nodes import Node, by_id
from ui.screen import Screen
from ui.session import seating
from ui.setup.dialog import Setup
from ui.setup.settings import Settings
from ui.tab import Device, Tab
from ui.table import board, turns
from ui.taps import Repeats, Tap

# The folders that add to the menu or the table, in the order in which they show.
FEATURES = ("coach", "sharing", "files")


class App:
    screen: Screen

    def __init__(self, device: Device, settings: Settings, help_open: bool = False) -> None:
        self.tab = Tab(device, settings)
        self.repeats = Repeats()
        self._features: list[Feature] = [import_module(f"ui.{name}").FEATURE for name in FEATURES]
        self.tab.dialogs.open(Setup(help_open=help_open))
        self._settle()

    def is_repeat(self, control: str | None, tap: Tap | None) -> bool:
        """Ask before each press. `tap` is None for a key."""
        live = self.screen.live
        node = live.get(control or "")
        guarded = node is not None and "data-guard" in node.attributes
        return self.repeats.includes(tap, control, guarded, live)

    def press(self, control: str | None) -> bool:
        """Returns whether the control does anything now."""
        node = self.screen.live.get(control or "")
        if not (control and node and node.on):
            return False
        # A press on a screen that another tab has outdated only brings it up to date.
        if not self.tab.session.follow_other_tab():
            self.tab.dialogs.focus_on(control)
            node.on.run(self.tab)
        self._settle()
        return True

    def key(self, name: str) -> bool:
        """Returns whether the key means anything here."""
        if action := self.screen.keys.get(name):
            self.act(action)
        return action is not None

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
        at_bottom = next(iter(tab.dialogs.layers), None)
        if not (tab.session.playing or isinstance(at_bottom, Setup)):
            tab.dialogs.put_under(Setup())
        if tab.dialogs.showing:
            turns.cover(tab)
        self.screen = self._screen()

    def _screen(self) -> Screen:
        tab, game, dialog = self.tab, self.tab.game, self.tab.dialogs.showing
        extras = self._extras()
        table = board.view(tab, game, extras)
        front = dialog.view(tab) if dialog else table
        regions = dict(front.regions)
        if isinstance(dialog, Setup):
            regions["files"] = self._menu()
        live = by_id([*front.fixed, *(child for region in regions.values() for child in region)])
        live = {name: node for name, node in live.items() if "hidden" not in node.attributes}
        focus = tab.dialogs.focus or ""
        return Screen(
            settings=tab.preferences.settings,
            regions={**table.regions, **regions},
            marks={**table.marks, **front.marks},
            dialog=front.name if dialog else None,
            live=live,
            focus=focus if focus in live else front.focus,
            in_view=front.in_view,
            keys={"Escape": do(close), **front.keys} if dialog else front.keys,
            aside="" if dialog or not game else extras.aside or turns.choice_aloud(tab, game),
            fragment=sharing.fragment(tab),
            job=seating.reading_job(tab) or front.job,
        )

    def _menu(self) -> list[Node]:
        return [node for each in self._features if each.menu for node in each.menu(self.tab)]

    def _extras(self) -> Extras:
        if side := self.tab.dialogs.find(SideTable):
            return side.dressing.extras(self.tab, side.game)
        extras, game = Extras(), self.tab.session.playing
        for feature in self._features:
            if game and feature.table:
                extras = extras.joined(feature.table(self.tab, game))
        return extras
