"""One try at a position: the real game, which stops as soon as the card has made its point."""

from ronda.cards import Card
from ronda.events import Played
from ronda.match import Match
from ronda.players import HARD, Scripted
from ronda.slices import Work
from ui.features.lessons.positions import YOU, Position
from ui.shell.seats import Game, Seats


class Attempt(Game):
    def __init__(self, position: Position) -> None:
        self.position = position
        asked, answered = position.asked, position.answered
        self._start = len(asked.moves)
        self._end = max(len(answered.moves), self._start + 1)
        match = Match.from_round(asked)
        self.view_asked = match.view(YOU)
        super().__init__(match, Seats("solo", HARD), 0, Scripted(answered, HARD))

    @property
    def plays(self) -> list[Played]:
        """Those since the question, so the player's comes first."""
        return [event for event in self.view.history if isinstance(event, Played)][self._start :]

    @property
    def has_made_its_point(self) -> bool:
        return len(self.match.round.moves) >= self._end

    @property
    def can_play(self) -> bool:
        if self.position.is_played_out:
            return super().can_play
        return len(self.match.round.moves) == self._start

    @property
    def computer_to_play(self) -> bool:
        if self.position.is_played_out:
            return super().computer_to_play
        return self._start < len(self.match.round.moves) < self._end

    def computer_choice(self) -> Work[Card]:
        """It also plays the person's last card, which is no choice."""
        if self.match.turn == YOU:
            (card,) = self.view.hand
            return card
        return (yield from super().computer_choice())
