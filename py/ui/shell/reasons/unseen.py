"""Counting, shown on the table: under each rank, a small back for each card not yet seen."""

from collections import Counter
from collections.abc import Container

from ronda.cards import RANKS
from ronda.coach.foresight import is_exact
from ronda.view import View
from ui.kit.nodes import Node, el
from ui.kit.words import Words

_PIP = el("span.pip")


def counters(words: Words, view: View, lit: Container[int] = ()) -> list[Node]:
    """A holder for each slot of the table. `lit` has the ranks that a reason is about."""
    unseen = Counter(card.rank for card in view.unseen)

    def counter(rank: int) -> Node:
        label = words("reasons.unseen", rank=rank, count=unseen[rank])
        pips = el("span.pips", *[_PIP] * unseen[rank], role="img", aria_label=label)
        return el(
            "div.counter", pips, data_rank=rank, data_unseen=unseen[rank], data_lit=rank in lit
        )

    return [counter(rank) for rank in RANKS]


def legend(words: Words, view: View) -> Node:
    key = "reasons.unseen_is_held" if is_exact(view) else "reasons.unseen_legend"
    return el("p.legend", *words.rich(key, pip=_PIP), " ")
