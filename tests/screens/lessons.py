"""The lessons."""

from screens.ways import visitor


def lesson(language, name):
    return visitor(language).press("lessons").press_where(lesson=name).wait()


TABLES = {
    "lesson": lambda language: lesson(language, "safe"),
    "lesson-wrong": lambda language: lesson(language, "count").play("1c").wait(),
    "last-deal": lambda language: lesson(language, "last-deal").play().wait(),
}
DIALOGS = {
    "lessons": lambda language: lesson(language, "match").play("5d").back(),
    "rules-learnt": lambda language: lesson(language, "safe").press("lesson-next"),
    "term": lambda language: lesson(language, "este").press_where(term="este"),
}
