"""The hint at the table: a mark on each card, and a sentence if it says more than they do."""

from ronda.coach.advice import Advice
from ui.kit.nodes import el, read_aloud
from ui.shell.reasons import sentences
from ui.shell.reasons.options import options
from ui.shell.scene import Scene
from ui.shell.tab import Tab

_SAID_BY_THE_MARKS = ("same", "equal", "estimate")


def hinted(tab: Tab, scene: Scene, advice: Advice) -> Scene:
    marks = options(tab.faces, advice, scene.hand)
    scene = scene.adding("on-hand", marks)._replace(
        hand=scene.hand._replace(starred=advice.best),
        felt=scene.felt._replace(counts_unseen=True),
    )
    is_moving_a_card = scene.hand.chosen or (tab.pointing and tab.pointing.is_lifted)
    if is_moving_a_card:
        return scene
    if advice.reason.kind in _SAID_BY_THE_MARKS:
        return scene._replace(aloud=read_aloud([marks]))
    reason = el("p", *sentences.reason(tab.faces, advice.reason), " ", id="hint-reason")
    return scene.showing("status", reason)._replace(
        felt=scene.felt._replace(lit_ranks=advice.reason.ranks),
        aloud=read_aloud([reason, marks]),
    )
