"""A game's score in words, with its player's name and the help that it was made with."""

from functools import lru_cache

from ronda.link import Shared, as_name
from ronda.record import Round
from ui.features.challenge.memory import Memory
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number

_points = lru_cache(maxsize=4)(Round.points)


def signed(memory: Memory, game: Shared) -> Shared:
    return game._replace(name=as_name(memory.name.read()))


def score(words: Words, game: Shared) -> list[Child]:
    own, other = _points(game.round)
    return words.rich("challenge.score", own=own, other=other)


def margin(game: Shared) -> Child:
    own, other = _points(game.round)
    return number(f"{own - other:+}".replace("-", "−") if own != other else 0)


def level(words: Words, game: Shared) -> str:
    return words(f"level.{game.level}")


def aids(words: Words, game: Shared) -> str:
    return words("list.separator").join(words(f"challenge.{aid}") for aid in game.aids)


def aid_mark(words: Words, game: Shared) -> Node | None:
    return el("span.aided", aids(words, game)) if game.aids else None
