"""What tells a match from the others, in words."""

from collections.abc import Iterable

from ui.kit.words import Words
from ui.shell.match.saved import SavedMatch


def score(numbers: Iterable[int]) -> str:
    """It runs in the direction of the text around it, as the score boxes do."""
    return " : ".join(map(str, numbers))


def title(words: Words, match: SavedMatch) -> str:
    """Such as "Classic · Hard"."""
    choices, seats = match.choices, match.game.seats
    kind = f"{match.claim.kind}.kind" if match.claim else f"game.{choices['rules']}"
    if "level" in choices:
        company = f"level.{seats.level}"
    else:
        company = "menu.solo" if seats.is_solo else f"players.{len(match.game.view.wins)}"
    return f"{words(kind)} · {words(company)}"


def standing(words: Words, match: SavedMatch) -> str:
    """Such as "Round 4 · you lead 2 : 1"."""
    wins = match.game.view.wins
    told = score(wins)
    if match.game.seats.is_solo and wins[0] != wins[1]:
        told = words("menu.ahead" if wins[0] > wins[1] else "menu.behind", score=[told])
    return f"{words('round.number', number=match.game.match.round_number)} · {told}"


def progress(words: Words, match: SavedMatch) -> str:
    """How far its last round has got, which tells two copies of a match apart."""
    return words("menu.played", count=len(match.game.match.round.moves))
