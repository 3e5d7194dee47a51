"""How far the player has got: the ticks, and the place in each bank of fresh questions."""

import re
from typing import NamedTuple

from ui.features.lessons.positions import (
    LAST_DEAL,
    LESSONS,
    POSITIONS,
    PRACTISED,
    Exercise,
    Fresh,
    positions_of,
)
from ui.kit.storage import Store, StoredText

SOLVED_KEY, PRACTICE_KEY = "ronda.lessons", "ronda.practice"
DOTS, DOTS_FOR_A_TICK = 5, 4


class Practice(NamedTuple):
    """A line of `ronda.practice`."""

    topic: str
    done: int = 0
    tries: str = ""  # the latest first tries, oldest first, as 1 for right and 0 for wrong

    @staticmethod
    def among(lines: list[str], topic: str) -> "Practice":
        found = re.search(rf"(?m)^{topic} ([0-9]{{1,9}}) ([01]*)$", "\n".join(lines))
        return Practice(topic, int(found[1]), found[2][-DOTS:]) if found else Practice(topic)


class Course:
    def __init__(self, storage: Store) -> None:
        self._solved = StoredText(storage, SOLVED_KEY)
        self._practice = StoredText(storage, PRACTICE_KEY)

    def note_solved(self, name: str) -> None:
        self._solved.add_line(name)

    def note_done(self, fresh: Fresh, is_right: bool | None) -> None:
        """Only a question's first try counts. One that is skipped has None, and gets no dot."""

        def noted(lines: list[str]) -> list[str]:
            topic, done, tries = Practice.among(lines, fresh.topic)
            if done > fresh.number:
                return lines
            tries += "" if is_right is None else str(int(is_right))
            others = [line for line in lines if not line.startswith(f"{topic} ")]
            return [*others, f"{topic} {fresh.number + 1} {tries[-DOTS:]}"]

        self._practice.edit_lines(noted)
        right = self.practice(fresh.topic).tries.count("1")
        if fresh.lesson == LAST_DEAL and right >= DOTS_FOR_A_TICK:
            self.note_solved(LAST_DEAL)

    def practice(self, topic: str) -> Practice:
        return Practice.among(self._practice.lines(), topic)

    def fresh(self, topic: str) -> Fresh:
        return Fresh(topic, self.practice(topic).done)

    def finished(self) -> set[str]:
        """The lessons in which every position has been answered rightly."""
        solved = self._solved.lines()
        unfinished = {each.lesson for each in POSITIONS if each.name not in solved}
        return set(LESSONS) - unfinished - (set() if LAST_DEAL in solved else {LAST_DEAL})

    def stopped_at(self, lesson: str, wants_practice: bool) -> Exercise:
        """A finished lesson starts again, unless the player has gone on to fresh questions."""
        positions, solved = positions_of(lesson), self._solved.lines()
        reached = max((at for at, each in enumerate(positions) if each.name in solved), default=0)
        for position in (*positions[reached:], *positions):
            if position.name not in solved:
                return position
        if lesson in PRACTISED and (wants_practice or self.practice(lesson).done or not positions):
            return self.fresh(lesson)
        return positions[0]
