"""One try at a position: the real game, which stops as soon as the card has made its point."""

from ronda.cards import Card
from ronda.controller import Controller
from ronda.events import Played
from ronda.match import Match
from ronda.players import EASY, Person, Scripted
from ronda.slices import Work
from ui.features.lessons.positions import YOU, Position


class Attempt(Controller):
    def __init__(self, position: Position) -> None:
        self.position = position
        asked, answered = position.asked, position.answered
        self._start, self._end = len(asked.moves), len(answered.moves)
        super().__init__(Match.from_round(asked), (Person(), Scripted(answered, EASY)), seed=0)

    @property
    def plays(self) -> list[Played]:
        """Since the question, so the player's comes first."""
        return [event for event in self.view.history if isinstance(event, Played)][self._start :]

    @property
    def outcome(self) -> str | None:
        if len(self.match.round.moves) < self._end:
            return None
        return "right" if self.plays[0].card == self.position.answer else "wrong"

    @property
    def can_play(self) -> bool:
        return len(self.match.round.moves) == self._start

    @property
    def computer_to_play(self) -> bool:
        return self._start < len(self.match.round.moves) < self._end

    def computer_choice(self) -> Work[Card]:
        """It also plays the person's last card, which is no choice."""
        if self.match.turn == YOU:
            (card,) = self.view.hand
            return card
        return (yield from super().computer_choice())
