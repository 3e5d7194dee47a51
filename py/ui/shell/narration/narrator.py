"""Seats and events in words, as the status and the score sheet show them."""

from typing import NamedTuple

from ronda.events import CallPaid, CardsPaid, Played, RoundEnded, Swept
from ronda.view import View
from ui.kit.nodes import Child
from ui.kit.words import Value, Words, number
from ui.shell.beats import Beat, called_cards
from ui.shell.faces import Faces
from ui.shell.narration.past import captures, latest
from ui.shell.seats import Game, Seats


class Narrator(NamedTuple):
    faces: Faces
    seats: Seats
    classic: bool

    @property
    def words(self) -> Words:
        return self.faces.words

    def who(self, seat: int) -> str:
        """Which form a message about this seat takes."""
        if self.seats.given_name(seat):
            return "other"
        if not self.seats.is_solo:
            return "numbered"
        return "you" if self.seats.is_person(seat) else "computer"

    def name(self, seat: int) -> str:
        given = self.seats.given_name(seat)
        return given or self.words("player.name", self.who(seat), number=seat + 1)

    def about(self, seat: int, key: str, **values: Value) -> list[Child]:
        name = self.name(seat)
        return self.words.rich(key, self.who(seat), player=name, number=seat + 1, **values)

    def counted(self, things: str, count: int) -> list[Child]:
        return self.words.rich(f"count.{things}", count=count)

    def bonuses(self, play: Played) -> list[list[Child]]:
        return [
            [*self.words.rich(f"score.{name}"), " ", number(f"+{points}")]
            for name, points in play.bonuses.items()
        ]

    def prompt(self, game: Game) -> list[Child]:
        """Whose turn it is."""
        seat = game.match.turn
        if seat is None:
            return []
        if game.computer_to_play:
            return self.words.rich("turn.computer")
        if not (game.can_play or game.covered):
            return []
        passed = game.covered and not game.untouched
        return self.about(seat, "turn.pass" if passed else "turn.play")

    def play(self, play: Played) -> list[Child]:
        """Quick's sentences are fixed word for word; Classic's read as people speak."""
        if not self.classic:
            key = "quick.capture" if play.taken else "quick.miss"
            return self.about(play.seat, key, count=play.captured)
        if play.taken:
            return self.about(play.seat, "play.capture", cards=self.counted("cards", play.captured))
        return self.about(play.seat, "play.drop", card=self.faces.chip(play.card))

    def news(self, beat: Beat) -> list[Child]:
        """What a picture shows, in one sentence. Its shout has the points."""
        match beat.events[0]:
            case Played() as play:
                return self.play(play)
            case CallPaid() as paid:
                return self._payout(beat, paid)
            case Swept(seat, cards):
                return self.about(seat, "round.sweep", cards=self.counted("cards", len(cards)))
            case CardsPaid(seat):
                return self.about(seat, "round.most_cards")
            case _:
                return []

    def _payout(self, beat: Beat, paid: CallPaid) -> list[Child]:
        def call(seat: int) -> list[Child]:
            kind = self.words.rich(f"call.{beat.view.calls[seat]}")
            return self.words.rich(
                "call.of_rank", call=kind, rank=called_cards(beat.view, seat)[0].rank
            )

        seat, other = paid.seat, 1 - paid.seat
        if len(beat.events) > 1:
            return self.words.rich("calls.shared", call=call(seat))
        if beat.view.calls[other]:
            return self.about(seat, "calls.beat", call=call(seat), beaten=call(other))
        return self.about(seat, "calls.alone", call=call(seat))

    def ending(self, end: RoundEnded) -> list[Child]:
        if end.winner is None:
            return self.words.rich("round.drawn")
        return self.about(end.winner, "round.won" if self.classic else "quick.won")

    def tie_break(self, view: View) -> list[Child]:
        """Why the winner won a round that was level."""
        end = latest(view.history, RoundEnded)
        if end is None or end.winner is None:
            return []
        if self.classic:
            return self.words.rich("result.on_cards") if end.on_cards else []
        taken = captures(view)
        if taken.count(max(taken)) == 1:
            return []
        return self.about(end.winner, "result.tie")

    def deal(self, view: View) -> list[Child]:
        return self.words.rich("deal.label", deal=view.deal, deals=view.rules.deals)
