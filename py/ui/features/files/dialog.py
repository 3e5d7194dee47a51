"""Takes a match in as a file or as text, and gives the match in play as text.

The browser inside a chat app may handle no files at all.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ronda import record
from ronda.errors import BadRecord
from ui.kit.actions import do
from ui.kit.effects import CopyText, PickFile, ReadText
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import panel
from ui.shell.match.saved import SavedMatch
from ui.shell.notices import Notice
from ui.shell.tab import Place, Tab


@dataclass(frozen=True)
class Moving(Place):
    file_field: str
    notice: Notice | None = None  # about the text that was pasted
    job: Job | None = None
    copy_outcome: str = ""  # the key of what to say about the copying
    to_copy: str = ""  # shown only when the clipboard refuses it, since it holds the hidden cards

    def view(self, tab: Tab) -> Frame:
        words, prompt = tab.words, tab.words("files.paste_here")
        box = el(
            "textarea",
            id="pasted",
            dir="ltr",
            placeholder=prompt,
            aria_label=prompt,
            spellcheck="false",
        )
        told = el("p", *self.notice.told(words)) if self.notice else None
        frame = panel(
            tab,
            "moving",
            words("files.title"),
            el("button.gold", words("files.pick"), id="pick-file", on=do(self._pick_file)),
            box,
            el("div.notice", told, id="paste-notice", role="alert"),
            el("button.pill", words("files.open_pasted"), id="open-pasted", on=do(_read_pasted)),
            self._copying(tab),
        )
        in_view = ("paste-notice", self.notice) if self.notice else None
        return frame._replace(job=self.job, in_view=in_view)

    def _copying(self, tab: Tab) -> Node | None:
        held, words = tab.session.held, tab.words
        if not held:
            return None
        return el(
            "div",
            el("button.pill", words("files.copy"), id="copy-match", on=do(self._copy, held)),
            el("p.small", "" if held.game.over else words("files.hidden")),
            el(
                "p",
                self.copy_outcome and words(self.copy_outcome),
                id="match-copied",
                role="status",
            ),
            el("p", self.to_copy, id="match-text", dir="ltr", tabindex=0, hidden=not self.to_copy),
            id="copying",
        )

    def _pick_file(self, tab: Tab) -> None:
        tab.effects.append(PickFile(self.file_field))

    def _copy(self, tab: Tab, held: SavedMatch) -> None:
        text = record.compact(held.to_json())
        done = do(_update, copy_outcome="files.copied", to_copy="")
        refused = do(_update, copy_outcome="files.not_copied", to_copy=text)
        tab.effects.append(CopyText(text, done, refused))


def _update(tab: Tab, /, **changes: Any) -> None:
    if place := tab.places.find(Moving):
        tab.places.update(replace(place, **changes))


def _read_pasted(tab: Tab) -> None:
    tab.effects.append(ReadText("pasted", _open_pasted))


def _open_pasted(tab: Tab, text: str) -> None:
    mode, level = tab.settings.mode, tab.settings.level
    reading = partial(tab.session.read, record.find_in(text), mode=mode, level=level)
    _update(tab, notice=Notice("notice.loading"), job=job(reading, reading, _opened))


def _opened(tab: Tab, found: SavedMatch | BadRecord) -> None:
    if isinstance(found, BadRecord):
        _update(tab, notice=Notice("files.not_opened", found), job=None)
    else:
        tab.places.close()
        starting.propose(tab, found)
