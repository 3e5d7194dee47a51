"""One visit to one position: the states that it goes through, and what moves it on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ronda import engine
from ronda.cards import Card, Cards
from ronda.record import Round
from ronda.state import State
from ronda.view import View, view_of
from ui.kit.nodes import Child
from ui.shell.beats import Beat, beats_of
from ui.shell.faces import Faces

# What comes of a wrong card stays long enough for its sentence to be read beside it.
MISSED_SECONDS = 2.8


class Answer(NamedTuple):
    """What comes of one card."""

    is_right: bool
    text: Callable[[Faces], list[Child]]  # worded late, since the language may change
    then: Cards = ()  # the plays that land after it, by either seat
    at_risk: Cards = ()  # ringed on the felt once it has landed
    ranks: tuple[int, ...] = ()  # the slots of the table that its text is about


@dataclass(frozen=True)
class Asking:
    answer: Answer | None = None  # to the latest wrong card, whose sentence stays


@dataclass(frozen=True)
class Missed:
    """A wrong card lands. After its last picture, the position comes back."""

    answer: Answer
    beats: tuple[Beat, ...]  # the picture that shows, and those to come


@dataclass(frozen=True)
class Solved:
    """A right card lands, and its last picture stays."""

    answer: Answer
    beats: tuple[Beat, ...]
    card: Card
    is_played_out: bool = False  # that picture has had its pause


@dataclass(frozen=True)
class Shown:
    """The player has asked for the right card, which is still in the hand."""

    answer: Answer
    card: Card


class Question:
    def __init__(
        self,
        asked: Round,
        judge: Callable[[Card], Answer],
        on_first_try: Callable[[bool], None] | None = None,
    ) -> None:
        """The seat in turn answers. `on_first_try` hears False if the answer is asked for first."""
        self.asked = asked
        self.state: Asking | Missed | Solved | Shown = Asking()
        self.tried: set[Card] = set()  # the wrong ones
        self.latest: Card | None = None  # the card that `answer` is about
        self._judge = judge
        self._on_first_try = on_first_try

    @cached_property
    def view(self) -> View:
        assert self._position.turn is not None
        return view_of(self._position, self._position.turn, (0, 0))

    @property
    def answer(self) -> Answer | None:
        return self.state.answer

    @property
    def beat(self) -> Beat | None:
        return self.state.beats[0] if isinstance(self.state, Missed | Solved) else None

    @property
    def is_answered(self) -> bool:
        return isinstance(self.state, Solved | Shown)

    @property
    def is_played_out(self) -> bool:
        return isinstance(self.state, Solved) and self.state.is_played_out

    @property
    def is_open(self) -> bool:
        """Whether a card can be tried. A right answer that leads on leaves the position behind."""
        return not (isinstance(self.state, Solved) and self.state.answer.then)

    @property
    def reached(self) -> Round:
        """The round with the right card and what followed it, once that has been found."""
        if not isinstance(self.state, Solved):
            return self.asked
        moves = (*self.asked.moves, self.state.card, *self.state.answer.then)
        return self.asked._replace(moves=moves)

    @property
    def seconds(self) -> float | None:
        """How long the clock holds the picture that shows, if it does."""
        match self.state:
            case Missed(_, (_,)):
                return MISSED_SECONDS
            case Missed(_, beats) | Solved(_, beats, _, False):
                return beats[0].seconds
            case _:
                return None

    def play(self, card: Card) -> None:
        answer = self._judge(card)
        beats = self._pictures((card, *answer.then))
        if answer.is_right:
            self.state = Solved(answer, beats, card)
        else:
            self.state = Missed(answer, beats)
            self.tried.add(card)
        self._note_try(card, answer.is_right)

    def show(self, card: Card) -> None:
        self.state = Shown(self._judge(card), card)
        self._note_try(card, False)

    def go_on(self) -> None:
        """Ends the picture that shows."""
        match state := self.state:
            case Missed(answer, (_,)):
                self.state = Asking(answer)
            case Solved(_, (_,)):
                self.state = replace(state, is_played_out=True)
            case Missed() | Solved():
                self.state = replace(state, beats=state.beats[1:])

    @cached_property
    def _position(self) -> State:
        return self.asked.last_state()

    def _pictures(self, cards: Cards) -> tuple[Beat, ...]:
        """They stop short of a new deal, which is no part of the answer."""
        state, beats = self._position, list[Beat]()
        for card in cards:
            state = engine.play(state, card)
            beats += beats_of(view_of(state, self.view.seat, (0, 0)))
        return tuple(beats[:-1] if beats[-1].kind == "deal" else beats)

    def _note_try(self, card: Card, is_right: bool) -> None:
        self.latest = card
        tell, self._on_first_try = self._on_first_try, None
        if tell:
            tell(is_right)
