"""Opening and downloading a match, from the menu and from the warning at the table."""

from dataclasses import dataclass
from functools import partial

from ronda import record
from ronda.record import Round
from ui.features.files.downloads import as_download, on_offer
from ui.kit.actions import Action, do, with_value
from ui.kit.effects import Download, ReadFile
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import confirmation, go
from ui.shell.feature import Feature, Rows
from ui.shell.match.keys import SPARE, key_of
from ui.shell.match.saved import SavedMatch
from ui.shell.menu.dialog import Menu, read_behind_menu
from ui.shell.notices import Notice
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Place, Tab

FILE_FIELD = "file"


class Files(Feature):
    _downloaded: Round | None = None  # how far the match had got. No page learns if a file arrived

    def in_form(self) -> Rows:
        # Older Android knows no type for .json, so any filter would grey it out.
        picker = el("input", id=FILE_FIELD, type="file", hidden=True, on=with_value(_file_picked))
        return {"notes": [picker]}

    def in_menu(self, tab: Tab) -> Rows:
        def link(name: str, key: str, action: Action) -> Node:
            return el("button.link", tab.words(key), id=name, on=action)

        links = [link("open-match", "files.open", do(_open_dialog))]
        notes = []
        if match := on_offer(tab):
            links.insert(0, link("download", "files.download", do(self._download, match)))
            if self._downloaded == match.game.match.round:
                notes.append(el("p", tab.words("files.no_file"), id="downloaded", tabindex=-1))
            elif tab.device.browser.erases_after_a_week:
                notes.append(el("p", tab.words("files.seven_days")))
        if unreadable := tab.session.unreadable():
            notes.append(link("download-kept", "files.download_kept", do(_download_unreadable)))
            notes.append(link("discard-kept", "files.discard", do(go, Discarding(unreadable))))
        return {"top": _last_spare(tab), "links": links, "notes": notes}

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        if not tab.unsaved:
            return None
        told = tab.words(f"files.{tab.unsaved}")
        warning = el("p.warning", told)
        if matches := [match for match, _ in tab.session.unsaved]:
            offer, download = el("u", tab.words("files.download")), do(self._download, *matches)
            warning = el("button.warning", told, " ", offer, id="download-unsaved", on=download)
        return Addition({"warning": [warning]})

    def _download(self, tab: Tab, *matches: SavedMatch) -> None:
        tab.effects += map(as_download, matches)
        self._downloaded = matches[-1].game.match.round
        tab.places.focus_on("downloaded")


@dataclass(frozen=True)
class Discarding(Place):
    """The question before the saves that cannot be read are thrown away."""

    saves: dict[str, str]

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        title, text = words("files.discard_title"), words.rich("files.discard_text")
        return confirmation(tab, title, text, words("files.discard_yes"), do(_discard))

    def is_stale(self, tab: Tab) -> bool:
        return tab.session.unreadable() != self.saves


def open_file(tab: Tab, data: bytes | None) -> None:
    """The menu says how it went. `data` is None if the device could not read the file."""
    if not tab.places.find(Menu):
        tab.places.open(Menu())
    while not isinstance(tab.places.top, Menu):
        tab.places.close()
    if data is None:
        tab.places.update(Menu(Notice("notice.file")))
        return
    reading = partial(tab.session.read, data, mode=tab.settings.mode, level=tab.settings.level)
    read_behind_menu(tab, reading, starting.propose, "notice.file")


def _last_spare(tab: Tab) -> list[Node]:
    """No choices lead back to it."""
    key = tab.session.last_key
    if not (key and key.startswith(key_of(SPARE))):
        return []
    resume = do(starting.resume, key)
    return [el("button.tile", tab.words("files.last_spare"), id="last-spare", on=resume)]


def _file_picked(tab: Tab, _: str) -> None:
    # One byte past the limit is enough to refuse the file.
    tab.effects.append(ReadFile(FILE_FIELD, record.MAX_BYTES + 1, open_file))


def _open_dialog(tab: Tab) -> None:
    from ui.features.files.dialog import Moving  # noqa: PLC0415 - not needed at start-up

    tab.places.open(Moving(FILE_FIELD))


def _download_unreadable(tab: Tab) -> None:
    for number, text in enumerate(tab.session.unreadable().values(), 1):
        tab.effects.append(Download(f"ronda-kept-{number}.json", text))


def _discard(tab: Tab) -> None:
    tab.session.discard_unreadable()
    tab.places.focus_on("setup-title")
