"""The ways into the review: a pill at a round's end, the menu's rounds, and another's wish."""

from typing import TYPE_CHECKING

from ui.kit.actions import Action, do
from ui.kit.nodes import el
from ui.kit.storage import Store
from ui.shell.feature import Feature
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt, Wish

if TYPE_CHECKING:
    from ui.features.review.study import Studies


class Review(Feature):
    def __init__(self, storage: Store) -> None:
        self._storage = storage
        self._studies: Studies | None = None

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        game = tab.session.playing
        if not (scene.is_match and game and game.classic and game.over):
            return None
        opens = do(self._open_own, game.match.round_number)
        pill = el("button.pill", tab.words("review.button"), id="review", on=opens)
        return Addition({"round-end": [pill]})

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        return do(self._open, wish) if isinstance(wish, LookAt) else None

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
