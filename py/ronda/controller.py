"""Turn logic: who acts, whose hand shows, the hand-off, and choosing a card and its place."""

import random

from ronda.bots.roster import bot
from ronda.cards import Card, Cards
from ronda.events import Events
from ronda.match import Match
from ronda.record import Round
from ronda.rules import CLASSIC
from ronda.slices import Work
from ronda.view import View

MODES = ("solo", "local")
LEVELS = ("greedy", "counter", "expert")
COMPUTER_PAUSE = 0.7


class Controller:
    """A match as one device shows it. A tap returns what happened, which may be nothing.

    `seat` is the person's in a solo game. The computer repeats its replies of `script` for as
    long as the round goes the same way.
    """

    view: View  # of the seat at the bottom of the screen; leave its hand out while `covered`
    covered: bool  # the hand of the seat in turn, until its owner asks to see it
    chosen: Card | None

    def __init__(
        self,
        match: Match,
        mode: str,
        level: str,
        seed: int | None = None,
        seat: int = 0,
        script: Round | None = None,
    ) -> None:
        self.match = match
        self.mode = mode if match.round.players == 2 else "local"
        self.person = seat if self.mode == "solo" else None
        self.classic = match.round.rules == CLASSIC
        self.level = level
        self._seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        self._script = script
        self._hand_over()

    @property
    def over(self) -> bool:
        return self.match.turn is None

    @property
    def untouched(self) -> bool:
        """Whether the match's first card is still to be played."""
        return self.match.round_number == 1 and not self.match.round.moves

    @property
    def computer_to_play(self) -> bool:
        return self.person is not None and self.match.turn not in (self.person, None)

    @property
    def can_play(self) -> bool:
        return not (self.over or self.covered or self.computer_to_play)

    @property
    def would_take(self) -> Cards:
        return self.view.takes(self.chosen) if self.chosen else ()

    @property
    def hand_places(self) -> tuple[Card | None, ...]:
        """A played card leaves a gap, so that no other slides under the finger."""
        dealt = self.match.round.dealt(self.view.deal, self.view.seat)
        return tuple(card if card in self.view.hand else None for card in dealt)

    def reveal(self) -> None:
        self.covered = False

    def cover(self) -> None:
        """For whenever the phone may change hands."""
        self.chosen = None
        self.covered = self.person is None and not self.over

    def put_back(self) -> None:
        self.chosen = None

    def tap_card(self, card: Card) -> Events:
        if not self.can_play or card not in self.view.hand:
            return ()
        if self.classic and card != self.chosen:
            self.chosen = card
            return ()
        return self._play(card)

    def tap_place(self, place: Card | None) -> Events:
        """Tap a card on the table, or None for an empty slot. A wrong place undoes the choice."""
        if self.chosen and place == next(iter(self.would_take), None):
            return self._play(self.chosen)
        self.put_back()
        return ()

    def computer_choice(self) -> Work[Card]:
        played, script = self.match.round, self._script
        done = len(played.moves)
        if script and played == script.up_to(done):
            return script.moves[done]
        # Its luck belongs to the move, so that thinking again, even after a reload, ends alike.
        luck = random.Random(f"{self._seed} {self.match.round_number} {done}").getrandbits(64)
        computer = bot(self.level if self.classic else "first-match", luck)
        yield
        return (yield from computer.think(self.match.view(1 - self.view.seat)))

    def computer_plays(self, card: Card) -> Events:
        return self._play(card) if self.computer_to_play else ()

    def next_round(self) -> Events:
        if not self.over:
            return ()
        events = self.match.next_round()
        self._hand_over()
        return events

    def _play(self, card: Card) -> Events:
        events = self.match.play(card)
        self._hand_over()
        return events

    def _hand_over(self) -> None:
        self.view = self.match.view((self.match.turn or 0) if self.person is None else self.person)
        self.cover()
