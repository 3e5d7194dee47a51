"""The hint. It belongs to one position, so any play puts it away."""

from functools import partial
from typing import TYPE_CHECKING

from ronda.players import HINTED
from ronda.slices import Work
from ronda.view import View
from ui.kit.actions import do
from ui.kit.jobs import job
from ui.kit.nodes import el
from ui.shell.feature import Feature
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab

if TYPE_CHECKING:
    from ronda.coach.advice import Advice


class Hint(Feature):
    _asked_at: View | None = None
    _advice: "Advice | None" = None  # for that view, once it is found

    def at_table(self, tab: Tab, scene: Scene) -> Addition | None:
        view, narrator = scene.view, scene.narrator
        is_offered = scene.is_match and narrator.classic and narrator.seats.is_solo
        if not is_offered or view.turn is None:
            return None
        disabled = None if scene.hand.is_enabled else "true"
        asks = scene.press if scene.beat and scene.beat.is_held else do(self._ask)
        pill = el(
            "button.pill", tab.words("hint.button"), id="hint", aria_disabled=disabled, on=asks
        )
        added = Addition({"end-corner": [pill]})
        if self._asked_at is not view:
            return added
        if self._advice is None:
            return added._replace(job=job(id(view), partial(_find, view), self._show))
        from ui.features.hint.view import hinted  # noqa: PLC0415 - not needed at start-up

        hint = hinted(tab, scene, self._advice)
        return hint._replace(parts={**added.parts, **hint.parts})

    def _ask(self, tab: Tab) -> None:
        game = tab.shown_game
        if game and game.can_play:
            game.put_back()
            if self._asked_at is not game.view:
                self._asked_at, self._advice = game.view, None

    def _show(self, tab: Tab, advice: "Advice") -> None:
        self._advice = advice
        tab.session.note_aid(HINTED)


def _find(view: View) -> "Work[Advice]":
    # A piece at a time, since loading them all at once would hold the page up.
    import ronda.bots.expert  # noqa: F401, PLC0415

    yield
    from ronda.coach.advice import advise  # noqa: PLC0415

    yield
    return (yield from advise(view))
