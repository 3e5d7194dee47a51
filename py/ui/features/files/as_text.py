"""Moving a match by the clipboard, for browsers inside chat apps, which may handle no files."""

from dataclasses import dataclass, replace

from ronda.record import compact
from ui.features.files.opening import open_file
from ui.kit.actions import do
from ui.kit.effects import CopyText, ReadText
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell.dialogs import panel
from ui.shell.tab import Tab


@dataclass(frozen=True)
class AsText:
    outcome: str = ""  # the key of what to say about the copying
    shown: str = ""  # only when the clipboard refuses it, since it holds the hidden cards

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        prompt = words("files.paste_here")
        field = el(
            "textarea", id="pasted", placeholder=prompt, aria_label=prompt, spellcheck="false"
        )
        reading = do(_read_pasted)
        return panel(
            tab,
            "as-text",
            words("files.as_text"),
            el("div", *self._copying(tab), id="copying"),
            field,
            el(
                "div.row",
                el("button.pill", words("files.open_pasted"), id="open-pasted", on=reading),
            ),
        )

    def _copying(self, tab: Tab) -> list[Node]:
        if not tab.session.held:
            return []
        copy = el("button.gold", tab.words("files.copy"), id="copy-match", on=do(_copy))
        return [
            el("div.row", copy),
            el("p", self.outcome and tab.words(self.outcome), id="match-copied", role="status"),
            el("p", self.shown, id="match-text", dir="ltr", tabindex=0, hidden=not self.shown),
        ]


def _copy(tab: Tab) -> None:
    if held := tab.session.held:
        text = compact(held.to_json())
        done, refused = do(_tell, "files.copied", ""), do(_tell, "files.refused", text)
        tab.effects.append(CopyText(text, done, refused))


def _tell(tab: Tab, outcome: str, shown: str) -> None:
    if place := tab.places.find(AsText):
        tab.places.update(replace(place, outcome=outcome, shown=shown))


def _read_pasted(tab: Tab) -> None:
    tab.effects.append(ReadText("pasted", _open_pasted))


def _open_pasted(tab: Tab, text: str) -> None:
    tab.places.close()
    open_file(tab, text.encode(errors="replace"))
