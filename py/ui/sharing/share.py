"""The dialog with a round's link, to copy or to send through the phone's share sheet."""

from typing import Literal, NamedTuple

from ronda.link import Shared, to_fragment
from ui.actions import do
from ui.dialogs import Overlay, panel
from ui.effects import Copy, Send
from ui.nodes import el
from ui.tab import Tab

Clipboard = Literal["copied", "refused"]


class Share(NamedTuple):
    shared: Shared
    clipboard: Clipboard | None = None

    def view(self, tab: Tab) -> Overlay:
        words, has_sheet = tab.words, tab.device.has_share_sheet
        link = tab.device.address + to_fragment(self.shared)
        send = el("button.gold", words("sharing.send"), id="send", on=do(_send, self.shared, link))
        style = "pill" if has_sheet else "gold"
        copy = el(f"button.{style}", words("sharing.copy"), id="copy", on=do(_copy))
        outcome = self.clipboard and words(f"sharing.{self.clipboard}")
        return panel(
            tab,
            "sharing",
            words("sharing.title"),
            el("p", words("sharing.dare" if self.shared.level else "sharing.text")),
            el("p", link, id="link", dir="ltr"),
            el("div.row", send if has_sheet else None, copy),
            el("p", outcome, id="copied", role="status"),
        )._replace(in_view=("copied", outcome) if outcome else None)


def _send(tab: Tab, shared: Shared, link: str) -> None:
    words = tab.words
    own, other = shared.round.points()
    if shared.level:
        text = words("sharing.boast", own=own, other=other, level=words(f"level.{shared.level}"))
    else:
        text = words("sharing.story", own=own, other=other)
    tab.effects.append(Send(text, link))


def _copy(tab: Tab) -> None:
    tab.effects.append(Copy("link", do(_copied, "copied"), do(_copied, "refused")))


def _copied(tab: Tab, outcome: Clipboard) -> None:
    if share := tab.dialogs.find(Share):
        tab.dialogs.update(share._replace(clipboard=outcome))
