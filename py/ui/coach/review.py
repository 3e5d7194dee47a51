"""The review's state: a finished round, the step on show, and the verdicts once they are in."""

from functools import partial
from typing import NamedTuple

from ronda.coach import review
from ronda.coach.review import Verdict
from ronda.link import Shared
from ronda.state import State
from ui.dialogs import Overlay
from ui.jobs import Job, job
from ui.tab import Tab


class Review(NamedTuple):
    """Step n shows the position before move n + 1; the last step shows the result."""

    shared: Shared
    number: int | None  # in the player's own match; None for a round from a link
    states: list[State]
    step: int = 0
    found: review.Review | None = None

    @property
    def last_step(self) -> int:
        return len(self.states) - 1

    @property
    def verdict(self) -> Verdict | None:
        verdicts = self.found.verdicts if self.found else ()
        return next((each for each in verdicts if each.move == self.step + 1), None)

    @property
    def judging(self) -> Job | None:
        played = self.shared.round
        return None if self.found else job(played, partial(review.review, played), _judged)

    def view(self, tab: Tab) -> Overlay:
        from ui.coach.review_view import view  # noqa: PLC0415 - which imports this module

        return view(tab, self)


def reviewing(shared: Shared, number: int | None) -> Review:
    return Review(shared, number, list(shared.round.states()))


def go_to(tab: Tab, step: int) -> None:
    if shown := tab.dialogs.find(Review):
        tab.dialogs.update(shown._replace(step=max(0, min(step, shown.last_step))))


def go_to_verdict(tab: Tab, move: int) -> None:
    go_to(tab, move - 1)
    tab.dialogs.focus_on("lesson")


def _judged(tab: Tab, found: review.Review) -> None:
    if shown := tab.dialogs.find(Review):
        tab.dialogs.update(shown._replace(found=found))
