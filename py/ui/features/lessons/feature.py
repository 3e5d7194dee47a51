"""The ways into the lessons: the menu's pill, and another feature's wish. The rest loads late."""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from ui.kit.actions import Action, do
from ui.kit.storage import Storage
from ui.shell.feature import Feature, Rows
from ui.shell.language import fixed
from ui.shell.tab import Tab
from ui.shell.wishes import Learn, Wish

if TYPE_CHECKING:
    from ui.features.lessons.course import Course


class Lessons(Feature):
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._course: Course | None = None

    def in_form(self) -> Rows:
        opens = do(self._open_list)
        return {"pills": [fixed("button.pill", "lessons.button", id="lessons", on=opens)]}

    def grants(self, tab: Tab, wish: Wish) -> Action | None:
        return do(self._open_lesson, wish.topic) if isinstance(wish, Learn) else None

    def follow(self, tab: Tab) -> None:
        if self._course:
            from ui.features.lessons.table import note_if_solved

            note_if_solved(tab)

    def _open_list(self, tab: Tab) -> None:
        """From a lesson that the list has opened, this goes back to that list."""
        from ui.features.lessons.dialog import LessonList

        if not tab.places.find(LessonList):
            tab.places.open(LessonList(self._loaded(tab)))
        while not isinstance(tab.places.top, LessonList):
            tab.places.close()

    def _open_lesson(self, tab: Tab, lesson: str) -> None:
        from ui.features.lessons.table import begin

        begin(tab, self._loaded(tab), lesson)

    def _loaded(self, tab: Tab) -> "Course":
        from ui.features.lessons.course import Course

        self._course = self._course or Course(self._storage, tab.device.seed)
        return self._course
