"""The expert's card for a player, with the facts that speak for it."""

from typing import Literal, NamedTuple

from ronda.bots.compact import rank_of
from ronda.bots.counting import holding_chances
from ronda.bots.expert import appraise
from ronda.bots.search import search_from
from ronda.cards import Card
from ronda.slices import Work
from ronda.view import View

Reason = Literal["forced", "mesa", "este", "run", "capture", "endgame", "wait", "drop"]


class Hint(NamedTuple):
    """`number` is the cards captured or, for a drop, the chance of an Este in per cent."""

    card: Card
    reason: Reason
    number: int = 0


def hint(view: View) -> Work[Hint]:
    card = (yield from appraise(view)).best
    if len({held.rank for held in view.hand}) == 1:
        return Hint(card, "forced")

    reason: Reason
    if taken := view.rules.capture(view.table, card):
        if len(taken) == len(view.table):
            reason = "mesa"
        elif view.dropped == taken[0]:
            reason = "este"
        else:
            reason = "run" if len(taken) > 1 else "capture"
        return Hint(card, reason, len(taken) + 1)

    if view.deal == view.rules.deals:
        return Hint(card, "endgame")
    search = yield from search_from(view)
    risk = holding_chances(search.hands)[rank_of(card)]
    can_capture = any(view.rules.capture(view.table, held) for held in view.hand)
    return Hint(card, "wait" if can_capture else "drop", round(100 * risk))
