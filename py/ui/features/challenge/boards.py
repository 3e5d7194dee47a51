"""Boards, read from what is stored, and what adds to them."""

from functools import lru_cache, partial

from ronda.link import Shared, as_name, to_fragment
from ronda.record import Round
from ronda.slices import Work
from ui.features.challenge.board import Board, board_of
from ui.features.challenge.games import KIND, name_of, read_link, save_key, shared
from ui.features.challenge.memory import Memory
from ui.features.challenge.results import OPENED, PLAYED, POSTED, SENT
from ui.kit.jobs import Job, job
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Tab

# Each result replays a round, so more boards than this are read by a job.
READ_AT_ONCE = 4


def find(tab: Tab, memory: Memory, name: str) -> Board | None:
    return _read(tab, memory, name, memory.results.of(name))


def every(tab: Tab, memory: Memory) -> dict[str, Board] | None:
    """By name, the latest first. None until `reading` is done."""
    lines = memory.boards(tab)
    if len(lines.keys() - memory.replayed) > READ_AT_ONCE:
        return None
    return {name: board for name in lines if (board := _read(tab, memory, name, lines[name]))}


def reading(tab: Tab, memory: Memory) -> Job:
    return job(memory, partial(_read_all, tab, memory), lambda tab, _: None)


def keep_opened(tab: Tab, memory: Memory, game: Shared) -> None:
    keep_played(tab, memory, game.round)
    memory.results.add_as_latest(OPENED, to_fragment(game))


def keep_played(tab: Tab, memory: Memory, dealt: Round) -> None:
    """Keeps every solo play of these cards that a save holds, since a save can be replaced."""
    for played in tab.session.finished_rounds(dealt):
        if played.seats.is_solo:
            memory.results.add(PLAYED, to_fragment(shared(played)))


def have_been_seen(tab: Tab, memory: Memory, dealt: Round) -> bool:
    return (
        memory.seen.spoils(dealt)
        or memory.results.has_played(name_of(dealt, None))
        or bool(tab.session.finished_rounds(dealt))
    )


def _read(tab: Tab, memory: Memory, name: str, lines: list[str]) -> Board | None:
    memory.replayed.add(name)
    # An earlier release or a file may bring a challenge that no line tells of.
    is_played = any(line.startswith(PLAYED) for line in lines)
    save = None if is_played else tab.session.match(save_key(name))
    board = _board((*_lines_in(save), *lines) if save else (*lines,), memory.name.read())
    if save and not board:
        return Board(save.game.match.round.up_to(0), save.game.seats.level)
    return board


def _lines_in(save: SavedMatch) -> list[str]:
    if save.game.over:
        return [f"{PLAYED} {to_fragment(shared(save.finished_round(1)))}"]
    return [f"{OPENED} {link}"] if isinstance(link := save.notes[KIND], str) else []


@lru_cache(maxsize=1000)
def _board(lines: tuple[str, ...], signature: str) -> Board | None:
    """Cached, since every board is asked for each time that one is drawn."""
    games: dict[str, list[Shared]] = {OPENED: [], PLAYED: [], SENT: [], POSTED: []}
    for line in lines:
        kind, _, link = line.partition(" ")
        if kind in games and (game := read_link(link)):
            games[kind].append(game)
    if not (games[OPENED] or games[PLAYED]):
        return None
    return board_of(games[OPENED], games[PLAYED], games[SENT], games[POSTED], as_name(signature))


def _read_all(tab: Tab, memory: Memory) -> Work[None]:
    for name, lines in memory.boards(tab).items():
        _read(tab, memory, name, lines)
        yield
