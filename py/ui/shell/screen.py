"""Everything that the page shows, as one value made from the tab."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.kit.actions import do
from ui.kit.announcer import Listener
from ui.kit.frames import Frame
from ui.kit.nodes import Node, by_id
from ui.shell.dialogs import close
from ui.shell.menu import form
from ui.shell.menu.dialog import Menu, stored
from ui.shell.tab import SideTable, Tab, Tip
from ui.shell.table import board, playing

MENU = form.NAME
Layers = dict[str, Node | None]  # by the id of the element that holds each, from the back


class Screen(NamedTuple):
    layers: Layers
    frame: Frame  # of the layer in front
    live: Mapping[str, Node]  # the front layer's nodes, by id
    dialogs: tuple[str, ...]  # the ids of those that are open, from the back
    form: Mapping[str, object]  # what `js/form.js` shows: the settings, and the menu's shape
    listener: Listener
    fragment: str  # of the address
    depth: int  # the presses of Back that stay in the page
    is_in_play: bool

    @property
    def name(self) -> str:
        return self.frame.node.id

    @property
    def modals(self) -> tuple[str, ...]:
        return tuple(name for name in self.dialogs if name != MENU)

    def find(self, name: str) -> Node | None:
        """The node with this id, in any layer."""
        return by_id(filter(None, self.layers.values())).get(name)


def built_layers(tab: Tab) -> Layers:
    """What the build writes into the page, so that the menu works before Python arrives."""
    return {
        "table-layer": board.EMPTY.node,
        "menu-layer": form.bare(tuple(tab.features)),
        "dialog-layer": None,
        "tip-layer": None,
    }


def screen_of(tab: Tab) -> Screen:
    front = under = _table(tab)
    layers = built_layers(tab) | {"table-layer": front.node}
    layer, dialogs = "table-layer", []
    if dialog := tab.dialog:
        front = under = dialog.view(tab)
        is_menu = isinstance(dialog, Menu)
        layer = "menu-layer" if is_menu else "dialog-layer"
        layers[layer] = form.surrounded(front.node, tab.depth > 0) if is_menu else front.node
        dialogs.append(front.node.id)
    if tip := tab.places.find(Tip):
        front, layer = tip.view(tab), "tip-layer"
        layers[layer] = front.node
        dialogs.append(front.node.id)

    live = by_id([layers[layer] or front.node])
    focus = tab.places.focus or ""
    frame = front._replace(
        focus=focus if focus in live else front.focus,
        keys={"Escape": do(close), **front.keys} if dialogs else front.keys,
    )
    menu, game = tab.places.find(Menu), tab.shown_game
    shape = stored(tab) if menu else form.Stored()
    return Screen(
        layers,
        frame,
        live,
        tuple(dialogs),
        form=tab.settings._asdict() | shape._asdict() | {"help": bool(menu and menu.help_open)},
        listener=Listener(
            tab.words("language.voices"),
            tab.settings.sound,
            under.aloud,
            place=(len(tab.places), game),
            is_passing=bool(game and game.covered),
        ),
        fragment=next(filter(None, (place.fragment() for place in tab.places)), ""),
        depth=tab.depth,
        is_in_play=not dialog and bool((game and not game.over) or (frame.job and frame.job.pause)),
    )


def _table(tab: Tab) -> Frame:
    if side := tab.places.find(SideTable):
        return side.view(tab)
    match = tab.session.seated
    return board.draw(tab, playing.match_scene(tab, match.game)) if match else board.EMPTY
