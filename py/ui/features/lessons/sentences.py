"""A position's sentence, before or after its card. The engine supplies every number."""

from ronda.cards import DECK
from ronda.rules import CALL_POINTS
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.positions import COMPUTER, YOU
from ui.kit.nodes import Child
from ui.kit.words import Value
from ui.shell.faces import Faces


def sentence(faces: Faces, attempt: Attempt) -> list[Child]:
    """A message shows a card as `{7h}`."""
    words, position, view = faces.words, attempt.position, attempt.view
    values: dict[str, Value] = {card.id: faces.chip(card) for card in DECK}
    if not attempt.outcome:
        return words.rich(f"lessons.{position.name}", **values)

    def counted(things: str, count: int) -> list[Child]:
        return words.rich(f"count.{things}", count=count)

    play = attempt.plays[0]
    values |= {
        "card": faces.chip(play.card),
        "taken": [*map(faces.chip, play.taken)],
        "left": [*map(faces.chip, sorted(view.table))],
        "cards": counted("cards", play.captured),
        "points": counted("points", sum(play.bonuses.values())),
        "calls": counted("points", sum(CALL_POINTS[call] for call in view.calls if call)),
        "all_cards": counted("cards", view.captured[YOU]),
        "for_cards": counted("points", view.scores[YOU].cards),
        "own": view.points[YOU],
        "other": view.points[COMPUTER],
    }
    fault = position.took if play.taken else position.dropped
    key = f"{position.name}_done" if attempt.outcome == "right" else f"wrong_{fault}"
    return words.rich(f"lessons.{key}", **values)
