"""The coach's reason, and each card in hand with what it takes and what it costs."""

from ronda.cards import Card
from ronda.coach.advice import Advice, Option
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words
from ui.shell.faces import Faces
from ui.shell.reasons import sentences

# A smaller cost would be shown as 0.
SMALLEST_COST = 0.05


def advice_nodes(
    faces: Faces, advice: Advice, id: str | None = None, played: Card | None = None
) -> list[Node]:
    options = (_option(faces, advice, option, option.card == played) for option in advice.options)
    reason = el("p.reason", *sentences.reason(faces, advice.reason), " ")
    return [reason, el("ol.options", *options, id=id)]


def points(words: Words, value: float, key: str = "reasons.points") -> list[Child]:
    """The form is that of the number as shown: 1 point, 0.6 or 1.5 points."""
    shown = round(value, 1)
    form = "one" if shown == 1 else "small" if shown < 2 else ""
    return words.rich(key, form, points=words.decimal(shown))


def _option(faces: Faces, advice: Advice, option: Option, played: bool) -> Node:
    words = faces.words
    best = option is advice.options[0]
    if best:
        cost = words.rich("reasons.best")
    elif -option.worth >= SMALLEST_COST:
        cost = points(words, -option.worth, "reasons.costs")
    else:
        cost = words.rich("reasons.same_points" if advice.exact else "reasons.as_good")
    ranks = words("list.separator").join(str(card.rank) for card in option.taken)
    deed = (
        words.rich("reasons.would_take", ranks=[ranks], count=len(option.taken))
        if option.taken
        else words.rich("reasons.drops")
    )
    bonuses = [words("score.este")] * option.este + [words("score.mesa")] * option.mesa
    return el(
        "li",
        el("p", faces.chip(option.card), " ", *deed, " "),
        el("p", el("b", *cost), " ", el("em", " ".join(bonuses), " ") if bonuses else None),
        el("p", el("span.badge", words("reasons.played"))) if played else None,
        data_option=option.card,
        data_worth=f"{round(option.worth, 3) + 0:g}",
        data_best=best,
    )
