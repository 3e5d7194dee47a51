"""Where the player stands in a review, and the ways to move on."""

from dataclasses import dataclass, replace

from ronda.cards import Card
from ronda.state import State
from ronda.view import view_of
from ui.features.review.study import SUMMARY, Studies, Study
from ui.kit.actions import do
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.scene import Hand, Scene
from ui.shell.tab import SideTable, Tab
from ui.shell.wishes import LookAt


@dataclass(frozen=True)
class Step(SideTable):
    wish: LookAt
    studies: Studies
    move: int  # about to be played, counted from 1; or SUMMARY
    tried: Card | None = None  # the latest answer to a marked move
    is_shown: bool = False  # the player has asked for the answer

    @property
    def study(self) -> Study:
        return self.studies.of(self.wish.played)

    @property
    def last(self) -> int:
        """The step that shows the result."""
        return len(self.study.states)

    @property
    def state(self) -> State:
        return self.study.states[self.move - 1]

    def title(self, words: Words) -> str:
        number = self.wish.played.number
        return words("review.title", number=number) if number else words("review.shared")

    def scene(self, tab: Tab) -> Scene:
        """The position as a person saw it. The computer's hand would answer the next question."""
        state, played = self.state, self.wish.played
        is_persons_turn = state.turn is not None and played.seats.is_person(state.turn)
        seat = state.turn if is_persons_turn else None
        view = view_of(state, seat or 0, (0, 0))
        dealt = () if state.turn is None else played.round.dealt(view.deal, view.seat)
        hand = Hand(tuple(card if card in view.hand else None for card in dealt))
        return Scene(tab.narrator(played.seats), view, hand, focus="status")

    def next_mistake(self, tab: Tab, is_the_way_on: bool) -> Node | None:
        """The button to the costliest marked move that is still unanswered."""
        done = {self.move, *self.study.solved_moves()}
        waiting = [each.move for each in self.study.mistakes if each.move not in done]
        if not waiting:
            return None
        label = tab.words("review.begin" if self.move == SUMMARY else "review.onward")
        style = "gold" if is_the_way_on else "pill"
        return el(f"button.{style}", label, id="next-mistake", on=do(open_step, waiting[0]))


def go_to(tab: Tab, move: int) -> None:
    if isinstance(step := tab.places.top, Step):
        move = step.study.left_at = max(SUMMARY, min(move, step.last))
        tab.places.update(replace(step, move=move, tried=None, is_shown=False))


def go_by(tab: Tab, moves: int) -> None:
    if isinstance(step := tab.places.top, Step):
        go_to(tab, step.move + moves)


def open_step(tab: Tab, move: int) -> None:
    """As `go_to`, for a control that may then be gone or do something else."""
    go_to(tab, move)
    tab.places.rest_focus()
