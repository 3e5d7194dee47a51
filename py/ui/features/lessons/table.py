"""A lesson at the table, and the ways from one question to the next."""

from dataclasses import dataclass, replace
from functools import partial

from ronda.players import EASY, HARD
from ronda.record import Round
from ui.features.lessons import remarks
from ui.features.lessons.course import DOTS, Course
from ui.features.lessons.judges import Coach, by_the_rules
from ui.features.lessons.positions import (
    LAST_CAPTURE,
    LAST_DEAL,
    LESSONS,
    PRACTISED,
    RULES,
    WINNING,
    Exercise,
    Fresh,
    Position,
    positions_of,
)
from ui.kit.actions import Action, do
from ui.kit.frames import Frame
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words
from ui.shell import starting
from ui.shell.dialogs import close, panel
from ui.shell.narration.cues import cue_of
from ui.shell.question import view as question
from ui.shell.question.states import Answer, Question, Solved
from ui.shell.scene import Addition
from ui.shell.seats import Seats
from ui.shell.tab import Place, SideTable, Tab
from ui.shell.table import board

SEATS = Seats("solo", HARD)


@dataclass(frozen=True)
class Lesson(SideTable):
    course: Course
    exercise: Exercise
    question: Question
    coach: Coach | None  # unless the position has its own answers
    earlier: Answer | None = None  # in a last deal, to the choice before this one

    def title(self, words: Words) -> str:
        return words("lessons.title")

    def view(self, tab: Tab) -> Frame:
        words, asking = tab.words, self.question
        scene = question.scene(tab, asking, SEATS)
        if self.earlier and not asking.answer:
            said = question.said(tab.faces, self.earlier)
        else:
            prompt = remarks.prompt(tab.faces, self.exercise, asking.view)
            said = question.remark(tab.faces, asking, prompt)
        is_over_a_review = isinstance(tab.places.under(Lesson), SideTable)
        label = words("lessons.to_review" if is_over_a_review else "lessons.leave")
        leave = el("button.pill", label, id="leave-practice", on=do(close))
        scene = scene.showing("scores", self._heading(words)).showing("end-corner", leave)
        thinking = self.coach.thinking() if self.coach else None
        scene = scene.plus(Addition(counts_unseen=self.exercise.lesson in PRACTISED, job=thinking))
        steps = self._steps(words)
        if scene.view.turn is None:
            scene, steps = scene.showing("round-end", *steps), []
        return board.draw(tab, question.asked(scene, said, "lesson-text", *steps))

    def follow(self, tab: Tab) -> None:
        """Notes what the latest card has earned, and asks for a last deal's next choice."""
        exercise, asking = self.exercise, self.question
        if isinstance(exercise, Position):
            if self._is_solved:
                self.course.note_solved(exercise.name)
        elif asking.tried or self._is_solved:
            self.course.note_done(exercise, is_right=not asking.tried)
        if asking.is_played_out and self._has_another_choice:
            following, coach = _coached(asking.reached)
            tab.places.update(replace(self, question=following, coach=coach, earlier=asking.answer))
            tab.places.rest_focus()

    @property
    def _has_another_choice(self) -> bool:
        answer = self.question.answer
        is_first_choice = self.exercise.lesson == LAST_DEAL and not self.earlier
        return bool(is_first_choice and answer and len(answer.then) == 1)

    @property
    def _is_solved(self) -> bool:
        return isinstance(self.question.state, Solved) and not self._has_another_choice

    def _heading(self, words: Words) -> Node:
        exercise, fixed = self.exercise, positions_of(self.exercise.lesson)
        name = words.rich(f"lessons.{exercise.lesson}_name")
        if isinstance(exercise, Position):
            key = "lessons.place" if len(fixed) > 1 else "lessons.number"
            place = words.rich(key, number=fixed.index(exercise) + 1, total=len(fixed))
            return question.heading(name, place)
        if exercise.topic == LAST_CAPTURE:
            name = words.rich("lessons.last_capture")
        place = words.rich("lessons.number", number=len(fixed) + exercise.number + 1)
        dots = _dots(words, self.course.practice(exercise.topic).tries)
        return question.heading(name, [*place, " ", dots])

    def _steps(self, words: Words) -> list[Node | None]:
        def button(name: str, key: str, action: Action, is_gold: bool = False) -> Node:
            style = "button.gold" if is_gold else "button.pill"
            return el(style, words(key), id=f"lesson-{name}", on=action)

        course, exercise, is_solved = self.course, self.exercise, self._is_solved
        fixed, is_fresh = positions_of(exercise.lesson), isinstance(exercise, Fresh)
        is_answered = bool(self.question.answer or self.earlier)
        first = more = None
        if is_answered:
            first = button("again", "lessons.again", do(sit_at, course, exercise))
        elif is_fresh and fixed:
            first = button("start", "lessons.start", do(sit_at, course, fixed[0]))
        onward = "lessons.next" if is_solved else "lessons.skip"
        if exercise.lesson == LAST_DEAL:
            turn = el("p.turn", words("lessons.and_now")) if self.earlier else None
            # The course ends here, so Next and More are one button with both ids.
            inner = button("next", onward, do(self._more), is_solved)
            another = el("div", inner, id="lesson-more", on=inner.on)
            return [first, None if self.question.answer else turn, another]
        if is_fresh:
            key = "lessons.more" if is_solved else "lessons.skip"
            more, onward = button("more", key, do(self._more), is_solved), "lessons.next_lesson"
        elif is_answered and exercise.lesson in PRACTISED and exercise == fixed[-1]:
            more = button("more", "lessons.more", do(self._more))
        return [first, more, button("next", onward, do(self._go_on), is_solved and not is_fresh)]

    def _more(self, tab: Tab) -> None:
        course, exercise = self.course, self.exercise
        if isinstance(exercise, Position):
            sit_at(tab, course, course.fresh(exercise.lesson))
        else:
            course.note_done(exercise, is_right=None)
            sit_at(tab, course, course.fresh(exercise.topic))

    def _go_on(self, tab: Tab) -> None:
        course, exercise, lessons = self.course, self.exercise, [*LESSONS]
        fixed = positions_of(exercise.lesson)
        following = lessons[lessons.index(exercise.lesson) + 1]
        ends_the_rules = exercise.lesson in RULES and following in WINNING
        if isinstance(exercise, Position) and exercise != fixed[-1]:
            sit_at(tab, course, fixed[fixed.index(exercise) + 1])
        elif ends_the_rules and course.finished() >= set(RULES):
            tab.places.close()
            tab.places.open(RulesLearnt(course))
        else:
            begin(tab, course, following)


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


