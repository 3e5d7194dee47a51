"""The list of lessons. Any may be taken first, and none is remembered."""

from ronda.rules import CARDS_WITHOUT_POINTS
from ui.features.lessons.positions import LESSONS, POSITIONS, Position
from ui.features.lessons.table import sit_at
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.kit.words import number
from ui.shell.dialogs import panel
from ui.shell.faces import BACK
from ui.shell.places import Lessons
from ui.shell.tab import Tab
from ui.shell.terms.meanings import picture


def view(tab: Tab, _: Lessons) -> Frame:
    words = tab.words
    entries = (_entry(tab, position) for position in POSITIONS if position.name in LESSONS)
    intro = el("p.small", words("lessons.intro"))
    return panel(tab, "lesson-list", words("lessons.title"), intro, el("ol", *entries))


def _entry(tab: Tab, first: Position) -> Node:
    lesson, faces = first.name, tab.faces
    if LESSONS[lesson]:
        drawn = picture(faces, LESSONS[lesson], just_dropped=lesson == "este")
    else:
        above = el("em", number(f"{CARDS_WITHOUT_POINTS}+"))
        drawn = el("span.example", above, el("span.heap", *[BACK] * 5), aria_hidden="true")
    name = el("b", tab.words(f"lessons.{lesson}_name"))
    start = do(sit_at, first)
    return el("li", el("button", name, drawn, id=f"learn-{lesson}", data_lesson=lesson, on=start))
