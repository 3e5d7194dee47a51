"""The ways into a challenge: a link, the menu and the table. The rest loads when it is used."""

# ruff: noqa: PLC0415

import zlib
from collections.abc import Mapping
from typing import Any

from ronda.players import SEEN, Scripted
from ronda.record import Round
from ui.features.challenge.games import KIND, challenge_in, shared
from ui.features.challenge.memory import Memory
from ui.kit.actions import Action, do
from ui.kit.nodes import el
from ui.kit.storage import Storage
from ui.shell import starting
from ui.shell.feature import Feature, Rows
from ui.shell.match.saved import Claim, SavedMatch
from ui.shell.scene import Addition, Scene
from ui.shell.seats import Seats
from ui.shell.tab import Tab
from ui.shell.wishes import PassOn, Wish


class Challenge(Feature):
    def __init__(self, storage: Storage) -> None:
        self._memory = Memory(storage)
        self._held: SavedMatch | None = None  # as of the last action
        self._open_round: int | None = None  # the number of its round in play

    def claims(self, first_round: Round, seats: Seats, notes: Mapping[str, Any]) -> Claim | None:
        if not seats.is_solo:
            return None
        name = f"{seats.level}-{zlib.crc32(str(first_round.up_to(0)[2:]).encode()):08x}"
        if challenge := challenge_in(notes, first_round):
            return Claim(KIND, name, Scripted(challenge.round, seats.level))
        return Claim(KIND, name) if notes.get(KIND) is True else None

    def in_menu(self, tab: Tab) -> Rows:
        words = tab.words
        tiles = []
        if link := self._memory.invitation.read():
            opens = do(self.open_link, link, over_menu=True)
            tiles.append(el("button.link", words("challenge.last_link"), id="invitation", on=opens))
        if self._memory.seen.last_reply():
            label = words("challenge.result_title")
            tiles.append(el("button.link", label, id="last-comparison", on=do(self._compare)))
        key = tab.session.last_key
        if key not in tab.session.keys(KIND) or not key:
            return {"links": tiles}
        label, resume = words("challenge.kind"), do(starting.resume, key)
        last = el("button.tile", label, id="last-challenge", data_match=KIND, on=resume)
        return {"top": [last], "links": tiles}

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        held = tab.session.held
        if not (scene.is_match and held and held.game.classic):
            return None
        match = held.game.match
        may_answer = held.claim and match.round_number == 1
        if may_answer and (challenge := challenge_in(held.notes, match.round)):
            from ui.features.challenge.ending import at_table

            return at_table(tab, self._memory, held, challenge)
        # A dialog may have a share button of its own, and an id may be used only once.
        if tab.dialog or not held.game.over:
            return None
        share = self.grants(tab, PassOn(held.finished_round(match.round_number)))
        if not share:
            return None
        pill = el("button.pill", tab.words("challenge.share"), id="share", on=share)
        return Addition({"round-end": [pill]})

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        """A link needs somewhere to point."""
        return do(self._share, wish) if isinstance(wish, PassOn) and tab.device.address else None

    def open_link(self, tab: Tab, fragment: str, over_menu: bool = False) -> None:
        from ui.features.challenge import invite

        invite.open_link(tab, self._memory, fragment, over_menu)

    def follow(self, tab: Tab) -> None:
        """Notes the cards that are played here, and marks a round whose cards were seen before."""
        if tab.session.held is not self._held:
            self._change_match(tab)
        held, game = tab.session.held, tab.session.playing
        if not (held and game and game.classic):
            return
        open_round = None if game.over else game.match.round_number
        if open_round == self._open_round:
            return
        # A round has just been taken up, or has just ended.
        self._open_round = open_round
        if game.seats.is_solo and self._memory.seen.spoils(game.match.round):
            tab.session.note_aid(SEEN)
        if game.over:
            self._memory.seen.note_played(held, latest=1)

    def _change_match(self, tab: Tab) -> None:
        """Notes the rounds of the match that is left, and of the new one if they matter now."""
        if self._held:
            self._memory.seen.note_played(self._held)
        held = self._held = tab.session.held
        self._open_round = None
        # A challenge may come finished from a file, and a link may open before a long save is read.
        has_link_open = any(place.fragment() for place in tab.places)
        if held and (held.claim or has_link_open):
            self._memory.seen.note_played(held)
            self._memory.forget_invitation_to(held.game.match.rounds)

    def _share(self, tab: Tab, wish: PassOn) -> None:
        from ui.features.challenge.share import Sharing

        if held := tab.session.held:
            tab.places.open(Sharing(self._memory, shared(wish.played, held.notes)))

    def _compare(self, tab: Tab) -> None:
        from ui.features.challenge.comparison import open_last

        open_last(tab, self._memory)
