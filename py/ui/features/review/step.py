"""Where the player stands in a review, and the ways to move on."""

from dataclasses import dataclass, replace

from ronda.state import State
from ronda.view import view_of, with_gaps
from ui.features.review.study import SUMMARY, Studies, Study
from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.dialogs import close
from ui.shell.question.states import Question
from ui.shell.scene import Hand, Scene
from ui.shell.tab import SideTable, Tab
from ui.shell.wishes import LookAt

SLIDER = "replay-slider"


@dataclass(frozen=True)
class Step(SideTable):
    """A move is a place of its own on top of the summary, so that Back leads there."""

    wish: LookAt
    studies: Studies
    move: int = SUMMARY  # counted from 1
    question: Question | None = None  # this visit to a move, which is asked if the move is marked
    is_compared: bool = False  # the player has asked for the worths at a move that is not marked
    is_on_summary: bool = False

    @property
    def study(self) -> Study:
        return self.studies.of(self.wish.played)

    @property
    def last(self) -> int:
        """The step that shows the result."""
        return len(self.study.states)

    def title(self, words: Words) -> str:
        number = self.wish.played.number
        return words("review.title", number=number) if number else words("review.shared")

    def at(self, move: int) -> "Step":
        return replace(self, move=move, question=self.study.asking(move), is_compared=False)

    def scene(self, tab: Tab, state: State) -> Scene:
        """As the person who moves saw it. The computer's hand would answer the next question."""
        played, mover = self.wish.played, self.study.states[self.move - 1].turn
        is_persons = mover is not None and played.seats.is_person(mover)
        view = view_of(state, (mover if is_persons else None) or 0, (0, 0))
        hand = Hand(with_gaps(played.round.dealt(view.deal, view.seat), view))
        return Scene(tab.narrator(played.seats), view, hand, focus="status")

    def next_mistake(self, tab: Tab, is_the_way_on: bool) -> Node | None:
        """The button to the costliest marked move that is still unanswered."""
        done = {self.move, *self.study.solved_moves(), *self.study.answered}
        waiting = [each.move for each in self.study.mistakes if each.move not in done]
        if not waiting:
            return None
        if self.move != SUMMARY:
            key = "review.onward"
        else:
            key = "review.begin" if waiting[0] == self.study.mistakes[0].move else "review.go_on"
        style = "gold" if is_the_way_on else "pill"
        return el(f"button.{style}", tab.words(key), id="next-mistake", on=do(ask, waiting[0]))

    def keys(self, words: Words) -> dict[str, Action]:
        """The arrows go the way that the text runs, and a digit goes to the start of that deal."""
        onward = -1 if words("language.direction") == "rtl" else 1
        targets = {
            "ArrowRight": self.move + onward,
            "ArrowLeft": self.move - onward,
            "Home": SUMMARY,
            "End": self.last,
        }
        for move, state in enumerate(self.study.states, 1):
            targets.setdefault(str(state.deal), move)
        return {"Escape": do(leave)} | {key: do(slide_to, move) for key, move in targets.items()}


def go_to(tab: Tab, move: int) -> None:
    step = tab.places.top
    if not isinstance(step, Step):
        return
    move = max(SUMMARY, min(move, step.last))
    if move == step.move:
        return
    if step.move == SUMMARY:
        tab.places.open(replace(step.at(move), is_on_summary=True))
    elif move == SUMMARY and step.is_on_summary:
        tab.places.close()
    else:
        tab.places.update(step.at(move))


def go_by(tab: Tab, moves: int) -> None:
    if isinstance(step := tab.places.top, Step):
        go_to(tab, step.move + moves)


def slide_to(tab: Tab, move: int) -> None:
    """The focus is on the slider there, and again when Back leads to the summary."""
    tab.places.focus_on(SLIDER)
    go_to(tab, move)
    tab.places.focus_on(SLIDER)


def ask(tab: Tab, move: int) -> None:
    """Goes to a marked move, whose question then takes the place of another feature's remark."""
    go_to(tab, move)
    if isinstance(step := tab.places.top, Step):
        tab.places.update(replace(step.at(move), wish=LookAt(step.wish.played)))
    tab.places.rest_focus()


def leave(tab: Tab) -> None:
    if isinstance(step := tab.places.top, Step) and step.is_on_summary:
        tab.places.close()
    close(tab)
