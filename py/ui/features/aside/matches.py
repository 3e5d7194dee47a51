"""The menu's way back to each match that was put aside."""

from functools import partial

from ronda.errors import BadRecord
from ronda.slices import finish
from ui.kit.actions import do
from ui.kit.frames import Regions
from ui.kit.jobs import job
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell import starting
from ui.shell.match.aside import glance
from ui.shell.match.saved import SavedMatch
from ui.shell.match.session import READ_AT_ONCE
from ui.shell.notices import Notice
from ui.shell.places import Menu
from ui.shell.tab import Tab


def in_menu(tab: Tab) -> Regions:
    aside = tab.session.store.aside()
    if not aside:
        return {}
    buttons = (_button(tab.words, kind, text) for kind, text in aside.items())
    return {"aside": [el("div.row", *buttons, role="group", aria_label=tab.words("aside.label"))]}


def _button(words: Words, kind: str, text: str) -> Node:
    about, (opening, rounds) = "", glance(text)
    if opening:
        game = words(f"game.{opening.game.view.rules.name}")
        about = words("aside.about", game=game, number=rounds)
    return el(
        "button.pill",
        el("b", words(f"aside.{kind}")),
        " ",
        el("span", about),
        id=f"match-{kind}",
        data_match=kind,
        on=do(_go_back, text),
    )


def _go_back(tab: Tab, text: str) -> None:
    reading = partial(tab.session.reading, text)
    if len(text) <= READ_AT_ONCE:
        _read(text, tab, finish(reading()))
    else:
        tab.places.update(Menu(Notice("notice.loading"), job(text, reading, partial(_read, text))))


def _read(text: str, tab: Tab, found: SavedMatch | BadRecord) -> None:
    if isinstance(found, BadRecord):
        tab.session.store.keep_unreadable(text)
        tab.places.update(Menu(Notice("notice.save", found)))
        tab.places.rest_focus()
    else:
        tab.places.update(Menu())
        starting.propose(tab, found, taken_back=text)
