"""A finished round, on the felt: one total for each player, and where it came from."""

from collections import Counter

from ronda.events import CallPaid, Dealt, RoundEnded, Swept
from ronda.rules import CALL_POINTS
from ronda.view import View
from ui.kit.nodes import Child, Node, el
from ui.kit.words import number
from ui.shell.narration.history import latest
from ui.shell.narration.narrator import Narrator
from ui.shell.terms.buttons import explained


def result(narrator: Narrator, view: View, marks_winner: bool = True) -> Node:
    end, swept = latest(view.history, RoundEnded), latest(view.history, Swept)
    winner = end.winner if end and marks_winner else None
    totals = (_total(narrator, view, seat, seat == winner) for seat in range(len(view.wins)))
    tie_break = narrator.tie_break(view) if marks_winner else []
    remarks = el(
        "div.remarks",
        _leftovers(narrator, swept) if swept else None,
        el("p", *tie_break) if tie_break else None,
    )
    return holding(el("ul.totals", *totals), remarks)


def holding(*content: Node) -> Node:
    """The element in which a round's result lies, and where the focus then rests."""
    node = el("div", *content, id="result", tabindex=-1, role="group")
    return explained(node, "result", has_stops=False)


def _total(narrator: Narrator, view: View, seat: int, has_won: bool) -> Node:
    words, name = narrator.words, el("b", narrator.name(seat))
    cards = words.rich("tally.cards", count=view.captured[seat])
    if not view.rules.points:
        return el("li.total", name, " ", el("strong", *cards), data_won=has_won)

    def source(label: list[Child], points: int) -> Node:
        return el("span", *label, " ", el("em", number(f"+{points}"), " ") if points else None)

    score = view.scores[seat]
    earned = {**_call_points(view, seat), "score.este": score.este, "score.mesa": score.mesa}
    sources = (source(words.rich(key), points) for key, points in earned.items() if points)
    total = el("strong", *words.rich("tally.points", count=view.points[seat]))
    parts = el("p", source(cards, score.cards), *sources)
    return el("li.total", name, " ", total, " ", parts, data_won=has_won)


def _call_points(view: View, seat: int) -> Counter[str]:
    """By the key of their name: the seat's own calls, and those that it has beaten."""
    points: Counter[str] = Counter()
    other_call = None
    for event in view.history:
        if isinstance(event, Dealt):
            other_call = event.calls[1 - seat]
        elif isinstance(event, CallPaid) and event.seat == seat:
            own_worth = CALL_POINTS[event.call]
            points[f"call.{event.call}"] += own_worth
            if event.points > own_worth:
                points[f"beaten.{other_call}"] += event.points - own_worth
    return points


def _leftovers(narrator: Narrator, swept: Swept) -> Node:
    chips = [narrator.faces.chip(card) for card in sorted(swept.cards)]
    return el("p.leftovers", el("span", *narrator.about(swept.seat, "result.rest")), *chips)
