"""A challenge at the table: taking one up, the score to beat, and the way to its board."""

from ronda.link import to_fragment
from ronda.match import Match
from ui.features.challenge import boards, scores
from ui.features.challenge.board import Board
from ui.features.challenge.games import KIND
from ui.features.challenge.memory import Memory
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.seats import Seats
from ui.shell.tab import Tab


def accept(tab: Tab, memory: Memory, board: Board) -> None:
    """A round for two has no level, and is played at the menu's."""
    if key := tab.session.in_play(board.dealt):
        starting.resume(tab, key)
        return
    # An earlier try gives up its save, and keeps its row.
    boards.keep_played(tab, memory, board.dealt)
    if boards.have_been_seen(tab, memory, board.dealt):
        memory.seen.note_watched(board.dealt)
    link = to_fragment(board.challenge) if board.level and board.challenge else True
    _begin(tab, Match.from_round(board.dealt), board.level or tab.settings.level, link)


def rematch(tab: Tab, level: str) -> None:
    # With no seed, which would deal the challenger the same cards again.
    _begin(tab, Match("classic"), level, True)


def to_beat(tab: Tab, memory: Memory, name: str) -> list[Node]:
    board = boards.find(tab, memory, name)
    if not (board and board.rows):
        return []
    told = tab.words.rich("challenge.to_beat", score=scores.score(tab.words, board.rows[0].game))
    return [el("p.caption", *told, id="to-beat")]


def _begin(tab: Tab, match: Match, level: str, link: str | bool) -> None:
    starting.begin(tab, tab.session.new_match(match, Seats("solo", level), **{KIND: link}))
