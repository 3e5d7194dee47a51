"""What a tap, a drag, a key and the clock do to a question."""

from dataclasses import dataclass
from functools import partial

from ronda.cards import Card
from ui.kit.drag import Gesture
from ui.kit.effects import Cue
from ui.shell.narration.cues import cue_of
from ui.shell.question.states import Question
from ui.shell.seats import Seats
from ui.shell.tab import Tab


@dataclass(frozen=True)
class Controls:
    question: Question
    seats: Seats

    def answer(self, tab: Tab, card: Card) -> None:
        if not self.question.is_open:
            self.go_on(tab)
            return
        self.question.play(card)
        tab.pointing = None
        tab.places.rest_focus()
        self._sound(tab)

    def handle(self, card: Card, tab: Tab, gesture: Gesture) -> None:
        tab.point_at(card, gesture)
        if gesture == "drop":
            self.answer(tab, card)

    def go_on(self, tab: Tab, _: None = None) -> None:
        before = self.question.beat
        self.question.go_on()
        if self.question.beat is not before:
            self._sound(tab)

    def press(self, tab: Tab) -> None:
        """A press that is on no control ends a picture."""
        self.go_on(tab)
        tab.places.rest_focus()

    def _sound(self, tab: Tab) -> None:
        """Each picture is heard as at the table, but not whose turn it is, or who has won."""
        beat = self.question.beat
        if not beat:
            tab.cues.append(partial(Cue, tab.words("question.again")))
        elif beat.kind != "result":
            held = beat._replace(is_held=True)
            tab.cues.append(partial(cue_of, tab.narrator(self.seats), beat.view, held, False))


def show(tab: Tab, question: Question, card: Card) -> None:
    """The player asks for the right card."""
    question.show(card)
    tab.pointing = None
