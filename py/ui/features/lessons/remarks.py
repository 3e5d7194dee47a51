"""A position's question, and what is said of the card. The engine supplies every number."""

from ronda.cards import DECK
from ronda.coach.advice import Advice
from ronda.rules import CALL_POINTS
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.positions import COMPUTER, YOU
from ui.kit.nodes import Child
from ui.kit.words import Value
from ui.shell.faces import Faces
from ui.shell.question import Remark, judged


def remark(faces: Faces, attempt: Attempt, advice: Advice | None) -> Remark:
    """`advice` is the coach's, for a position that has no answers of its own."""
    position = attempt.position
    if attempt.has_made_its_point and position.line:
        return _own_answer(faces, attempt)
    if attempt.has_made_its_point and advice:
        return judged(faces, advice, attempt.plays[0].card)
    return Remark(faces.words.rich(f"lessons.{position.name}", **_chips(faces)))


def _chips(faces: Faces) -> dict[str, Value]:
    """A message shows a card as `{7h}`."""
    return {card.id: faces.chip(card) for card in DECK}


def _own_answer(faces: Faces, attempt: Attempt) -> Remark:
    words, position, view = faces.words, attempt.position, attempt.view

    def counted(things: str, count: int) -> list[Child]:
        return words.rich(f"count.{things}", count=count)

    play = attempt.plays[0]
    values = _chips(faces)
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
    if position.is_right(play.card):
        return Remark(words.rich(f"lessons.{position.name}_done", **values), "right")
    fault = position.took if play.taken else position.dropped
    return Remark(words.rich(f"lessons.wrong_{fault}", **values), "wrong")
