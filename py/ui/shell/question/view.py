"""A question as a scene: the position or what comes of a card, one sentence, and its buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from ronda.cards import Card
from ronda.view import with_gaps
from ui.kit.actions import do
from ui.kit.jobs import timer
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.shell.faces import Faces
from ui.shell.menu.dialog import menu_button
from ui.shell.question.controls import Controls
from ui.shell.question.states import Answer, Missed, Question, Shown
from ui.shell.scene import Felt, Hand, Scene
from ui.shell.seats import Seats
from ui.shell.tab import Tab
from ui.shell.table.result import result

Outcome = Literal["right", "wrong"]


class Remark(NamedTuple):
    """The question, or what is said of the card that answered it."""

    text: list[Child]
    outcome: Outcome | None = None


def scene(tab: Tab, question: Question, seats: Seats) -> Scene:
    view, state, controls = question.view, question.state, Controls(question, seats)
    dealt = question.asked.dealt(view.deal, view.seat)
    hand = Hand(
        with_gaps(dealt, view),
        controls.answer,
        is_enabled=question.is_open,
        starred=state.card if isinstance(state, Shown) else None,
    )
    menu = menu_button(tab)
    shown = Scene(tab.narrator(seats), view, hand, _felt(tab, question), {"start-corner": (menu,)})
    if beat := question.beat:
        shown = shown.during(beat)
    if seconds := question.seconds:
        clock = timer((question, state), controls.go_on, seconds)
        shown = shown._replace(is_timed=True, job=clock, press=do(controls.press))
    if not question.is_answered:
        tried = tab.words("question.tried")
        marks = tags(shown, [(card, tried) for card in question.tried], "tried")
        shown = shown.adding("on-hand", marks)
    cards = {at: card for at, card in enumerate(shown.hand.places) if card and question.is_open}
    return shown._replace(
        focus="status" if question.is_answered else "rest",
        keys={str(at + 1): do(controls.answer, card) for at, card in cards.items()},
        gestures={f"hand-{at}": partial(controls.handle, card) for at, card in cards.items()},
    )


def remark(faces: Faces, question: Question, prompt: list[Child]) -> Remark:
    return said(faces, question.answer) if question.answer else Remark(prompt)


def said(faces: Faces, answer: Answer) -> Remark:
    return Remark(answer.text(faces), "right" if answer.is_right else "wrong")


def tags(scene: Scene, words: Sequence[tuple[Card, str]], name: str) -> Node | None:
    """A word pinned on each of these cards, if it is in the hand. `name` is for the styles."""

    def pinned(card: Card | None) -> Node:
        own = [word for tagged, word in words if tagged == card]
        if not (card and own):
            return el("li", aria_hidden="true")
        heard = f"{scene.narrator.faces.name(card)}: {', '.join(own)}. "
        seen = (el("b", el("bdi", word), aria_hidden="true") for word in own)
        return el("li", el("span.for-readers", heard), *seen, data_tag=name)

    has_any = any(card in scene.hand.places for card, _ in words)
    return el("ol.on-hand.tags", *map(pinned, scene.hand.places)) if has_any else None


def asked(scene: Scene, remark: Remark, name: str, *steps: Node | None) -> Scene:
    """The scene with the remark as its status, under the id `name`, and these buttons below it."""
    text = el("p.remark", *remark.text, id=name, data_outcome=remark.outcome)
    scene = scene.showing("status", text, el("div.steps", *steps))
    if scene.view.turn is None and "felt" not in scene.parts:
        # Winning the round says nothing about the answer.
        scene = scene.showing("felt", result(scene.narrator, scene.view, marks_winner=False))
    verdict = [scene.narrator.words(f"question.{remark.outcome}"), " "] if remark.outcome else []
    aloud = scene.aloud or read_aloud([*verdict, *remark.text])
    return scene._replace(look="question", aloud=aloud)


def heading(title: list[Child], subtitle: list[Child]) -> Node:
    """Says what a side table is, where the match has its scores."""
    return el("p", el("b", *title), " ", el("span", *subtitle), id="heading")


def _felt(tab: Tab, question: Question) -> Felt:
    state = question.state
    if isinstance(state, Missed):
        return Felt(at_risk=state.answer.at_risk)
    if question.beat:
        return Felt()
    if isinstance(state, Shown):
        return Felt(state.card, lit_ranks=state.answer.ranks)
    pointing = tab.pointing
    return Felt(pointing.card if pointing and pointing.card in question.view.hand else None)
