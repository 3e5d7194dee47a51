"""The ways into a challenge: a link, the menu and the table. The rest loads when it is used."""

# ruff: noqa: PLC0415

from collections.abc import Mapping
from typing import Any

from ronda.players import SEEN, Scripted
from ronda.record import Round
from ronda.rules import CLASSIC
from ui.features.challenge.games import KIND, challenge_in, name_of, name_of_save, shared
from ui.features.challenge.memory import Memory
from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.kit.storage import Store
from ui.shell import starting
from ui.shell.feature import Feature, Row, Rows
from ui.shell.match.saved import Claim, SavedMatch
from ui.shell.scene import Addition, Scene
from ui.shell.seats import Seats
from ui.shell.tab import Tab
from ui.shell.wishes import PassOn, Wish


class Challenge(Feature):
    def __init__(self, storage: Store) -> None:
        self._memory = Memory(storage)
        self._seated: SavedMatch | None = None  # as of the last action
        self._open_round: int | None = None  # the number of its round in play

    def claims(self, first_round: Round, seats: Seats, notes: Mapping[str, Any]) -> Claim | None:
        if not (seats.is_solo and first_round.rules == CLASSIC):
            return None
        challenge = challenge_in(notes, first_round, seats.level)
        if not challenge and notes.get(KIND) is not True:
            return None
        # With no game to follow, the computer's luck still comes from the deck and the position.
        script = challenge.round if challenge else first_round.up_to(0)
        return Claim(KIND, name_of(first_round, seats.level), Scripted(script, seats.level))

    def in_menu(self, tab: Tab) -> Rows:
        words, key = tab.words, tab.session.last_key
        rows: dict[Row, list[Node]] = {}
        if key and key in tab.session.keys(KIND):
            level = words(f"level.{name_of_save(key).partition('-')[0]}")
            label, resumes = words("challenge.back", level=level), do(starting.resume, key)
            rows["top"] = [el("button.tile", label, id="challenge", data_match=KIND, on=resumes)]
        if latest := next(iter(self._memory.boards(tab)), None):
            label, opens = words("challenge.all"), do(self._open_board, latest)
            rows["links"] = [el("button.link", label, id="last-comparison", on=opens)]
        return rows

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        seated = tab.session.seated
        if not (scene.is_match and seated and seated.game.classic):
            return None
        if scene.view.turn is None:
            return Addition({"round-end": self._ways_on(tab, seated)})
        if not (seated.claim and seated.claim.kind == KIND):
            return None
        from ui.features.challenge.playing import to_beat

        return Addition({"edge": to_beat(tab, self._memory, seated.claim.name, seated)})

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        """Only a round of the player's own is sent, and a link needs somewhere to point."""
        if isinstance(wish, PassOn) and wish.played.match and tab.device.address:
            return do(self._share, wish)
        return None

    def open_link(self, tab: Tab, fragment: str) -> None:
        from ui.features.challenge.table import open_link

        open_link(tab, self._memory, fragment)

    def warns_of(self, tab: Tab, coming: SavedMatch) -> str:
        is_marked = coming.game.classic and not coming.game.over and self._is_spoilt(coming)
        return tab.words("challenge.round_marked") if is_marked else ""

    def follow(self, tab: Tab) -> None:
        """Notes the cards that are played here, and marks a round whose cards were seen before."""
        seated, seen = tab.session.seated, self._memory.seen
        if isinstance(asking := tab.places.top, starting.Replacing) and asking.old.game.classic:
            # The match that may go need not have been at the table in this visit.
            coming = asking.new.game.match.round
            seen.note_played(filter(coming.same_cards, asking.old.game.match.rounds))
        if seated is not self._seated:
            left, self._seated, self._open_round = self._seated, seated, None
            if left and left.game.classic and tab.session.match(left.key) is not left:
                seen.note_played(left.game.match.rounds)
            if seated and seated.claim and seated.game.over:  # as a file may bring it
                self._keep_result(tab, seated)
        if not (seated and seated.game.classic):
            return
        game = seated.game
        open_round = None if game.over else game.match.round_number
        if open_round == self._open_round:
            return
        # A round has just been taken up, or has just ended.
        self._open_round = open_round
        if self._is_spoilt(seated):
            tab.session.note_aid(SEEN)
        if game.over:
            seen.note_played([game.match.round])
            self._keep_result(tab, seated)

    def _is_spoilt(self, saved: SavedMatch) -> bool:
        match = saved.game.match
        aids = saved.aids_in(match.round_number)
        return saved.game.seats.is_solo and self._memory.seen.spoils(match.round, aids)

    def _keep_result(self, tab: Tab, seated: SavedMatch) -> None:
        dealt = seated.game.match.round
        if seated.claim or self._memory.results.of(name_of(dealt, seated.game.level)):
            from ui.features.challenge.boards import keep_played

            keep_played(tab, self._memory, dealt)

    def _ways_on(self, tab: Tab, seated: SavedMatch) -> list[Node]:
        words, ways = tab.words, []
        if seated.claim and seated.claim.kind == KIND:
            opens = do(self._open_board, seated.claim.name)
            ways.append(el("button.gold", words("challenge.results"), id="to-board", on=opens))
        if share := self.grants(tab, PassOn(seated.finished_round(seated.game.match.round_number))):
            ways.append(el("button.pill", words("challenge.share"), id="share", on=share))
        return ways

    def _share(self, tab: Tab, wish: PassOn) -> None:
        from ui.features.challenge.share import share

        share(tab, self._memory, shared(wish.played))

    def _open_board(self, tab: Tab, name: str) -> None:
        from ui.features.challenge.table import BoardTable

        tab.places.open(BoardTable(self._memory, name))
