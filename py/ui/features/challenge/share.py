"""The dialog with a round's link, to copy or to send through the phone's share sheet."""

from dataclasses import replace

from ronda.link import Shared, to_fragment
from ui.kit.actions import do
from ui.kit.effects import Copy, Send
from ui.kit.frames import Frame
from ui.kit.nodes import el
from ui.shell.dialogs import panel
from ui.shell.places import Share
from ui.shell.tab import Tab


def view(tab: Tab, share: Share) -> Frame:
    words, has_sheet = tab.words, tab.device.has_share_sheet
    link = tab.device.address + to_fragment(share.shared)
    send = el("button.gold", words("challenge.send"), id="send", on=do(_send, share.shared, link))
    style = "pill" if has_sheet else "gold"
    copy = el(f"button.{style}", words("challenge.copy"), id="copy", on=do(_copy))
    outcome = share.outcome and words(share.outcome)
    return panel(
        tab,
        "sharing",
        words("challenge.title"),
        el("p", words("challenge.dare" if share.shared.level else "challenge.text")),
        el("p", link, id="link", dir="ltr"),
        el("div.row", send if has_sheet else None, copy),
        el("p", outcome, id="copied", role="status"),
    )._replace(in_view=("copied", outcome) if outcome else None)


def _send(tab: Tab, shared: Shared, link: str) -> None:
    words = tab.words
    own, other = shared.round.points()
    if shared.level:
        text = words("challenge.boast", own=own, other=other, level=words(f"level.{shared.level}"))
    else:
        text = words("challenge.story", own=own, other=other)
    tab.effects.append(Send(text, link))


def _copy(tab: Tab) -> None:
    done, refused = do(_copied, "challenge.copied"), do(_copied, "challenge.refused")
    tab.effects.append(Copy("link", done, refused))


def _copied(tab: Tab, outcome: str) -> None:
    if share := tab.places.find(Share):
        tab.places.update(replace(share, outcome=outcome))
