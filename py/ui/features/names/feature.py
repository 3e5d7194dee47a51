"""The pencil beside the hand's label. Its dialog loads when it is used."""

from ui.kit.actions import do
from ui.kit.nodes import el
from ui.shell.feature import Feature
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab


class Names(Feature):
    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        if not scene.is_match or scene.narrator.seats.is_solo:
            return None
        label = tab.words("names.title")
        pencil = el("button", id="rename", aria_label=label, title=label, on=do(_open))
        return Addition({"name": [pencil]})


def _open(tab: Tab) -> None:
    from ui.features.names.dialog import Naming  # noqa: PLC0415 - not needed at start-up

    if match := tab.session.seated:
        names = map(match.game.seats.given_name, range(match.game.match.round.players))
        tab.places.open(Naming(match, tuple(names)))
