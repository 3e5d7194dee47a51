"""What the review knows of the round on show, and the steps through it."""

from dataclasses import replace
from functools import partial

from ronda.coach import review
from ronda.coach.review import Verdict
from ronda.record import Round
from ui.kit.jobs import Job, job
from ui.shell.places import Review
from ui.shell.tab import Tab


class Findings(dict[Round, review.Review]):
    """Each round is judged once."""


class Reviewed:
    def __init__(self, tab: Tab, place: Review) -> None:
        self.shared, self.number, self.step = place.shared, place.number, place.step
        self.states = list(self.shared.round.states())
        self.last_step = len(self.states) - 1
        self.found = tab.own(Findings).get(self.shared.round)

    @property
    def verdict(self) -> Verdict | None:
        verdicts = self.found.verdicts if self.found else ()
        return next((each for each in verdicts if each.move == self.step + 1), None)

    @property
    def judging(self) -> Job | None:
        played = self.shared.round
        judging = job(played, partial(review.review, played), partial(_judged, played))
        return None if self.found else judging


def go_to(tab: Tab, step: int) -> None:
    if shown := tab.places.find(Review):
        tab.places.update(replace(shown, step=max(0, min(step, len(shown.shared.round.moves)))))


def go_to_verdict(tab: Tab, move: int) -> None:
    go_to(tab, move - 1)
    tab.places.focus_on("lesson")


def _judged(played: Round, tab: Tab, found: review.Review) -> None:
    tab.own(Findings)[played] = found
