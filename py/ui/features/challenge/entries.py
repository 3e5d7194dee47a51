"""The ways into a challenge: a link, the menu and a round's end. The rest loads when it is used."""

from ronda.controller import Controller
from ronda.errors import BadRecord
from ui.features.challenge.invite import Invite
from ui.kit.actions import do
from ui.kit.frames import Regions
from ui.kit.nodes import el
from ui.shell.dialogs import go
from ui.shell.notices import Notice
from ui.shell.places import Menu
from ui.shell.tab import Tab
from ui.shell.table.extras import Extras
from ui.shell.table.parts import share_pill


class Received:
    """The last link opened, which the menu offers again."""

    invite: Invite | None = None


def open_link(tab: Tab, fragment: str) -> None:
    from ronda.link import from_fragment  # noqa: PLC0415 - not needed at start-up

    try:
        shared = from_fragment(fragment)
    except BadRecord as error:
        tab.places.open_alone(Menu(Notice("notice.link", error)))
        return
    if shared:
        invite = tab.own(Received).invite = Invite(shared, fragment)
        tab.places.open_alone(invite)


def fragment(tab: Tab) -> str:
    """An answered link leaves the address, so that a reload does not bring it back."""
    invite = tab.places.find(Invite)
    return invite.fragment if invite else ""


def in_menu(tab: Tab) -> Regions:
    held = tab.session.held
    challenge = held and held.terms.challenge
    invite = tab.own(Received).invite or (Invite(challenge, "") if challenge else None)
    if invite is None or invite.is_in_play(tab):
        return {}
    label = tab.words("challenge.invite_title")
    return {"more": [el("button.link", label, id="invitation", on=do(go, invite))]}


def at_table(tab: Tab, game: Controller) -> Extras:
    held, number = tab.session.held, game.match.round_number
    if not (held and game.classic and game.over):
        return Extras()
    own, challenge = held.shared(number), held.terms.challenge
    if not challenge or number > 1:
        return Extras(pills=share_pill(tab, own, front=not tab.dialog))
    from ui.features.challenge.comparison import comparison  # noqa: PLC0415 - not at start-up

    send_back = share_pill(tab, own, "challenge.send_back", front=not tab.dialog)
    return Extras(notes=[comparison(tab.faces, own.round, challenge.round, send_back)])
