"""Turn logic: who acts, whose hand shows, the hand-off, and choosing a card and its place."""

from functools import cached_property
from typing import TYPE_CHECKING

from ronda.bots import Bot, bot
from ronda.cards import Card, Cards
from ronda.events import Events, Played
from ronda.match import Match
from ronda.record import Round
from ronda.rules import CLASSIC
from ronda.slices import Work
from ronda.view import View

if TYPE_CHECKING:
    from ronda.hint import Hint

MODES = ("solo", "local")
LEVELS = ("greedy", "counter", "expert")
PERSON = 0  # the person's seat in a solo game
COMPUTER_PAUSE = 0.7


class Controller:
    """A match as one device shows it. A tap returns what happened, which may be nothing."""

    view: View  # of the seat at the bottom of the screen; leave its hand out while `covered`
    covered: bool  # the hand of the seat in turn, until its owner taps
    chosen: Card | None
    wants_hint: bool
    hint: "Hint | None"

    def __init__(self, match: Match, mode: str, level: str, seed: int | None = None) -> None:
        self.match = match
        self.rules = match.view(0).rules
        self.players = len(match.view(0).wins)
        self.mode = mode if self.players == 2 else "local"
        self.solo = self.mode == "solo"
        self.classic = self.rules == CLASSIC
        self.level = level
        self._seed = seed
        self._hand_over()

    @property
    def over(self) -> bool:
        return self.match.turn is None

    @property
    def computer_to_play(self) -> bool:
        return self.solo and self.match.turn not in (PERSON, None)

    @property
    def can_play(self) -> bool:
        return not (self.over or self.covered or self.computer_to_play)

    @property
    def can_hint(self) -> bool:
        return self.classic and self.solo and self.can_play

    @property
    def would_take(self) -> Cards:
        return self.rules.capture(self.view.table, self.chosen) if self.chosen else ()

    @property
    def finished_rounds(self) -> list[Round]:
        rounds = self.match.rounds
        return rounds if self.over else rounds[:-1]

    @property
    def has_progress(self) -> bool:
        """Whether anything would be lost by giving up the match."""
        return bool(self.match.rounds[0].moves)

    @property
    def news(self) -> Events:
        """The last play and what followed. The computer's quick reply hides no points."""
        history = self.view.history
        plays = [(index, event) for index, event in enumerate(history) if isinstance(event, Played)]
        if not plays:
            return history
        start, last = plays[-1]
        if not self.solo or last.seat == PERSON or len(plays) == 1:
            return history[start:]
        before, own = plays[-2]
        return history[before if own.este or own.mesa else before + 1 :]

    def reveal(self) -> None:
        self.covered = False

    def tap_card(self, card: Card) -> Events:
        if not self.can_play or card not in self.view.hand:
            return ()
        if self.classic and card != self.chosen:
            self.chosen, self.hint, self.wants_hint = card, None, False
            return ()
        return self._play(card)

    def tap_place(self, place: Card | None) -> Events:
        """Tap a card on the table, or None for an empty slot."""
        if self.chosen and place == next(iter(self.would_take), None):
            return self._play(self.chosen)
        return ()

    def computer_choice(self) -> Work[Card]:
        yield  # lets the page paint before the bot's code is first loaded
        computer = self._computer
        yield
        return (yield from computer.think(self.match.view(1 - PERSON)))

    def computer_plays(self, card: Card) -> Events:
        return self._play(card) if self.computer_to_play else ()

    def ask_for_hint(self) -> None:
        self.wants_hint = self.can_hint

    def find_hint(self) -> "Work[Hint]":
        yield
        from ronda.hint import hint  # noqa: PLC0415 - keeps the search off the start-up path

        yield
        return (yield from hint(self.view))

    def show_hint(self, hint: "Hint") -> None:
        self.hint, self.wants_hint = hint, False

    def next_round(self) -> Events:
        if not self.over:
            return ()
        events = self.match.next_round()
        self._hand_over()
        return events

    @cached_property
    def _computer(self) -> Bot:
        return bot(self.level if self.classic else "first-match", self._seed)

    def _play(self, card: Card) -> Events:
        events = self.match.play(card)
        self._hand_over()
        return events

    def _hand_over(self) -> None:
        self.view = self.match.view(PERSON if self.solo else self.match.turn or 0)
        self.chosen = self.hint = None
        self.wants_hint = False
        self.covered = not self.solo and not self.over
