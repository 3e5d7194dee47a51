"""Every board, the latest first, each with a way to open it and a way to delete it."""

from collections.abc import Callable
from dataclasses import dataclass

from ui.features.challenge import boards, scores
from ui.features.challenge.board import Board
from ui.features.challenge.games import save_key
from ui.features.challenge.memory import Memory
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.shell.dialogs import confirmation, go, panel
from ui.shell.tab import Place, Tab

MOST_NAMED = 3


@dataclass(frozen=True)
class Listing(Place):
    memory: Memory
    show: Callable[[Tab, str], None]  # puts the board of that name behind this dialog
    shown: str

    def view(self, tab: Tab) -> Frame:
        words, every = tab.words, boards.every(tab, self.memory)
        title = words("challenge.all")
        if every is None:
            waiting = panel(tab, "boards", title, el("p", words("challenge.reading")))
            return waiting._replace(job=boards.reading(tab, self.memory))
        items = (self._item(tab, place, *each) for place, each in enumerate(every.items(), 1))
        return panel(tab, "boards", title, el("ul", *items))

    def _item(self, tab: Tab, place: int, name: str, board: Board) -> Node:
        opens = el(
            "button.tile",
            *_described(tab, name, board),
            id=f"board-{place}",
            aria_current="true" if name == self.shown else None,
            on=do(self._open, name),
        )
        deletes = el(
            "button.link",
            tab.words("challenge.delete"),
            id=f"delete-{place}",
            aria_describedby=opens.id,
            on=do(go, Deleting(self, name, board)),
        )
        return el("li", opens, deletes)

    def _open(self, tab: Tab, name: str) -> None:
        tab.places.close()
        self.show(tab, name)
        tab.places.rest_focus()


@dataclass(frozen=True)
class Deleting(Place):
    listing: Listing
    name: str
    board: Board

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        lost = el("span.match", *_described(tab, self.name, self.board))
        title = words("challenge.delete_title")
        text = [*words.rich("challenge.delete_text"), " ", lost]
        return confirmation(tab, title, text, words("challenge.delete_yes"), do(self._delete))

    def _delete(self, tab: Tab) -> None:
        memory, key = self.listing.memory, save_key(self.name)
        save = tab.session.match(key)
        tab.session.delete(key)
        memory.results.delete_board(self.name)
        if self.board.own:
            memory.seen.note_watched(self.board.dealt)
        elif save:
            # That marks a fresh start, and not this try, which another tab may be playing.
            memory.seen.note_played(save.game.match.rounds)
            memory.seen.note_aided(self.board.dealt, save.aids_in(1))
        left = list(memory.boards(tab))
        if not left:
            tab.places.close()
        elif self.listing.shown not in left:
            self.listing.show(tab, left[0])
            tab.places.update(Listing(memory, self.listing.show, left[0]))
        tab.places.rest_focus()


def _described(tab: Tab, name: str, board: Board) -> list[Child]:
    """Who leads it, and then its level and how the reader stands."""
    words = tab.words
    players: list[Child] = []
    for row in board.rows[:MOST_NAMED]:
        players += [el("bdi", scores.player(words, board, row)), " ", scores.margin(row), " · "]
    save = None if board.own else tab.session.match(save_key(name))
    if board.own:
        state = words("challenge.your_place", number=board.own.place, count=len(board.rows))
    else:
        state = words("challenge.begun" if save else "challenge.waiting")
    level = scores.level(words, board.level)
    if not players:
        return [el("b", level), " ", el("span.small", state)]
    return [el("b", *players[:-1]), " ", el("span.small", f"{level} · {state}")]
