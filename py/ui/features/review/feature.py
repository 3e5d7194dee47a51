"""The ways into the review: a pill at a round's end, the menu's rounds, and another's wish."""

from typing import TYPE_CHECKING

from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.kit.storage import Storage
from ui.shell.feature import Feature, Rows
from ui.shell.match.shelf import MATCH_KEY
from ui.shell.menu.form import awaited
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt, Wish

if TYPE_CHECKING:
    from ui.features.review.study import Studies

# Only a finished Classic round has 36 moves.
_HAS_FINISHED_ROUND = rf'^{MATCH_KEY}=[^]*?"moves": "(\w+ ){{35}}'


class Review(Feature):
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._studies: Studies | None = None

    def in_form(self) -> Rows:
        return {"match": [awaited(_HAS_FINISHED_ROUND)]}

    def in_menu(self, tab: Tab) -> Rows:
        held = tab.session.held
        results = held.game.match.points_by_round if held and held.game.classic else ()
        if not results:
            return {}
        buttons = [self._round_button(tab, *each) for each in enumerate(results, 1)]
        title = el("h3", tab.words("review.button"), id="rounds-title")
        newest_first = el("div.scroller", *reversed(buttons))
        return {
            "match": [el("section", title, newest_first, id="rounds", aria_labelledby=title.id)]
        }

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        game = tab.session.playing
        if not (scene.is_match and game and game.classic and game.over):
            return None
        opens = do(self._open_own, game.match.round_number)
        pill = el("button.pill", tab.words("review.button"), id="review", on=opens)
        return Addition({"round-end": [pill]})

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        return do(self._open, wish) if isinstance(wish, LookAt) else None

    def _round_button(self, tab: Tab, number: int, points: tuple[int, ...]) -> Node:
        return el(
            "button.tile",
            el("span", tab.words("round.number", number=number)),
            # In the direction of the text, as the score boxes are.
            el("b", f" {points[0]} : {points[1]}"),
            id=f"round-{number}",
            data_round=number,
            on=do(self._open_own, number),
        )

    def _open_own(self, tab: Tab, number: int) -> None:
        if held := tab.session.held:
            self._open(tab, LookAt(held.finished_round(number)))

    def _open(self, tab: Tab, wish: LookAt) -> None:
        # Not needed at start-up.
        from ui.features.review.study import Studies  # noqa: PLC0415
        from ui.features.review.table import Reviewing  # noqa: PLC0415

        self._studies = self._studies or Studies(self._storage)
        study = self._studies.of(wish.played)
        tab.places.open(Reviewing(wish, self._studies, wish.move or study.left_at))
