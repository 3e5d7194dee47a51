"""A lesson at the table, and what is offered once the rules have been learnt."""

from dataclasses import dataclass, replace
from functools import partial

from ronda.coach.advice import Advice, advise
from ronda.match import Match
from ronda.players import EASY
from ronda.rules import CLASSIC
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.course import Course
from ui.features.lessons.positions import LAST_DEAL, LESSONS, POSITIONS, RULES, WINNING, Position
from ui.features.lessons.remarks import remark
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.jobs import Job, job
from ui.kit.nodes import Node, el
from ui.kit.words import Words, number
from ui.shell import question, starting
from ui.shell.dialogs import close, panel
from ui.shell.question import Outcome
from ui.shell.seats import Seats
from ui.shell.tab import Place, SideTable, Tab
from ui.shell.table import board, playing, status


@dataclass(frozen=True)
class Lesson(SideTable):
    course: Course
    attempt: Attempt
    advice: Advice | None = None  # for a position that the coach judges, once it is found

    def title(self, words: Words) -> str:
        return words("lessons.title")

    def playing(self) -> Attempt:
        return self.attempt

    def view(self, tab: Tab) -> Frame:
        words, attempt, lesson = tab.words, self.attempt, self.attempt.position.lesson
        said, scene = remark(tab.faces, attempt, self.advice), playing.scene(tab, attempt)
        place = number(f"{[*LESSONS].index(lesson) + 1}/{len(LESSONS)}")
        name = words.rich(f"lessons.{lesson}_name")
        leave = el("button.pill", words("lessons.leave"), id="leave-practice", on=do(close))
        scene = scene.showing(
            "scores", question.heading(name, words.rich("lessons.number", place=place))
        )
        scene = scene.showing("end-corner", leave)._replace(
            felt=scene.felt._replace(counts_unseen=lesson in WINNING),
            focus="status" if said.outcome and not attempt.can_play else "hand",
            job=self._advising() or scene.job or self.course.preparing(),
        )
        return board.draw(
            tab, question.asked(scene, said, "lesson-text", *self._steps(tab, said.outcome))
        )

    def _advising(self) -> Job | None:
        if self.advice or self.attempt.position.line:
            return None
        return job(self.attempt, partial(advise, self.attempt.view_asked), self._advised)

    def _advised(self, tab: Tab, advice: Advice) -> None:
        tab.places.update(replace(self, advice=advice))

    def _steps(self, tab: Tab, outcome: Outcome | None) -> list[Node]:
        words, position = tab.words, self.attempt.position
        again, onward = do(self._again), do(go_on, self.course, position)
        if outcome == "right":
            return [
                el("button.pill", words("lessons.again"), id="lesson-again", on=again),
                el("button.gold", words("lessons.next"), id="lesson-next", on=onward),
            ]
        skip = el("button.pill", words("lessons.skip"), id="lesson-next", on=onward)
        if outcome:
            return [el("button.gold", words("lessons.retry"), id="lesson-again", on=again), skip]
        how = status.how_to_play(tab, self.attempt)
        return [
            el("p.small", how or (words("lessons.pick") if self.attempt.can_play else "")),
            skip,
        ]

    def _again(self, tab: Tab) -> None:
        _sit_at(tab, replace(self, attempt=Attempt(self.attempt.position)))


@dataclass(frozen=True)
class RulesLearnt(Place):
    course: Course

    def view(self, tab: Tab) -> Frame:
        words = tab.words
        more = el("button.pill", words("lessons.to_winning"), id="learn-on", on=do(self._learn_on))
        text = el("p", words("lessons.ready_text"))
        return panel(
            tab, "ready", words("lessons.ready"), text, el("div.row", way_to_play(tab), more)
        )

    def _learn_on(self, tab: Tab) -> None:
        tab.places.close()
        begin(tab, self.course, next(iter(WINNING)))


def note_if_solved(tab: Tab) -> None:
    lesson = tab.places.top
    if not isinstance(lesson, Lesson):
        return
    if remark(tab.faces, lesson.attempt, lesson.advice).outcome == "right":
        lesson.course.note_solved(lesson.attempt.position.name)


def way_to_play(tab: Tab) -> Node:
    """Back to the match that is under way, or else to a first round."""
    words = tab.words
    if way_back := starting.way_back(tab):
        return el("button.gold", words("lessons.back"), id="back-to-match", on=way_back)
    label = words("lessons.play", level=words(f"level.{EASY}"))
    return el("button.gold", label, id="play-easy", on=do(_play_easy))


def begin(tab: Tab, course: Course, lesson: str) -> None:
    if lesson == LAST_DEAL:
        position = Position.last_deal(course.take_ending())
    else:
        position = next(each for each in POSITIONS if each.lesson == lesson)
    sit_at(tab, course, position)


def sit_at(tab: Tab, course: Course, position: Position) -> None:
    _sit_at(tab, Lesson(course, Attempt(position)))


def go_on(tab: Tab, course: Course, position: Position) -> None:
    later = POSITIONS[POSITIONS.index(position) + 1 :] if position in POSITIONS else ()
    if not later:
        begin(tab, course, LAST_DEAL)
    elif position.lesson in RULES and later[0].lesson in WINNING:
        tab.places.close()
        tab.places.open(RulesLearnt(course))
    else:
        sit_at(tab, course, later[0])


def _sit_at(tab: Tab, lesson: Lesson) -> None:
    if isinstance(tab.places.top, Lesson):
        tab.places.update(lesson)
    else:
        tab.places.open(lesson)
    tab.sit_down(lesson.attempt)


def _play_easy(tab: Tab) -> None:
    match = Match(CLASSIC.name, seed=tab.device.seed)
    starting.propose(tab, tab.session.new_match(match, Seats("solo", EASY)))
