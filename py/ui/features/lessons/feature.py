"""The ways into the lessons: the menu's pill, and another feature's wish. The rest loads late."""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from ui.kit.actions import Action, do
from ui.kit.storage import Store
from ui.shell.feature import Feature, Rows
from ui.shell.language import fixed
from ui.shell.tab import Tab
from ui.shell.wishes import Learn, Wish

if TYPE_CHECKING:
    from ui.features.lessons.course import Course


class Lessons(Feature):
    def __init__(self, storage: Store) -> None:
        self._storage = storage
        self._course: Course | None = None

    def in_form(self) -> Rows:
        opens = do(self._open_list)
        return {"pills": [fixed("button.pill", "lessons.button", id="lessons", on=opens)]}

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        return do(self._practise, wish.topic) if isinstance(wish, Learn) else None

    def follow(self, tab: Tab) -> None:
        if self._course:
            from ui.features.lessons.table import Lesson

            if isinstance(lesson := tab.places.top, Lesson):
                lesson.follow(tab)

    def _open_list(self, tab: Tab) -> None:
        """From a lesson that the list has opened, this goes back to that list."""
        from ui.features.lessons.dialog import LessonList

        if not tab.places.find(LessonList):
            tab.places.open(LessonList(self._loaded()))
        while not isinstance(tab.places.top, LessonList):
            tab.places.close()

    def _practise(self, tab: Tab, topic: str) -> None:
        from ui.features.lessons.table import practise

        practise(tab, self._loaded(), topic)

    def _loaded(self) -> "Course":
        from ui.features.lessons.course import Course

        self._course = self._course or Course(self._storage)
        return self._course
