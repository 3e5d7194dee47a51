"""The ways into a challenge: a link, the menu and the table. The rest loads when it is used."""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from ronda.controller import Controller
from ronda.errors import BadRecord
from ui.kit.actions import do
from ui.kit.frames import Regions
from ui.kit.nodes import Node, el
from ui.shell.match.aside import glance
from ui.shell.match.saved import SavedMatch
from ui.shell.notices import Notice
from ui.shell.places import Menu
from ui.shell.tab import Tab
from ui.shell.table.extras import Extras
from ui.shell.table.parts import share_pill

if TYPE_CHECKING:
    from ronda.link import Shared
    from ui.features.challenge.invite import Invite


class Received:
    """The last link opened, which the menu offers again."""

    invite: "Invite | None" = None


def open_link(tab: Tab, fragment: str) -> None:
    from ronda.link import from_fragment

    try:
        shared = from_fragment(fragment)
    except BadRecord as error:
        tab.places.open_alone(Menu(Notice("notice.link", error)))
        return
    if shared:
        from ui.features.challenge.invite import Invite

        tab.session.note_played()
        invite = tab.own(Received).invite = Invite(shared, fragment)
        tab.places.open_alone(invite)


def fragment(tab: Tab) -> str:
    """An answered link leaves the address, so that a reload does not bring it back."""
    invite = tab.own(Received).invite
    return invite.fragment if invite and any(place is invite for place in tab.places) else ""


def in_menu(tab: Tab) -> Regions:
    links = [*_last_comparison(tab), *_invitation(tab)]
    return {"more": [el("div.row", *links)]} if links else {}


def at_table(tab: Tab, game: Controller) -> Extras:
    held, number = tab.session.held, game.match.round_number
    if not (held and game.classic):
        return Extras()
    challenge = held.terms.challenge if number == 1 else None
    if not challenge:
        pills = share_pill(tab, held.shared(number), front=not tab.dialog) if game.over else []
        return Extras(pills=pills)
    if not game.over:
        from ui.features.challenge.scores import score

        told = tab.words.rich("challenge.to_beat", score=score(tab.words, challenge))
        return Extras(caption=[el("b", *told, id="to-beat")])
    from ui.features.challenge.comparison import Comparison
    from ui.features.challenge.invite import Invite

    if isinstance(tab.dialog, Comparison | Invite):  # which may show a comparison itself
        return Extras()
    compared = Comparison.of_answer(tab, challenge, held.shared(1))
    node = compared.node(tab, *compared.send_back(tab), compared.rematch(tab))
    return Extras(status=[node], looks=["comparison"], job=compared.job(tab))


def _invitation(tab: Tab) -> list[Node]:
    held, invite = tab.session.held, tab.own(Received).invite
    shared = invite.shared if invite else held.terms.challenge if held else None
    if not shared or tab.session.is_playing(shared.round):
        return []
    label = tab.words("challenge.last_link")
    return [el("button.link", label, id="invitation", on=do(_invite_again, shared))]


def _invite_again(tab: Tab, shared: "Shared") -> None:
    from ui.features.challenge.invite import Invite

    tab.places.open(tab.own(Received).invite or Invite(shared))


def _last_comparison(tab: Tab) -> list[Node]:
    held = _challenge_kept(tab)
    if not (held and held.terms.challenge and held.game.match.points_by_round):
        return []
    label, opens = tab.words("challenge.result_title"), do(_compare, held)
    return [el("button.link", label, id="last-comparison", on=opens)]


def _challenge_kept(tab: Tab) -> SavedMatch | None:
    """The one in play, or else the first round of the one put aside."""
    held, aside = tab.session.held, tab.session.store.aside().get("challenge")
    return held if held and held.terms.invited else glance(aside).opening if aside else None


def _compare(tab: Tab, held: SavedMatch) -> None:
    from ui.features.challenge.comparison import Comparison

    if challenge := held.terms.challenge:
        tab.places.open(Comparison.of_answer(tab, challenge, held.shared(1)))
