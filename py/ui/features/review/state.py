"""What the review knows of a round, and how far the player has gone through it."""

from dataclasses import replace
from functools import partial
from typing import Literal

from ronda.coach import review
from ronda.coach.advice import Advice, advise
from ronda.coach.sequel import plays_between
from ronda.record import Round
from ui.kit.jobs import Job, job
from ui.shell.places import Review
from ui.shell.tab import Tab

SUMMARY = 0  # the step before move 1. The step after the last move shows the result.
Stage = Literal["question", "answer", "figures"]


class Progress:
    """It outlives the dialog, so that a round is judged once and opens where it was left."""

    def __init__(self, played: Round) -> None:
        self.states = list(played.states())
        self.plays = plays_between(self.states[0], self.states[-1])
        self.found: review.Review | None = None
        self.advice: dict[int, Advice] = {}  # for the unmarked moves that were asked about
        self.move = SUMMARY
        self.stage: Stage = "question"

    def judged(self, tab: Tab, found: review.Review) -> None:
        self.found = found

    def advised(self, move: int, tab: Tab, advice: Advice) -> None:
        self.advice[move] = advice


class Rounds(dict[Round, Progress]):
    def __missing__(self, played: Round) -> Progress:
        return self.setdefault(played, Progress(played))


class Step:
    """The step on show."""

    def __init__(self, tab: Tab, place: Review) -> None:
        self.shared = place.shared
        self._progress = progress = tab.own(Rounds)[place.shared.round]
        self.states, self.found, self.last = progress.states, progress.found, len(progress.states)
        self.move = move = progress.move if place.move is None else place.move
        self.state = self.states[max(move, 1) - 1]
        self.play = progress.plays[move - 1] if SUMMARY < move < self.last else None
        self.stage = progress.stage if place.move is None else "question"
        verdicts, finds = self.found[:2] if self.found else ((), ())
        self.verdict = next((each for each in verdicts if each.move == move), None)
        self.finds = [each for each in finds if self.is_person(each.seat)]
        self.find = next((each for each in self.finds if each.move == move), None)
        marked = self.verdict or self.find
        self.advice = marked.advice if marked else progress.advice.get(move)

    def is_person(self, seat: int) -> bool:
        return seat == 0 or not self.shared.level

    @property
    def job(self) -> Job | None:
        played, progress = self.shared.round, self._progress
        if not self.found:
            return job(played, partial(review.review, played), progress.judged)
        if self.stage == "question" or self.advice:
            return None
        advising = partial(advise, review.view_in_turn(self.state))
        return job((played, self.move), advising, partial(progress.advised, self.move))


def go_to(tab: Tab, move: int, stage: Stage = "question") -> None:
    if place := tab.places.find(Review):
        progress = tab.own(Rounds)[place.shared.round]
        progress.move, progress.stage = max(SUMMARY, min(move, len(progress.states))), stage
        tab.places.update(replace(place, move=None))


def show(tab: Tab, move: int, stage: Stage = "question") -> None:
    """As `go_to`, for a control that is then gone."""
    go_to(tab, move, stage)
    tab.places.focus_on("replay-told")
