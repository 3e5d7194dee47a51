"""The ways into the review: a pill at a round's end, and the wish to look at a round."""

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
        seated = tab.session.seated
        if not (scene.is_match and seated and seated.game.classic and seated.game.over):
            return None
        opens = do(self._open, LookAt(seated.finished_round(seated.game.match.round_number)))
        pill = el("button.pill", tab.words("review.button"), id="review", on=opens)
        return Addition({"round-end": [pill]})

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        return do(self._open, wish) if isinstance(wish, LookAt) else None

    def _open(self, tab: Tab, wish: LookAt) -> None:
        # Not needed at start-up.
        from ui.features.review.study import Studies  # noqa: PLC0415
        from ui.features.review.table import Reviewing  # noqa: PLC0415

        self._studies = self._studies or Studies(self._storage)
        summary = Reviewing(wish, self._studies)
        summary.study.answered.clear()
        tab.places.open(summary.at(wish.move) if wish.move else summary)
