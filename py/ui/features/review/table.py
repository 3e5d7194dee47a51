"""The review as a place: one step of a round, at the game's own table."""

from dataclasses import dataclass

from ui.features.review import moves, strip, summary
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
        leave = el("button.pill", tab.words("button.close"), id="replay-close", on=do(close))
        scene = scene.showing("header", *strip.draw(tab, self)).showing("start-corner", leave)
        frame = board.draw(tab, scene)
        is_marked = self.study.mistake_at(self.move)
        return frame._replace(
            node=el("dialog", frame.node, id="replay", open=True, aria_labelledby="replay-title"),
            job=self.study.judging() or scene.job,
            keys={"Escape": do(close), **strip.keys(tab.words, self)},
            in_view=(f"mark-{self.move}", self.move) if is_marked else None,
        )
