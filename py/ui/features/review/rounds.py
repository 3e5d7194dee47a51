"""The ways into the review: a pill at a round's end, and the menu's list of finished rounds."""

from functools import lru_cache

from ronda.controller import Controller
from ui.kit.actions import do
from ui.kit.frames import Regions
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.places import Review
from ui.shell.tab import Tab
from ui.shell.table.extras import Extras


def at_table(tab: Tab, game: Controller) -> Extras:
    if not (game.classic and game.over):
        return Extras()
    review = do(_open, game.match.round_number)
    return Extras(pills=[el("button.pill", tab.words("button.review"), id="review", on=review)])


def in_menu(tab: Tab) -> Regions:
    held = tab.session.held
    results = held.game.match.points_by_round if held and held.game.classic else ()
    return {"more": [_list(tab.words, tuple(results))] if results else []}


@lru_cache(maxsize=1)
def _list(words: Words, results: tuple[tuple[int, ...], ...]) -> Node:
    buttons = [_button(words, number, points) for number, points in enumerate(results, 1)]
    title = el("h3", words("review.rounds"), id="rounds-title")
    newest_first = el("div", *reversed(buttons))
    return el("section", title, newest_first, id="rounds", aria_labelledby="rounds-title")


def _button(words: Words, number: int, points: tuple[int, ...]) -> Node:
    return el(
        "button.pill",
        words("review.round", number=number),
        # In the direction of the text, as the score boxes are.
        el("b", f" {points[0]} : {points[1]}"),
        id=f"round-{number}",
        data_round=number,
        on=do(_open, number),
    )


def _open(tab: Tab, number: int) -> None:
    if held := tab.session.held:
        tab.places.open(Review(held.shared(number), number))
