"""A question's words, and what is said of a card in the rules. The engine supplies every number."""

from ronda.cards import DECK
from ronda.coach.foresight import played_in_deal
from ronda.events import Played
from ronda.rules import CALL_POINTS
from ronda.view import View
from ui.features.lessons.positions import COMPUTER, YOU, Exercise, Position
from ui.kit.nodes import Child, el
from ui.kit.words import Value
from ui.shell.faces import Faces


def prompt(faces: Faces, exercise: Exercise, view: View) -> list[Child]:
    if isinstance(exercise, Position):
        return _worded(faces, exercise.name)
    name, call = exercise.topic, view.calls[COMPUTER]
    if name == "read" and call:
        name = "called"
    elif name == "order" and every_capture_can_wait(view):
        name = "steal"
    return _worded(
        faces,
        f"ask_{name}",
        call=faces.words.rich(f"call.{call}") if call else [],
        played=[*map(faces.chip, played_in_deal(view, COMPUTER))],
        # Only a last deal says these, where they are all that is left.
        held=[*map(faces.chip, sorted(view.unseen))],
    )


def own_answer(position: Position, view: View, faces: Faces) -> list[Child]:
    """`view` is from after the plays that make the card's point."""

    def counted(things: str, count: int) -> list[Child]:
        return faces.words.rich(f"count.{things}", count=count)

    play = [event for event in view.history if isinstance(event, Played)][len(position.asked.moves)]
    fault = position.took if play.taken else position.dropped
    return _worded(
        faces,
        f"{position.name}_done" if position.is_right(play.card) else f"wrong_{fault}",
        card=faces.chip(play.card),
        cards=counted("cards", play.captured),
        points=counted("points", sum(play.bonuses.values())),
        calls=counted("points", sum(CALL_POINTS[call] for call in view.calls if call)),
        all_cards=counted("cards", view.captured[YOU]),
        for_cards=counted("points", view.scores[YOU].cards),
        own=view.points[YOU],
        other=view.points[COMPUTER],
    )


def every_capture_can_wait(view: View) -> bool:
    """Whether each rank in hand has a capture of its own, which no other would spoil."""
    captures = {view.takes(card) for card in view.hand}
    taken = [card for capture in captures for card in capture]
    return all(captures) and len(taken) == len(set(taken))


def _worded(faces: Faces, name: str, **values: Value) -> list[Child]:
    """A message shows a card as `{7h}`. A screen reader gets a pause between two cards."""
    values |= {card.id: faces.chip(card) for card in DECK}
    pause = el("span.for-readers", faces.words("list.separator"))
    told: list[Child] = []
    for child in faces.words.rich(f"lessons.{name}", **values):
        told += [pause, child] if told and _is_card(told[-1]) and _is_card(child) else [child]
    return told


def _is_card(child: Child) -> bool:
    """With any punctuation that is tied to it."""
    if isinstance(child, str):
        return False
    return child.attributes.get("role") == "img" or any(map(_is_card, child.children))
