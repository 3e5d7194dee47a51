"""Stepping through a finished round, while its review is worked out."""

from ronda.events import Events
from ronda.record import Round
from ronda.review import Verdict, review
from ronda.state import State


class Replay:
    """Step n shows the position before move n + 1; the last step shows the result."""

    def __init__(self, played: Round, solo: bool) -> None:
        self.solo = solo
        self.step = 0
        self.moves = played.moves
        self.verdicts: list[Verdict] | None = None
        self.judging = review(played)
        self._states = list(played.states())

    @property
    def state(self) -> State:
        return self._states[self.step]

    @property
    def events(self) -> Events:
        """What this step's move brings about, or the result at the last step."""
        if self.step == len(self.moves):
            return self.state.history[-1:]
        return self._states[self.step + 1].history[len(self.state.history) :]

    @property
    def verdict(self) -> Verdict | None:
        return next((v for v in self.verdicts or () if v.move == self.step + 1), None)

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.moves)))

    def judged(self, verdicts: list[Verdict]) -> None:
        self.verdicts = verdicts
