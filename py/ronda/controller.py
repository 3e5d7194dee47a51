"""Turn logic: who acts, whose hand shows, the hand-off, and choosing a card and its place."""

import random
from collections.abc import Sequence

from ronda.bots.roster import bot
from ronda.cards import Card, Cards
from ronda.events import Events
from ronda.match import Match
from ronda.players import Person, Player, Scripted
from ronda.position import position_of
from ronda.record import Round
from ronda.rules import CLASSIC
from ronda.slices import Work
from ronda.view import View, with_gaps

COMPUTER_PAUSE = 0.7


class Controller:
    """A match as one device shows it. A tap returns what happened, which may be nothing."""

    view: View  # of the seat at the bottom of the screen; leave its hand out while `covered`
    covered: bool  # the hand of the seat in turn, until its owner asks to see it
    chosen: Card | None

    def __init__(self, match: Match, players: Sequence[Player], seed: int | None = None) -> None:
        self.match = match
        self.players = players
        people = [seat for seat, player in enumerate(players) if player == Person()]
        self.person = people[0] if len(people) == 1 else None  # the seat that is "you"
        self.classic = match.round.rules == CLASSIC
        self._seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        self._hand_over()

    @property
    def level(self) -> str | None:
        """The computer's, if it plays."""
        return next((each.level for each in self.players if not isinstance(each, Person)), None)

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
        return with_gaps(self.match.round.dealt(self.view.deal, self.view.seat), self.view)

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
        seat, played = 1 - self.view.seat, self.match.round
        player = self.players[seat]
        assert not isinstance(player, Person)
        view = self.match.view(seat)
        # Its luck belongs to the move, so that thinking again, even after a reload, ends alike.
        luck = f"{self._seed} {self.match.round_number} {len(played.moves)}"
        if isinstance(player, Scripted) and player.script.same_cards(played):
            if card := player.reply(played):
                return card
            luck = _luck_of_position(played)
            view = _with_pairs_together(view, played)
        name = player.level if self.classic else "first-match"
        computer = bot(name, random.Random(luck).getrandbits(64))
        yield
        return (yield from computer.think(view))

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


def _luck_of_position(played: Round) -> str:
    """A seed that is the same for everyone who brings these cards to this position."""
    deck = [card.rank for card in played.deck]
    return f"{deck} {tuple(position_of(played.last_state()))}"


def _with_pairs_together(view: View, played: Round) -> View:
    """Bots break ties by the hand's order, which must not show which card of a pair is left."""
    dealt = [card.rank for card in played.dealt(view.deal, view.seat)]
    hand = sorted(view.hand, key=lambda card: dealt.index(card.rank))
    return view._replace(hand=tuple(hand))
