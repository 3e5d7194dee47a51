"""What the review knows of each round, and how far the player has gone through it."""

import zlib
from collections.abc import Iterable
from functools import cached_property, partial

from ronda.cards import Card, notation
from ronda.coach import review
from ronda.coach.advice import Advice, advise
from ronda.coach.review import Find, Verdict
from ronda.events import Played
from ronda.players import HINTED
from ronda.record import Round
from ronda.state import State
from ui.features.review.lead import deciding_deal, lead_of
from ui.kit.jobs import Job, job
from ui.kit.storage import Store, StoredText
from ui.shell.match.saved import FinishedRound
from ui.shell.question.coached import coached
from ui.shell.question.states import Answer, Question
from ui.shell.tab import Tab

SUMMARY = 0  # the step before move 1. The step after the last move shows the result
SOLVED_KEY = "ronda.solved"
MOST_SOLVED = 1000


class Study:
    """One round. It outlives the review's table, so a round is judged only once."""

    def __init__(self, played: Round, people: tuple[int, ...], solved: StoredText) -> None:
        self.round = played
        self.people = people  # the seats whose moves are judged
        self.found: review.Review | None = None
        self.asked_about: dict[int, Advice] = {}  # by move, for those that are not marked
        self.answered: set[int] = set()  # since the review was opened, at whichever try
        self._solved = solved
        self._checksum = f"{zlib.crc32(notation(played.deck + played.moves).encode()):08x}"

    @cached_property
    def states(self) -> list[State]:
        """The state before each move, and then the round's end."""
        return list(self.round.states())

    @cached_property
    def plays(self) -> list[Played]:
        return [event for event in self.states[-1].history if isinstance(event, Played)]

    @cached_property
    def leads(self) -> tuple[float, ...]:
        """Seat 0's at each step: before the first move, after each, and at the result."""
        return tuple(map(lead_of, [*self.states, self.states[-1]]))

    @property
    def deciding_deal(self) -> int | None:
        winner = self.states[-1].winner
        return None if winner is None else deciding_deal(self.leads, winner)

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first. Of two that cost the same, one that lost the round comes first."""
        verdicts = self.found.verdicts if self.found else ()
        return sorted(verdicts, key=lambda each: (-each.loss, not each.outcome))

    def mistake_at(self, move: int) -> Verdict | None:
        return next((each for each in self.mistakes if each.move == move), None)

    def best_finds(self, aids: tuple[str, ...]) -> tuple[Find, ...]:
        """None after a hint, since the save does not say which move it was for."""
        return self.found.finds if self.found and HINTED not in aids else ()

    def solved_moves(self) -> set[int]:
        lines = set(self._solved.lines())
        return {each.move for each in self.mistakes if self._line(each.move) in lines}

    def asking(self, move: int) -> Question:
        """A new visit to a move. Only a right card at its first try earns the tick."""
        asked = self.round.up_to(move - 1)
        return Question(asked, partial(self._answer, move), partial(self._first_try, move))

    def judging(self) -> Job | None:
        work = partial(review.review, self.round, self.people)
        return None if self.found else job(self, work, self._judged)

    def advising(self, move: int) -> Job | None:
        work = partial(advise, review.view_in_turn(self.states[move - 1]))
        then = partial(self._advised, move)
        return None if move in self.asked_about else job((self, move), work, then)

    def _answer(self, move: int, card: Card) -> Answer:
        verdict = self.mistake_at(move)
        assert verdict
        if verdict.advice.is_right(card):
            self.answered.add(move)
        return coached(verdict.advice, card)

    def _first_try(self, move: int, is_right: bool) -> None:
        if is_right:
            self._solved.add_line(self._line(move), MOST_SOLVED)

    def _line(self, move: int) -> str:
        return f"{self._checksum} {move}"

    def _judged(self, tab: Tab, found: review.Review) -> None:
        self.found = found

    def _advised(self, move: int, tab: Tab, advice: Advice) -> None:
        self.asked_about[move] = advice


class Studies:
    def __init__(self, storage: Store) -> None:
        self._solved = StoredText(storage, SOLVED_KEY)
        self._known: dict[tuple[Round, tuple[int, ...]], Study] = {}

    def of(self, played: FinishedRound) -> Study:
        people = tuple(filter(played.seats.is_person, range(played.round.players)))
        key = played.round, people
        if key not in self._known:
            self._known[key] = Study(played.round, people, self._solved)
        return self._known[key]


def next_judging(studies: Iterable[Study]) -> Job | None:
    return next(filter(None, map(Study.judging, studies)), None)
