"""The hint at the table: a mark on each card, and a sentence if it says more than they do."""

from ronda.coach.advice import Advice
from ui.kit.nodes import el, read_aloud
from ui.shell.reasons import sentences
from ui.shell.reasons.options import options
from ui.shell.scene import Addition, Scene
from ui.shell.tab import Tab

_SAID_BY_THE_MARKS = ("same", "equal", "estimate")


def hinted(tab: Tab, scene: Scene, advice: Advice) -> Addition:
    marks = options(tab.faces, advice, scene.hand)
    hint = Addition({"on-hand": [marks]}, starred=advice.best, counts_unseen=True)
    is_moving_a_card = scene.hand.chosen or (tab.pointing and tab.pointing.is_lifted)
    if is_moving_a_card:
        return hint
    if advice.reason.kind in _SAID_BY_THE_MARKS:
        return hint._replace(aloud=read_aloud([marks]))
    reason = el("p", *sentences.reason(tab.faces, advice.reason), " ", id="hint-reason")
    return hint._replace(
        parts={"on-hand": [marks], "advice": [reason]},
        lit_ranks=advice.reason.ranks,
        aloud=read_aloud([reason, marks]),
    )
