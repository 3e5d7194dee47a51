"""The score sheet of a finished round: a column for each seat, and a row for each way to gain."""

from collections import Counter
from collections.abc import Iterable

from ronda.events import CallPaid, RoundEnded
from ronda.view import View
from ui.kit.nodes import Child, Node, el
from ui.kit.words import number
from ui.shell.narration.narrator import Narrator
from ui.shell.narration.past import captures, latest
from ui.shell.terms.buttons import explained

_NOTHING = "–"


def result(
    narrator: Narrator, view: View, marks_winner: bool = True, under: Node | None = None
) -> Node:
    words, seats, end = narrator.words, range(len(view.wins)), latest(view.history, RoundEnded)
    winner = end.winner if end and marks_winner else None
    names = (
        el("th", narrator.name(seat), scope="col", dir="auto", data_crowned=seat == winner)
        for seat in seats
    )
    rows = _classic_rows(narrator, view) if view.rules.points else _quick_rows(narrator, view)
    totals = view.points if view.rules.points else view.captured
    last_row = el(
        "tr",
        el("th", words("result.points" if view.rules.points else "result.total"), scope="row"),
        *(el("td", str(totals[seat]), data_won=seat == winner) for seat in seats),
    )
    sheet = el(
        "table.sheet",
        el("thead", el("tr", el("td"), *names)),
        el("tbody", *rows),
        el("tfoot", last_row),
    )
    node = el("div", sheet, under, id="result", tabindex=-1, role="group")
    return explained(node, "result", has_stops=False)


def _quick_rows(narrator: Narrator, view: View) -> list[Node]:
    words, taken = narrator.words, captures(view)
    swept = (total - own for total, own in zip(view.captured, taken, strict=True))
    return [
        _row([words("result.captures")], ([str(count)] for count in taken)),
        _row([words("table.label")], ([_gain(count)] for count in swept)),
    ]


def _classic_rows(narrator: Narrator, view: View) -> list[Node]:
    words, seats = narrator.words, range(len(view.wins))
    paid: Counter[tuple[str, int]] = Counter()
    for event in view.history:
        if isinstance(event, CallPaid):
            paid[event.call, event.seat] += event.points
    gains = {
        "call.ronda": [paid["ronda", seat] for seat in seats],
        "call.tringla": [paid["tringla", seat] for seat in seats],
        "score.este": [score.este for score in view.scores],
        "score.mesa": [score.mesa for score in view.scores],
    }
    if not any(gains["call.tringla"]):
        del gains["call.tringla"]
    cards = _row(
        [words("result.cards"), " ", el("small", *words.rich("result.above"))],
        (
            [_gain(score.cards), " ", el("small", *words.rich("tally.cards", count=captured))]
            for score, captured in zip(view.scores, view.captured, strict=True)
        ),
    )
    others = (_row(words.rich(key), ([_gain(each)] for each in row)) for key, row in gains.items())
    return [cards, *others]


def _row(label: list[Child], cells: Iterable[list[Child]]) -> Node:
    return el("tr", el("th", *label, scope="row"), *(el("td", *cell) for cell in cells))


def _gain(count: int) -> Child:
    return number(f"+{count}") if count else _NOTHING
