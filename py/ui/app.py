"""Lists the features, and passes each press, key and link to its action."""

from ui.features.challenge.feature import Challenge
from ui.features.files.feature import Files
from ui.features.hint.feature import Hint
from ui.features.lessons.feature import Lessons
from ui.features.names.feature import Names
from ui.features.review.feature import Review
from ui.kit.actions import Action, do
from ui.kit.drag import Gesture
from ui.kit.nodes import FIELDS
from ui.kit.taps import Burst, Tap
from ui.shell.dialogs import close
from ui.shell.feature import Feature
from ui.shell.menu.dialog import Menu, drop_unused_choices
from ui.shell.screen import Screen, built_layers, screen_of
from ui.shell.settings import Settings
from ui.shell.tab import Device, SideTable, Tab

# Their controls show in this order.
FEATURES: list[type[Feature]] = [
    Hint,
    Lessons,
    Review,
    Challenge,
    Names,
    Files,
]


class App:
    screen: Screen

    def __init__(self, device: Device, settings: Settings, help_open: bool = False) -> None:
        self.tab = Tab(device, settings, FEATURES)
        self.burst: Burst | None = None  # None after a key or a drag
        self._depth = 0  # as of the last action
        self.tab.places.open(Menu(help_open=help_open))
        self._settle()

    def as_built(self) -> Screen:
        """What the page shows until Python draws it. Ask before anything has been pressed."""
        return self.screen._replace(layers=built_layers(self.tab))

    def is_repeat(self, control: str, tap: Tap | None) -> bool:
        """Whether the tap only repeats one that has put this control under the finger."""
        live, burst = self.screen.live, self.burst
        return bool(
            control in live and tap and burst and burst.strays_onto(live[control], tap, live)
        )

    def press(self, control: str, tap: Tap | None = None) -> bool:
        """`tap` is None for a key. Returns whether the control did anything."""
        is_noted = self._note_press()
        is_done = self._run(control, tap)
        if is_noted or is_done:
            self._settle()
        return is_done

    def _note_press(self) -> bool:
        game = self.tab.shown_game
        return bool(game and not self.tab.dialog and game.note_press())

    def _run(self, control: str, tap: Tap | None) -> bool:
        if tap and self.burst and self.is_repeat(control, tap):
            self.burst = self.burst._replace(tap=tap)
            return False
        node = self.screen.live.get(control)
        if not (node and node.on) or node.tag in FIELDS:
            return False
        self.burst = Burst(tap, self.screen.live, control) if tap else None
        # A press on a screen that another tab has outdated only brings it up to date.
        if not self._follow_other_tabs():
            if node.tag == "button":
                self.tab.places.focus_on(control)
            else:
                self.tab.places.rest_focus()
            node.on.run(self.tab)
        return True

    def press_made_while_loading(self, control: str, tap: Tap | None) -> None:
        """It is dropped if there is a link, or a fault in the save, to be seen first."""
        shown = self.tab.dialog
        if isinstance(shown, Menu) and not shown.reports_fault(self.tab):
            self.press(control, tap)

    def key(self, name: str) -> bool:
        """Returns whether the key means anything here."""
        action = self.screen.frame.keys.get(name)
        if action:
            self.burst = None
            self._note_press()
            self.act(action)
        return action is not None

    def change(self, field: str, value: str) -> bool:
        """Returns whether the page has such a field. A file may be picked from behind a dialog."""
        node = self.screen.find(field)
        if not (node and node.on and node.tag in FIELDS):
            return False
        self.act(do(node.on.run, value))
        return True

    def gesture(self, control: str, gesture: Gesture) -> None:
        if handler := self.screen.frame.gestures.get(control):
            if gesture == "lift":
                self.burst = None
                self._note_press()
            if gesture == "drop" and not self.tab.pointing:
                gesture = "cancel"  # what was lifted is no longer in that place
            self.act(do(handler, gesture))

    def open_link(self, fragment: str) -> None:
        for feature in self.tab.features:
            self.act(do(feature.open_link, fragment))

    def go_back(self, depth: int) -> None:
        while self.tab.depth > depth:
            self.act(do(close))

    def act(self, action: Action) -> None:
        self._follow_other_tabs()
        action.run(self.tab)
        self._settle()

    def catch_up(self) -> None:
        """Shows what another tab has stored."""
        self._follow_other_tabs()
        self._settle()

    def put_down(self) -> None:
        """The page is out of sight, so the phone may come back in other hands."""
        self.tab.cover_hand()
        self._settle()

    def _follow_other_tabs(self) -> bool:
        """Returns whether they have outdated the screen."""
        tab = self.tab
        tab.store.try_again()
        return tab.session.catch_up() or bool(tab.places.top and tab.places.top.is_stale(tab))

    def _settle(self) -> None:
        tab = self.tab
        while tab.places.top and tab.places.top.is_stale(tab):
            tab.places.close()
        if not tab.session.seated and not isinstance(tab.places.bottom, Menu):
            tab.places.put_under(Menu())
        if tab.depth != self._depth:
            # A card in the air belongs to the place that it was lifted in.
            self._depth = tab.depth
            tab.pointing = None
        if tab.dialog:
            tab.cover_hand()
        if tab.session.seated and tab.places.find(SideTable):
            tab.session.seated.game.cover()
        drop_unused_choices(tab)
        for feature in tab.features:
            feature.follow(tab)
        self.screen = screen_of(tab)
