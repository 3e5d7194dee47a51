"""A lesson at the table, and the offer of a round after the last."""

from dataclasses import dataclass

from ronda.match import Match
from ronda.players import EASY
from ronda.rules import CLASSIC
from ui.features.lessons.attempt import Attempt
from ui.features.lessons.positions import LESSONS, POSITIONS, Position, lesson_of
from ui.features.lessons.sentences import sentence
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el, read_aloud
from ui.kit.taps import HOLDS_BACK
from ui.kit.words import Words, number
from ui.shell import starting
from ui.shell.dialogs import close, panel
from ui.shell.match.saved import SavedMatch, Terms
from ui.shell.places import SideTable
from ui.shell.tab import Tab
from ui.shell.table import board, turns
from ui.shell.table.extras import Extras


@dataclass(frozen=True)
class Lesson(SideTable):
    game: Attempt

    def view(self, tab: Tab) -> Frame:
        words, attempt = tab.words, self.game
        told = sentence(tab.faces, attempt)
        text = el("p", *told, id="lesson-text", data_outcome=attempt.outcome)
        leave = el("button.pill.corner", words("lessons.leave"), id="leave-practice", on=do(close))
        extras = Extras(
            status=[text, el("div.steps", *_steps(words, attempt))],
            corner=[] if attempt.over else [leave],
            pills=[leave] if attempt.over else [],
            banner=[_banner(words, lesson_of(attempt.position))],
            aside="" if attempt.chosen or attempt.computer_to_play else read_aloud(told),
        )
        frame = board.view(tab, attempt, extras)
        return frame._replace(focus="status") if attempt.outcome else frame


@dataclass(frozen=True)
class Ready:
    def view(self, tab: Tab) -> Frame:
        words = tab.words
        label = words("lessons.play", level=words(f"level.{EASY}"))
        play = el("button.gold", label, id="play-easy", data_guard=HOLDS_BACK, on=do(_play_easy))
        text = el("p", words("lessons.ready_text"))
        return panel(tab, "ready", words("lessons.ready"), text, el("div.row", play))


def sit_at(tab: Tab, position: Position) -> None:
    lesson = Lesson(Attempt(position), "lessons.title")
    if isinstance(next(iter(tab.places)), Lesson):
        tab.places.update(lesson)
    else:
        tab.places.open(lesson)
    turns.sit_down(tab, lesson.game)


def _banner(words: Words, lesson: str) -> Node:
    place = number(f"{[*LESSONS].index(lesson) + 1}/{len(LESSONS)}")
    name = el("b", *words.rich(f"lessons.{lesson}_name"))
    return el("li.practice", name, el("span", *words.rich("lessons.number", place=place)))


def _steps(words: Words, attempt: Attempt) -> list[Node]:
    """Skip stands apart from where Next was, so that a double tap skips nothing."""
    again, onward = do(sit_at, attempt.position), do(_go_on, attempt.position)
    if attempt.outcome == "right":
        return [
            el("button.link", words("lessons.again"), id="lesson-again", on=again),
            el("button.gold", words("lessons.next"), id="lesson-next", on=onward),
        ]
    skip = el("button.link.skip", words("lessons.skip"), id="lesson-next", on=onward)
    if attempt.outcome:
        return [skip, el("button.gold", words("lessons.retry"), id="lesson-again", on=again)]
    choice = "capture" if attempt.would_take else "drop" if attempt.chosen else "none"
    return [skip, el("p.small", words(f"choice.{choice}"))] if attempt.can_play else [skip]


def _go_on(tab: Tab, position: Position) -> None:
    if position == POSITIONS[-1]:
        tab.places.close()
        tab.places.open(Ready())
    else:
        sit_at(tab, POSITIONS[POSITIONS.index(position) + 1])


def _play_easy(tab: Tab) -> None:
    seed = tab.device.seed
    starting.propose(tab, SavedMatch(Match(CLASSIC.name, seed=seed), Terms("solo", EASY), seed))
