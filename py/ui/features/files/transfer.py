"""Opening and downloading a match, from the menu and from the warning at the table."""

from dataclasses import dataclass

from ronda import record
from ronda.controller import Controller
from ui.features.files.opening import open_file
from ui.kit.actions import Action, do
from ui.kit.effects import Download, PickFile, ReadFile
from ui.kit.frames import Frame, Regions
from ui.kit.nodes import Node, el
from ui.shell.dialogs import go, question
from ui.shell.tab import Tab
from ui.shell.table.extras import Extras


@dataclass(frozen=True)
class Discarding:
    def view(self, tab: Tab) -> Frame:
        keys = ("files.discard_title", "files.discard_text", "files.discard_yes")
        title, text, yes = map(tab.words, keys)
        return question(tab, title, text, yes, do(_discard))


class Downloads:
    tried = False  # a page cannot learn whether the file arrived


def file_picked(tab: Tab, _: str) -> None:
    # One byte past the limit is enough to refuse the file.
    tab.effects.append(ReadFile(record.MAX_BYTES + 1, open_file))


def _pick_file(tab: Tab) -> None:
    tab.effects.append(PickFile())


def _as_text(tab: Tab) -> None:
    from ui.features.files.as_text import AsText  # noqa: PLC0415 - not needed at start-up

    tab.places.open(AsText())


def _download(tab: Tab) -> None:
    if held := tab.session.held:
        text = held.to_json()
        if len(text) > record.MAX_BYTES:
            # Without its spaces, it may still be short enough to open again.
            text = record.compact(text)
        tab.effects.append(Download(f"ronda-{held.game.view.rules.name}.json", text))
        tab.own(Downloads).tried = True
        tab.places.focus_on("downloaded")


def _download_kept(tab: Tab) -> None:
    for number, text in enumerate(tab.session.store.kept(), 1):
        tab.effects.append(Download(f"ronda-kept-{number}.json", text))


def _discard(tab: Tab) -> None:
    tab.session.discard_kept()
    tab.places.focus_on("setup-title")


def in_menu(tab: Tab) -> Regions:
    def link(name: str, key: str, action: Action) -> Node:
        return el("button.link", tab.words(key), id=name, on=action)

    links = [link("open", "files.open", do(_pick_file))]
    notes: list[str] = []
    if held := tab.session.held:
        links.append(link("download", "files.download", do(_download)))
        notes += [] if held.game.over else ["files.hidden"]
        notes += ["files.seven_days"] if tab.device.browser.erases_after_a_week else []
    links.append(link("open-as-text", "files.as_text", do(_as_text)))
    if tab.session.store.any_kept():
        links.append(link("download-kept", "files.download_kept", do(_download_kept)))
        links.append(link("discard-kept", "files.discard", do(go, Discarding())))
    status = el("p", _advice(tab), id="downloaded", tabindex=-1)
    small_print = [el("p.small", " ".join(map(tab.words, notes)))] if notes else []
    return {"more": [el("div.row", *links), status, *small_print]}


def at_table(tab: Tab, game: Controller) -> Extras:
    trouble, words = tab.session.unsaved, tab.words
    if not trouble:
        return Extras()
    warning = el("p", words(f"unsaved.{trouble}"), " ", _advice(tab))
    link = el("button.link", words("files.download"), id="download-unsaved", on=do(_download))
    return Extras(notes=[el("div.warning", warning, link)])


def _advice(tab: Tab) -> str | None:
    return tab.words("files.no_file") if tab.own(Downloads).tried else None
