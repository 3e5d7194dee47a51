"""Sending a round as a link, and taking up a friend's. Only the buttons load with the page."""

from typing import TYPE_CHECKING

from ronda.controller import Controller
from ronda.errors import BadRecord
from ui.actions import do
from ui.features import Extras, Feature
from ui.nodes import Node, el
from ui.session.notices import Notice
from ui.setup.dialog import Setup
from ui.sharing.invite import Invite
from ui.tab import Tab
from ui.taps import HOLDS_BACK

if TYPE_CHECKING:
    from ronda.link import Shared


class Received:
    """The last link opened, which the menu offers again."""

    invite: Invite | None = None


def open_link(tab: Tab, fragment: str) -> None:
    from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

    try:
        shared = from_fragment(fragment)
    except BadRecord as error:
        tab.dialogs.open_alone(Setup(Notice("notice.link", error)))
        return
    if shared:
        invite = tab.own(Received).invite = Invite(shared, fragment)
        tab.dialogs.open_alone(invite)


def fragment(tab: Tab) -> str:
    """An answered link leaves the address, so that a reload does not bring it back."""
    invite = tab.dialogs.find(Invite)
    return invite.fragment if invite else ""


def pill(tab: Tab, shared: "Shared", key: str = "button.share", named: bool = True) -> list[Node]:
    """Nothing where a link would have nowhere to point."""
    name, share = "share" if named else None, do(_share, shared)
    button = el("button.pill", tab.words(key), id=name, data_guard=HOLDS_BACK, on=share)
    return [button] if tab.device.address else []


def _share(tab: Tab, shared: "Shared") -> None:
    from ui.sharing.share import Share  # noqa: PLC0415 - not needed at start-up

    tab.dialogs.open(Share(shared))


def _show_invite(tab: Tab, invite: Invite) -> None:
    tab.dialogs.open(invite)


def _menu(tab: Tab) -> list[Node]:
    sitting = tab.session.sitting
    challenge = Invite(sitting.challenge, "") if sitting and sitting.challenge else None
    invite = tab.own(Received).invite or challenge
    if invite is None or invite.is_in_play(tab):
        return []
    label = tab.words("sharing.invite_title")
    return [el("button.link", label, id="invitation", on=do(_show_invite, invite))]


def _at_table(tab: Tab, game: Controller) -> Extras:
    sitting = tab.session.sitting
    if not (sitting and game.classic and game.over):
        return Extras()
    own = sitting.shared(game.match.round_number)
    # The review has a share button too, and only one of the two may bear the id.
    named = tab.dialogs.showing is None
    if not sitting.challenge or game.match.round_number > 1:
        return Extras(pills=pill(tab, own, named=named))
    from ui.sharing.comparison import comparison  # noqa: PLC0415 - not needed at start-up

    send_back = pill(tab, own, "sharing.send_back", named)
    return Extras(notes=[comparison(tab.words, own.round, sitting.challenge.round, send_back)])


FEATURE = Feature(menu=_menu, table=_at_table)
