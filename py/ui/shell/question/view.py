"""A question at the table: a position, one sentence, and a reason for each card.

A lesson and a marked move of the review are both made of this.
"""

from typing import Literal, NamedTuple

from ronda.cards import Card
from ronda.coach.advice import Advice
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.shell.faces import Faces
from ui.shell.reasons import sentences
from ui.shell.scene import Scene
from ui.shell.table.result import result

Outcome = Literal["right", "wrong"]


class Remark(NamedTuple):
    """The question, or what is said of the card that answered it."""

    text: list[Child]
    outcome: Outcome | None = None
    ranks: tuple[int, ...] = ()  # the slots of the table that it is about


def judged(faces: Faces, advice: Advice, card: Card) -> Remark:
    """Why the card is right, or why the best one beats it."""
    if not advice.is_right(card):
        reason = advice.against(card)
        return Remark(sentences.reason(faces, reason), "wrong", reason.ranks)
    told = sentences.reason(faces, advice.reason)
    if card.rank != advice.best.rank:
        told = [*faces.words.rich("question.as_good", card=faces.chip(card)), " ", *told]
    return Remark(told, "right", advice.reason.ranks)


def asked(scene: Scene, remark: Remark, name: str, *steps: Node | None) -> Scene:
    """The scene with the remark as its status, under the id `name`, and these buttons below it."""
    text = el("p.remark", *remark.text, id=name, data_outcome=remark.outcome)
    scene = scene.showing("status", text, el("div.steps", *steps))
    if scene.view.turn is None and "felt" not in scene.parts:
        # Winning the round says nothing about the answer.
        scene = scene.showing("felt", result(scene.narrator, scene.view, marks_winner=False))
    return scene._replace(look="question", aloud=scene.aloud or read_aloud(remark.text))


def heading(title: list[Child], subtitle: list[Child]) -> Node:
    """Says what a side table is, where the match has its scores."""
    return el("p", el("b", *title), " ", el("span", *subtitle), id="heading")
