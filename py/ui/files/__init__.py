"""Moving a match between devices as a file, and what to do when it cannot be saved."""

import json
from functools import partial

from ronda import record
from ronda.controller import Controller
from ronda.errors import BadRecord
from ui.actions import Action, do
from ui.ask import Ask
from ui.effects import Download, PickFile
from ui.features import Extras, Feature
from ui.jobs import job
from ui.nodes import Node, el
from ui.session import seating
from ui.session.notices import Notice
from ui.session.sitting import Sitting, read
from ui.setup.dialog import Setup
from ui.tab import Tab


def open_file(tab: Tab, data: bytes | None) -> None:
    """`data` is None for a file that the device could not read."""
    if data is None:
        tab.dialogs.update(Setup(Notice("notice.file")))
        return
    settings = tab.preferences.settings
    reading = partial(read, data, tab.device.seed, mode=settings.mode, level=settings.level)
    tab.dialogs.update(Setup(Notice("notice.loading"), job(reading, reading, _opened)))


def _opened(tab: Tab, found: Sitting | BadRecord) -> None:
    if isinstance(found, BadRecord):
        tab.dialogs.update(Setup(Notice("notice.file", found)))
        tab.dialogs.rest_focus()
    else:
        tab.dialogs.update(Setup())
        seating.propose(tab, found)


def _pick_file(tab: Tab) -> None:
    tab.effects.append(PickFile())


def _download(tab: Tab) -> None:
    if sitting := tab.session.sitting:
        text = sitting.to_json()
        if len(text) > record.MAX_BYTES:
            # Without its spaces, it may still be short enough to open again.
            text = json.dumps(json.loads(text), separators=(",", ":"))
        tab.effects.append(Download(f"ronda-{sitting.game.view.rules.name}.json", text))


def _download_kept(tab: Tab) -> None:
    for number, text in enumerate(tab.session.saves.kept(), 1):
        tab.effects.append(Download(f"ronda-kept-{number}.json", text))


def _ask_to_discard(tab: Tab) -> None:
    question = Ask("files.discard_title", "files.discard_text", "files.discard_yes", do(_discard))
    tab.dialogs.open(question)


def _discard(tab: Tab) -> None:
    tab.session.discard_kept()
    tab.dialogs.focus_on("setup-title")


def _menu(tab: Tab) -> list[Node]:
    def link(name: str, key: str, action: Action) -> Node:
        return el("button.link", tab.words(key), id=name, on=action)

    links, notes = [link("open", "files.open", do(_pick_file))], []
    if sitting := tab.session.sitting:
        links.append(link("download", "files.download", do(_download)))
        notes = ["files.seven_days"] if sitting.game.over else ["files.hidden", "files.seven_days"]
    if tab.session.saves.any_kept():
        links.append(link("download-kept", "files.download_kept", do(_download_kept)))
        links.append(link("discard-kept", "files.discard", do(_ask_to_discard)))
    small_print = [el("p.small", " ".join(map(tab.words, notes)))] if notes else []
    return [el("div.row", *links), *small_print]


def _warning(tab: Tab, game: Controller) -> Extras:
    trouble, words = tab.session.unsaved, tab.words
    if not trouble:
        return Extras()
    links = [el("button.link", words("files.download"), id="download-unsaved", on=do(_download))]
    return Extras(notes=[el("div.warning", el("p", words(f"unsaved.{trouble}")), *links)])


FEATURE = Feature(menu=_menu, table=_warning)
