"""A challenge at the table: taking one up, the score to beat, and the way to its board."""

from ronda.link import Shared, to_fragment
from ronda.match import Match
from ui.features.challenge import boards, scores
from ui.features.challenge.board import Board, Row
from ui.features.challenge.games import KIND, shared
from ui.features.challenge.memory import Memory
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.match.saved import SavedMatch
from ui.shell.seats import Seats
from ui.shell.tab import Tab


def accept(tab: Tab, memory: Memory, board: Board) -> None:
    """A round for two has no level, and is played at the menu's."""
    if key := tab.session.in_play(board.dealt):
        starting.resume(tab, key)
        return
    boards.keep_played(tab, memory, board.dealt)
    if boards.have_been_seen(tab, memory, board.dealt):
        memory.seen.note_watched(board.dealt)
    link = to_fragment(board.challenge) if board.level and board.challenge else True
    new = _new(tab, Match.from_round(board.dealt), board.level or tab.settings.level, link)
    # An earlier try gives up its save, which needs no question once its row is stored.
    if memory.results.are_stored:
        starting.begin(tab, new)
    else:
        starting.propose(tab, new)


def rematch(tab: Tab, level: str) -> None:
    # With no seed, which would deal the challenger the same cards again.
    starting.begin(tab, _new(tab, Match("classic"), level, True))


def to_beat(tab: Tab, memory: Memory, name: str, seated: SavedMatch) -> list[Node]:
    """The game at the table has its row while its last pictures still show, and is left out."""
    board = boards.find(tab, memory, name)
    ended = shared(seated.finished_round(1)) if seated.game.over else None
    rows = [row for row in (board.rows if board else ()) if not (ended and _is_only(row, ended))]
    if not rows:
        return []
    told = tab.words.rich("challenge.to_beat", score=scores.score(tab.words, rows[0].game))
    return [el("p.caption", *told, id="to-beat")]


def _is_only(row: Row, game: Shared) -> bool:
    """A game that repeats its challenge may share a row with it."""
    is_repeat = game.answers and game.answers.round == game.round
    return (
        row.is_own and (row.game.round, row.game.aids) == (game.round, game.aids) and not is_repeat
    )


def _new(tab: Tab, match: Match, level: str, link: str | bool) -> SavedMatch:
    return tab.session.new_match(match, Seats("solo", level), **{KIND: link})
