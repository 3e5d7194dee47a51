"""Which lessons the player has finished, and the last deal that comes next."""

import random
from functools import partial

from ronda.coach.endings import find_ending
from ronda.record import Round
from ronda.slices import Work, finish
from ui.features.lessons.positions import LAST_DEAL, LESSONS, POSITIONS
from ui.kit.jobs import Job, job
from ui.kit.storage import Storage, StoredText
from ui.shell.tab import Tab

SOLVED_KEY = "ronda.lessons"
MOST_LINES = 200


class Course:
    def __init__(self, storage: Storage, seed: int | None) -> None:
        self._solved = StoredText(storage, SOLVED_KEY)
        self._seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        self._endings_dealt = 0
        self._next_ending: Round | None = None

    def note_solved(self, position: str) -> None:
        self._solved.add_line(position, MOST_LINES)

    def finished(self) -> set[str]:
        """The lessons in which every position has been answered rightly."""
        solved = self._solved.lines()
        unfinished = {each.lesson for each in POSITIONS if each.name not in solved}
        return set(LESSONS) - unfinished - (set() if LAST_DEAL in solved else {LAST_DEAL})

    def take_ending(self) -> Round:
        ending = self._next_ending or finish(self._finding(self._endings_dealt))
        self._next_ending = None
        self._endings_dealt += 1
        return ending

    def preparing(self) -> Job | None:
        """Finds the next last deal while the player thinks, so that it appears at once."""
        if self._next_ending:
            return None
        number = self._endings_dealt
        return job((self, number), partial(self._finding, number), self._prepared)

    def _finding(self, number: int) -> Work[Round]:
        """At least every other one is tricky: the card that takes most is wrong."""
        chance = random.Random(f"{self._seed} {number}")
        return find_ending(chance, tricky=number % 2 == 0 or chance.random() < 0.5)

    def _prepared(self, tab: Tab, ending: Round) -> None:
        self._next_ending = ending
