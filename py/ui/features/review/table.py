"""The review as a place: one step of a round, at the game's own table."""

from dataclasses import dataclass

from ui.features.review import moves, summary
from ui.features.review.step import Step
from ui.features.review.study import SUMMARY
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import el
from ui.shell.dialogs import close
from ui.shell.tab import Tab
from ui.shell.table import board


@dataclass(frozen=True)
class Reviewing(Step):
    def view(self, tab: Tab) -> Frame:
        scene = summary.scene(tab, self) if self.move == SUMMARY else moves.scene(tab, self)
        if self.is_on_summary:
            back = el("button.pill", tab.words("review.back_up"), id="to-summary", on=do(close))
        else:
            back = el("button.pill", tab.words("button.close"), id="replay-close", on=do(close))
        frame = board.draw(tab, scene.showing("start-corner", back))
        return frame._replace(
            node=el("dialog", frame.node, id="replay", open=True, aria_labelledby="replay-title"),
            job=self.study.judging() or frame.job,
            keys=self.keys(tab.words),
        )
