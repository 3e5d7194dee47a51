"""Each card in hand, with what it takes and what it loses against the best."""

from ronda.coach.advice import Advice, Option
from ui.kit.nodes import Node, el
from ui.shell.faces import Faces
from ui.shell.reasons import sentences


def options(faces: Faces, advice: Advice, **attributes: object) -> Node:
    items = (_option(faces, advice, option) for option in advice.options)
    return el("ol.options", *items, on=None, **attributes)


def _option(faces: Faces, advice: Advice, option: Option) -> Node:
    words, best, play = faces.words, option is advice.options[0], option.play
    if best:
        cost = words.rich("reasons.best")
    elif option.as_good:
        cost = words.rich("reasons.same_points" if advice.exact else "reasons.as_good")
    else:
        cost = sentences.points(words, option.loss, "reasons.costs")
    cards = sentences.cards(words, play.captured)
    deed = words.rich("reasons.would_take" if play.taken else "reasons.drops", cards=cards)
    bonuses = [part for name in play.bonuses for part in (*words.rich(f"score.{name}"), " ")]
    return el(
        "li",
        el("p", faces.chip(option.card), " ", *deed, " ", el("em", *bonuses)),
        el("b", *cost, " "),
        data_option=option.card,
        data_worth=f"{round(-option.loss, 3) + 0:g}",
        data_best=best,
    )
