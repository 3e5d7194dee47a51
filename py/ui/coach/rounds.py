"""The menu's list of finished rounds, each of which opens its review."""

from functools import lru_cache

from ui.actions import do
from ui.nodes import Node, el
from ui.tab import Tab
from ui.words import Words

ROUNDS_PER_PAGE = 300


class Pages:
    turned = 0  # back from the newest rounds


def menu(tab: Tab) -> list[Node]:
    sitting, words = tab.session.sitting, tab.words
    results = sitting.game.match.points_by_round if sitting and sitting.game.classic else ()
    if not results:
        return []
    starts = range(len(results), 0, -ROUNDS_PER_PAGE)
    newest = starts[tab.own(Pages).turned % len(starts)]
    numbers = range(newest, max(0, newest - ROUNDS_PER_PAGE), -1)
    buttons = (_button(words, number, results[number - 1]) for number in numbers)
    more = el("button.link", words("coach.more_rounds"), id="more-rounds", on=do(_turn_page))
    return [
        el(
            "section",
            el("h3", words("coach.rounds"), id="rounds-title"),
            el("div", *buttons),
            more if len(starts) > 1 else None,
            id="rounds",
            aria_labelledby="rounds-title",
        )
    ]


def open_review(tab: Tab, number: int) -> None:
    from ui.coach.review import reviewing  # noqa: PLC0415 - not needed at start-up

    if sitting := tab.session.sitting:
        tab.dialogs.open(reviewing(sitting.shared(number), number))


@lru_cache(maxsize=ROUNDS_PER_PAGE)
def _button(words: Words, number: int, points: tuple[int, ...]) -> Node:
    return el(
        "button.pill",
        words("coach.round", number=number),
        # In the direction of the text, as the score boxes are.
        el("b", f" {points[0]} : {points[1]}"),
        id=f"round-{number}",
        data_round=number,
        on=do(open_review, number),
    )


def _turn_page(tab: Tab) -> None:
    tab.own(Pages).turned += 1
