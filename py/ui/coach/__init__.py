"""Classic's hint, review and practice. Only their buttons load with the page."""

from ronda.controller import Controller
from ui.actions import do
from ui.coach import hint, rounds
from ui.features import Extras, Feature
from ui.nodes import el
from ui.tab import Tab


def _at_table(tab: Tab, game: Controller) -> Extras:
    if not game.classic:
        return Extras()
    if game.over:
        review = do(rounds.open_review, game.match.round_number)
        return Extras(pills=[el("button.pill", tab.words("button.review"), id="review", on=review)])
    return Extras() if game.person is None else hint.extras(tab, game)


FEATURE = Feature(menu=rounds.menu, table=_at_table)
