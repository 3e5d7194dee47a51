"""The list of lessons. Any may be taken first. It ticks those finished, and points at the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from ui.features.lessons.course import Course
from ui.features.lessons.positions import LESSONS, RULES, WINNING
from ui.features.lessons.table import begin, way_to_play
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell import notices
from ui.shell.dialogs import panel
from ui.shell.faces import BACK
from ui.shell.tab import Place, Tab
from ui.shell.terms.meanings import picture


@dataclass(frozen=True)
class LessonList(Place):
    course: Course

    def view(self, tab: Tab) -> Frame:
        words, finished = tab.words, self.course.finished()
        unkept = notices.trouble(tab)
        waiting = [lesson for lesson in LESSONS if lesson not in finished]

        def part(title: str, lessons: Iterable[str]) -> list[Node]:
            entries = (
                self._entry(tab, each, each in finished, each in waiting[:1]) for each in lessons
            )
            return [el("h3", words(title)), el("ol", *entries)]

        frame = panel(
            tab,
            "lesson-list",
            words("lessons.title"),
            el("p.small", *unkept.told(words), role="alert") if unkept else None,
            *part("lessons.rules", RULES),
            *part("lessons.winning", WINNING),
            None if waiting else el("div.row", way_to_play(tab)),
        )
        in_view = (f"learn-{waiting[0]}", None) if waiting else None
        return frame._replace(in_view=in_view)

    def _entry(self, tab: Tab, lesson: str, is_done: bool, is_next: bool) -> Node:
        if LESSONS[lesson]:
            drawn = picture(tab.faces, LESSONS[lesson], just_dropped=lesson == "este", small=True)
        else:
            drawn = el(
                "span.example.heap", *[BACK] * (5 if lesson in RULES else 3), aria_hidden="true"
            )
        button = el(
            "button.tile",
            drawn,
            el("b", tab.words(f"lessons.{lesson}_name")),
            el("span.for-readers", " ", tab.words("lessons.done")) if is_done else None,
            id=f"learn-{lesson}",
            data_lesson=lesson,
            data_done=is_done,
            aria_current="step" if is_next else None,
            on=do(begin, self.course, lesson),
        )
        return el("li", button)