def way_to_play(tab: Tab) -> Node:
    """Back to the match that is under way, or else to a first round."""
    words = tab.words
    if back := starting.way_back(tab):
        return el("button.gold", words("lessons.back"), id="back-to-match", on=back)
    label = words("lessons.play", level=words(f"level.{EASY}"))
    return el("button.gold", label, id="play-easy", on=do(starting.go_to_level, EASY))


def begin(tab: Tab, course: Course, lesson: str) -> None:
    sit_at(tab, course, course.stopped_at(lesson, wants_practice=False))


def practise(tab: Tab, course: Course, topic: str) -> None:
    """For a weakness that a review has found."""
    if topic == LAST_CAPTURE:
        sit_at(tab, course, course.fresh(topic))
    else:
        sit_at(tab, course, course.stopped_at(topic, wants_practice=True))


def sit_at(tab: Tab, course: Course, exercise: Exercise) -> None:
    if isinstance(exercise, Position) and exercise.line:
        asking = Question(exercise.asked, partial(by_the_rules, exercise))
        lesson = Lesson(course, exercise, asking, coach=None)
    else:
        lesson = Lesson(course, exercise, *_coached(exercise.asked))
    if isinstance(tab.places.top, Lesson):
        tab.places.update(lesson)
    else:
        tab.places.open(lesson)
    tab.cues.append(partial(cue_of, tab.narrator(SEATS), lesson.question.view, None, False))
    tab.pointing = None
    tab.places.rest_focus()


def _coached(asked: Round) -> tuple[Question, Coach]:
    coach = Coach(asked)
    return Question(asked, coach), coach


def _dots(words: Words, tries: str) -> Child:
    label = words("lessons.dots", right=tries.count("1"), total=len(tries))
    dots = (el("i", data_right=each) for each in (*tries, *[None] * (DOTS - len(tries))))
    if not tries:
        return el("span", *dots, id="lesson-dots", aria_hidden="true")
    return el("span", *dots, id="lesson-dots", role="img", aria_label=label)
