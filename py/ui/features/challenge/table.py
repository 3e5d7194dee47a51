"""A board as a place: its ranking on the felt, what it comes to, and what to do next."""

from dataclasses import dataclass
from functools import partial

from ronda.errors import BadRecord
from ronda.link import from_fragment
from ronda.view import View, view_of
from ui.features.challenge import boards, ranking, scores, verdict
from ui.features.challenge.board import Board
from ui.features.challenge.games import name_of
from ui.features.challenge.listing import Listing
from ui.features.challenge.memory import Memory
from ui.features.challenge.offers import Offers
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.jobs import Job
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell import notices
from ui.shell.dialogs import close, go
from ui.shell.language import LANGUAGES, words_for
from ui.shell.menu.dialog import Menu, menu_button
from ui.shell.notices import Notice
from ui.shell.scene import Hand, Scene
from ui.shell.seats import Seats
from ui.shell.tab import SideTable, Tab
from ui.shell.table import board as table


def open_link(tab: Tab, memory: Memory, fragment: str) -> None:
    try:
        game = from_fragment(fragment)
    except BadRecord as error:
        tab.places.open_alone(Menu(Notice("notice.link", error)))
        return
    if game:
        boards.keep_opened(tab, memory, game)
        tab.places.open_alone(BoardTable(memory, name_of(game.round, game.level), fragment))


@dataclass(frozen=True)
class BoardTable(SideTable):
    memory: Memory
    name: str
    link: str = ""  # that led here

    def title(self, words: Words) -> str:
        return words("challenge.ranking")

    def fragment(self) -> str:
        return self.link

    def is_stale(self, tab: Tab) -> bool:
        return not boards.find(tab, self.memory, self.name)

    def view(self, tab: Tab) -> Frame:
        board = boards.find(tab, self.memory, self.name)
        if not board:  # another tab has deleted it from under a dialog
            return table.EMPTY
        words, offers = tab.words, Offers.of(tab, self.memory, board, bool(self.link))
        headline, *more = verdict.sentences(words, board)
        overall, job = self._overall(tab, board)
        faults = [notice.told(words) for notice in notices.about_saves(tab) if notice.error]
        level = scores.level(words, board.level)
        label = words("challenge.same_cards", level=level) if board.level else level
        scene = Scene(
            tab.narrator(Seats("solo", board.level or tab.settings.level)),
            _without_cards(board),
            Hand(()),
            look="board",
            focus="status",
            job=job,
            keys={"Escape": do(close)},
        )
        felt = ranking.draw(tab, self.memory, board, offers.is_open, *offers.looks())
        lines = (el("p.small", *line) for line in (*more, overall, *faults) if line)
        scene = (
            scene.showing("scores", _languages(tab) if self.link else el("span"))
            .showing("label", el("span", label))
            .showing("felt", felt)
            .showing("status", el("p.turn", *headline), *lines)
            .showing("round-end", *offers.steps())
            .showing("start-corner", _menu_button(tab))
            .showing("end-corner", self._list_button(tab))
        )
        frame = table.draw(tab, scene)
        return frame._replace(node=el("div", frame.node, id="comparison"))

    def _overall(self, tab: Tab, board: Board) -> tuple[verdict.Sentence, Job | None]:
        if not (board.friend and board.friend.game.name):
            return [], None
        every = boards.every(tab, self.memory)
        if every is None:
            return [], boards.reading(tab, self.memory)
        return verdict.overall(tab.words, every.values(), board.friend.game.name), None

    def _list_button(self, tab: Tab) -> Node:
        listing = Listing(self.memory, partial(_show, self.memory), self.name)
        return el("button.pill", tab.words("challenge.all"), id="all-boards", on=do(go, listing))


def _show(memory: Memory, tab: Tab, name: str) -> None:
    tab.places.update(BoardTable(memory, name))


def _without_cards(board: Board) -> View:
    """The table draws its seats from a view, though a board hides them."""
    view = view_of(next(board.dealt.states()), 0, (0, 0))
    return view._replace(hand=(), table=(), history=(), calls=(None, None))


def _menu_button(tab: Tab) -> Node:
    is_over_menu = isinstance(tab.places.under(BoardTable), Menu)
    return menu_button(tab, do(close)) if is_over_menu else menu_button(tab)


def _languages(tab: Tab) -> Node:
    """A link may be the first that its reader sees of the game."""
    others = (language for language in LANGUAGES if language != tab.settings.language)
    links = (
        el(
            "button.link",
            words_for(language)("language.name"),
            id=f"speak-{language}",
            lang=words_for(language)("language.tag"),
            on=do(_speak, language),
        )
        for language in others
    )
    return el("div.row", *links)


def _speak(tab: Tab, language: str) -> None:
    tab.choose(language=language)
    tab.places.rest_focus()
