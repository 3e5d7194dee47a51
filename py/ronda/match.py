"""A match: round after round at one sitting, with the wins added up."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ronda import engine, record
from ronda.cards import DECK, Card, Cards, as_card
from ronda.errors import BadRecord, IllegalMove, quoted
from ronda.events import Events
from ronda.record import Round
from ronda.rules import GAMES
from ronda.slices import Work, finish
from ronda.state import State
from ronda.view import View, view_of


class Result(NamedTuple):
    """How a round ended."""

    points: tuple[int, ...]  # by seat
    captured: tuple[int, ...]
    winner: int | None


class Match:
    """Deals the first round at once. `decks` fixes the first rounds, and `seed` the rest."""

    _round: Round
    _state: State

    def __init__(
        self,
        rules: str = "quick",
        players: int = 2,
        seed: int | None = None,
        decks: Iterable[Iterable[Card | str]] | None = None,
        leader: int = 0,
    ) -> None:
        if not isinstance(rules, str) or rules not in GAMES:
            raise ValueError(f"rules must be one of {', '.join(GAMES)}, not {quoted(rules)}")
        self._rules = GAMES[rules]
        self._players = _one_of(f"players in {rules}", players, self._rules.player_counts)
        self._leader = _one_of(f"leader in {rules}", leader, self._rules.leaders(players))
        self._random = seeded_random(seed)
        self._decks = iter(self._checked(() if decks is None else decks))
        self._wins = (0,) * players
        self._earlier: list[Round] = []
        self._entries: list[dict[str, str]] = []  # of the earlier rounds, so no save redoes them
        self._results: list[Result] = []
        self._open(self._next_deck())

    @property
    def turn(self) -> int | None:
        """The seat to play, or None once the round is over."""
        return self._state.turn

    def view(self, seat: int) -> View:
        return view_of(self._state, _one_of("seat", seat, range(self._players)), self._wins)

    def play(self, card: Card | str) -> Events:
        """Play a card for the seat in turn, and return what happened."""
        try:
            card = as_card(card)
        except ValueError as error:
            raise IllegalMove(str(error)) from None
        known = len(self._state.history)
        self._state = engine.play(self._state, card)
        self._round = self._round._replace(moves=(*self._round.moves, card))
        self._note_result()
        return self._state.history[known:]

    def next_round(self) -> Events:
        if self.turn is not None:
            raise IllegalMove("the next round cannot start before this one is over")
        self._put_round_away()
        self._open(self._next_deck())
        return self._state.history

    def to_json(self) -> str:
        """The match as a record. It shows every deck, so keep it from the players."""
        return record.write(self.to_record())

    @staticmethod
    def from_json(text: str | bytes) -> "Match":
        """Replay a record through the rules. Later rounds are shuffled afresh."""
        return finish(Match.load(record.parse(text)))

    # The rest is all that the page and the commands get besides. It is no part of the public API.

    @property
    def round(self) -> Round:
        """The round in play or just finished, hidden cards included."""
        return self._round

    @property
    def round_number(self) -> int:
        return len(self._earlier) + 1

    @property
    def rounds(self) -> list[Round]:
        return [*self._earlier, self._round]

    @property
    def results(self) -> Sequence[Result]:
        """One for each finished round."""
        return self._results

    def to_record(self) -> dict[str, Any]:
        """What `to_json` writes and `load` reads."""
        first = self._earlier[0] if self._earlier else self._round
        return first.heading() | {"rounds": [*self._entries, self._round.entry()]}

    @staticmethod
    def from_round(played: Round) -> "Match":
        """A match that opens with this round, as far as its moves go."""
        match = Match(played.rules.name, played.players, decks=[played.deck], leader=played.leader)
        match._replay(played)
        return match

    @staticmethod
    def load(parsed: dict[str, Any]) -> "Work[Match]":
        """`from_json`, a round at a time."""
        rounds = record.read_rounds(parsed)
        match = Match.from_round(next(rounds))
        for following in rounds:
            if match.turn is not None:
                raise BadRecord("unfinished", "", match.round_number, len(match.round.moves) + 1)
            match._put_round_away()
            match._replay(following)
            yield
        return match

    def _put_round_away(self) -> None:
        self._earlier.append(self._round)
        self._entries.append(self._round.entry())

    def _replay(self, played: Round) -> None:
        *_, self._state = played.states(self.round_number)
        self._round = played
        self._note_result()

    def _checked(self, decks: Iterable[Iterable[Card | str]]) -> list[Cards]:
        try:
            checked = [tuple(map(as_card, deck)) for deck in decks]
            for number, deck in enumerate(checked, 1):
                Round(self._rules, self._players, self._leader, deck).check_deck(number)
        except (TypeError, ValueError) as error:
            raise ValueError(f"decks must be lists of all 40 cards: {error}") from None
        return checked

    def _next_deck(self) -> Cards:
        deck = next(self._decks, ())
        while not deck or not self._rules.can_open(deck, self._players):
            deck = tuple(self._random.sample(DECK, len(DECK)))
        return deck

    def _open(self, deck: Cards) -> None:
        leader = self._rules.leader_of(len(self._earlier), self._leader, self._players)
        self._round = Round(self._rules, self._players, leader, deck)
        self._state = engine.open_round(self._rules, deck, self._players, leader)

    def _note_result(self) -> None:
        end = self._state
        if end.turn is None:
            self._results.append(Result(tuple(map(sum, end.scores)), end.captured, end.winner))
        if (winner := end.winner) is not None:
            self._wins = tuple(wins + (seat == winner) for seat, wins in enumerate(self._wins))


def seeded_random(seed: int | None) -> random.Random:
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number or None, not {quoted(seed)}")
    return random.Random(seed)


def _one_of(name: str, value: int, allowed: Iterable[int]) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(f"{name} must be {' or '.join(map(str, allowed))}, not {quoted(value)}")
    return value
