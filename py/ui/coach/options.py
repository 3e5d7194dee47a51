"""The coach's reason, and each card in hand with what it takes and what it costs."""

from ronda.coach.advice import Advice, Option
from ui import faces, reasons
from ui.nodes import Child, Node, el
from ui.words import Words

# A smaller cost would be shown as 0.
SMALLEST_COST = 0.05


def advice_nodes(words: Words, advice: Advice, id: str | None = None) -> list[Node]:
    best = advice.options[0]
    options = (_option(words, option, option is best, advice.exact) for option in advice.options)
    reason = el("p.reason", *reasons.reason(words, advice.reason), " ")
    return [reason, el("ol.options", *options, id=id)]


def points(words: Words, value: float, key: str = "coach.points") -> list[Child]:
    """The form is that of the number as shown: 1 point, 0.6 or 1.5 points."""
    shown = round(value, 1)
    form = "one" if shown == 1 else "small" if shown < 2 else ""
    return words.rich(key, form, points=words.decimal(shown))


def _option(words: Words, option: Option, best: bool, exact: bool) -> Node:
    if best:
        cost = words.rich("coach.best")
    elif -option.worth >= SMALLEST_COST:
        cost = points(words, -option.worth, "coach.costs")
    else:
        cost = words.rich("coach.same_points" if exact else "coach.as_good")
    ranks = words("list.separator").join(str(card.rank) for card in option.taken)
    deed = words.rich("coach.takes", ranks=[ranks]) if option.taken else words.rich("coach.drops")
    bonuses = [words("score.este")] * option.este + [words("score.mesa")] * option.mesa
    return el(
        "li",
        el("p", faces.chip(words, option.card), " ", *deed, " "),
        el("p", el("b", *cost), " ", el("em", " ".join(bonuses), " ") if bonuses else None),
        data_option=option.card,
        data_worth=f"{round(option.worth, 3) + 0:g}",
        data_best=best,
    )
