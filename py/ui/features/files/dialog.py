"""Takes a match in as a file or as text, and gives the chosen match as text.

The browser inside a chat app may handle no files at all.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ronda import record
from ronda.errors import BadRecord
from ui.features.files import pasting, spares
from ui.features.files.downloads import on_offer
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

# Sending again would not mend these, or their own words ask for it.
_NO_ACCIDENT = ("not_record", "too_deep", "too_big", "newer", "link", "link_altered")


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
        told = el("p", *self.notice.told(words), *self._advice(tab)) if self.notice else None
        frame = panel(
            tab,
            "moving",
            words("files.open"),
            spares.listed(tab),
            el("button.gold", words("files.pick"), id="pick-file", on=do(self._pick_file)),
            box,
            el("div.notice", told, id="paste-notice", role="alert"),
            el("button.pill", words("files.open_pasted"), id="open-pasted", on=do(_read_pasted)),
            self._copying(tab),
        )
        in_view = ("paste-notice", self.notice) if self.notice else None
        return frame._replace(job=self.job or spares.reading_job(tab), in_view=in_view)

    def _advice(self, tab: Tab) -> list[str]:
        error = self.notice and self.notice.error
        return [" ", tab.words("files.again")] if error and error.fault not in _NO_ACCIDENT else []

    def _copying(self, tab: Tab) -> Node | None:
        match, words = on_offer(tab), tab.words
        if not match:
            return None
        return el(
            "div",
            el("button.pill", words("files.copy"), id="copy-match", on=do(self._copy, match)),
            el("p.small", "" if match.game.over else words("files.hidden")),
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

    def _copy(self, tab: Tab, match: SavedMatch) -> None:
        text = record.compact(match.to_json())
        done = do(_update, copy_outcome="files.copied", to_copy="")
        refused = do(_update, copy_outcome="files.not_copied", to_copy=text)
        tab.effects.append(CopyText(text, done, refused))


def _update(tab: Tab, /, **changes: Any) -> None:
    if place := tab.places.find(Moving):
        tab.places.update(replace(place, **changes))


def _read_pasted(tab: Tab) -> None:
    tab.effects.append(ReadText("pasted", _open_pasted))


def _open_pasted(tab: Tab, text: str) -> None:
    try:
        fragment = pasting.link_in(text)
        found = "" if fragment else pasting.record_in(text)
    except BadRecord as error:
        _opened(tab, error)
        return
    if fragment:
        for feature in tab.features:
            feature.open_link(tab, fragment)
        return
    reading = partial(tab.session.read, found, mode=tab.settings.mode, level=tab.settings.level)
    _update(tab, notice=Notice("notice.loading"), job=job(reading, reading, _opened))


def _opened(tab: Tab, found: SavedMatch | BadRecord) -> None:
    if isinstance(found, BadRecord):
        _update(tab, notice=Notice("files.not_opened", found), job=None)
    else:
        tab.places.close()
        starting.propose(tab, found)
