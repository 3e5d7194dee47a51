"""The matches that no choices lead to: a second of its kind, or a challenge that went on."""

from dataclasses import dataclass

from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.jobs import Job
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import confirmation, go
from ui.shell.match import wording
from ui.shell.match.keys import SPARE
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Place, Tab


@dataclass(frozen=True)
class Deleting(Place):
    match: SavedMatch

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        text = [*words.rich("ask.lost"), " ", starting.described(words, self.match)]
        yes = words("files.discard_yes")
        return confirmation(tab, words("files.delete_title"), text, yes, do(self._delete))

    def is_stale(self, tab: Tab) -> bool:
        return tab.session.match(self.match.key) is not self.match

    def _delete(self, tab: Tab) -> None:
        tab.session.delete(self.match.key)
        tab.places.rest_focus()


def listed(tab: Tab) -> Node | None:
    matches = filter(None, map(tab.session.match, tab.session.keys(SPARE)))
    if not (rows := [_row(tab, match) for match in matches]):
        return None
    return el("section", el("h3", tab.words("files.spares")), el("ul", *rows), id="spares")


def reading_job(tab: Tab) -> Job | None:
    unread = filter(tab.session.unread, tab.session.keys(SPARE))
    return next((starting.reading_job(tab, key) for key in unread), None)


def _row(tab: Tab, match: SavedMatch) -> Node:
    words, name = tab.words, match.key.rpartition(".")[2]
    delete = words("files.delete")
    return el(
        "li",
        el(
            "button.tile",
            starting.described(words, match),
            id=name,
            on=do(starting.resume, match.key),
        ),
        el(
            "button.link",
            delete,
            id=f"delete-{name}",
            aria_label=f"{delete}: {wording.title(words, match)}",
            on=do(go, Deleting(match)),
        ),
    )
