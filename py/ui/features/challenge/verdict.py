"""What a board comes to, for its reader: a headline, and a line or two under it."""

from collections.abc import Iterable

from ui.features.challenge import scores
from ui.features.challenge.board import Board, Row, standing
from ui.kit.nodes import Child
from ui.kit.words import Words

Sentence = list[Child]


def sentences(words: Words, board: Board) -> list[Sentence]:
    """The headline first."""
    own, friend, rows = board.own, board.friend, board.rows
    if not board.level:
        return [words.rich("challenge.for_two")]
    if own and friend:
        is_news = len(rows) > 2 and {own, friend} != set(rows[:2])
        return [_against(words, board, own, friend), *([_lead(words, board)] if is_news else [])]
    if own and own.game.answers:
        # The challenge and its answer are one result.
        return [words.rich("challenge.level"), words.rich("challenge.same_game")]
    if own:
        return [words.rich("challenge.alone"), words.rich("challenge.alone_text")]
    if not rows:
        return [words.rich("challenge.unplayed")]
    if len(rows) > 1:
        return [_lead(words, board), words.rich("challenge.can_you")]
    return [words.rich("challenge.beat_them", player=scores.player(words, board, rows[0], False))]


def overall(words: Words, boards: Iterable[Board], name: str) -> Sentence:
    """How the reader and this friend stand, once one of them has done better anywhere."""
    own, other = standing(boards, name)
    if not own + other:
        return []
    return words.rich("challenge.overall", own=own, player=name, other=other)


def _against(words: Words, board: Board, own: Row, friend: Row) -> Sentence:
    if own.place > friend.place:
        name = scores.player(words, board, friend)
        return words.rich("challenge.lost", player=name, gap=scores.gap(words, friend, own))
    name = scores.player(words, board, friend, False)
    if own.place == friend.place:
        return words.rich("challenge.tied", player=name)
    return words.rich("challenge.won", player=name, gap=scores.gap(words, own, friend))


def _lead(words: Words, board: Board) -> Sentence:
    first, second, *_ = board.rows
    if first.place == second.place:
        count = sum(row.place == first.place for row in board.rows)
        return words.rich("challenge.shared_lead", count=count)
    name, gap = scores.player(words, board, first), scores.gap(words, first, second)
    return words.rich("challenge.best", scores.form(board, first), player=name, gap=gap)
