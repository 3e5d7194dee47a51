"""A field for each seat's name. An empty one leaves the seat its number."""

from dataclasses import dataclass, replace

from ronda.link import as_name, name_fits
from ui.kit.actions import Action, do
from ui.kit.effects import WriteText
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell.dialogs import panel
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Place, Tab


@dataclass(frozen=True)
class Naming(Place):
    match: SavedMatch
    names: tuple[str, ...]  # as typed so far

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        fields = (self._field(tab, seat) for seat in range(len(self.names)))
        accept = el("button.gold", words("names.accept"), id="renamed", on=do(_accept))
        frame = panel(tab, "naming", words("names.title"), *fields, el("div.row", accept))
        return frame._replace(keys={"Enter": do(_accept)})

    def is_stale(self, tab: Tab) -> bool:
        return tab.session.seated is not self.match

    def _field(self, tab: Tab, seat: int) -> Node:
        seats = self.match.game.seats
        usual = tab.narrator(seats._replace(names=())).name(seat)
        field = el(
            "input",
            id=f"seat-{seat}",
            name=f"seat-{seat}",
            value=seats.given_name(seat),
            dir="auto",
            autocomplete="off",
            spellcheck="false",
            on=Action(_typed, (seat,)),
        )
        return el("label", el("span", usual), field)


def _typed(tab: Tab, seat: int, text: str) -> None:
    if place := tab.places.find(Naming):
        names = (*place.names[:seat], as_name(text), *place.names[seat + 1 :])
        tab.places.update(replace(place, names=names))
        if not name_fits(text):
            tab.effects.append(WriteText(f"seat-{seat}", names[seat]))


def _accept(tab: Tab) -> None:
    if place := tab.places.find(Naming):
        game = place.match.game
        game.seats = game.seats._replace(names=place.names if any(place.names) else ())
        tab.session.save()
        tab.places.close()
