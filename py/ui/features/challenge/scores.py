"""A result in words: its player's name, its score and the help that it was made with."""

from ronda.link import Shared
from ui.features.challenge.board import Board, Row, outcome_of
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number


def player(words: Words, board: Board, row: Row, opens_sentence: bool = True) -> str:
    """Friends who share a name, or have none, are numbered from the best down."""
    name = row.game.name
    if row.is_own and board.own:
        if row.game._replace(name="") != board.own.game._replace(name=""):
            return words("challenge.later_try" if opens_sentence else "challenge.later_try_inside")
        you = words("player.name", "you") if opens_sentence else words("challenge.you_inside")
        is_other_name = name and row != board.own
        return f"{you} ({isolated(name)})" if is_other_name else you
    namesakes = [other for other in board.rows if other.game.name == name and not other.is_own]
    if len(namesakes) > 1:
        count = namesakes.index(row) + 1
        return f"{isolated(name)} ({count})" if name else words("player.name", number=count)
    return name or words("challenge.friend" if opens_sentence else "challenge.friend_inside")


def isolated(name: str) -> str:
    """What `bdi` does in the page: a name's direction ends where the name does."""
    return f"\u2068{name}\u2069"


def form(board: Board, row: Row) -> str:
    """Which form a message about this row takes."""
    return "you" if row == board.own else ""


def score(words: Words, game: Shared) -> list[Child]:
    own, other, _ = outcome_of(game.round)
    return words.rich("challenge.score", own=own, other=other)


def margin(row: Row) -> Child:
    lead = row.outcome.margin
    return number(f"{lead:+}".replace("-", "−") if lead else 0)


def gap(words: Words, better: Row, worse: Row) -> list[Child]:
    points = better.outcome.margin - worse.outcome.margin
    if not points:
        return words.rich("challenge.on_cards")
    return words.rich("challenge.by", points=words.rich("count.points", count=points))


def level(words: Words, name: str | None) -> str:
    return words(f"level.{name}" if name else "players.2")


def aids(words: Words, game: Shared) -> str:
    return words.listed(words(f"challenge.{aid}") for aid in game.aids)


def aid_mark(words: Words, game: Shared) -> Node | None:
    return el("span.aided", aids(words, game)) if game.aids else None
