"""Events in words: for the status, the voice and the screen reader."""

from typing import NamedTuple, assert_never

from ronda.controller import Controller
from ronda.events import CallPaid, CardsPaid, Dealt, Event, Events, Played, RoundEnded, Swept
from ronda.rules import CALL_POINTS
from ronda.view import View
from ui.kit.effects import Cue
from ui.kit.nodes import Child, read_aloud
from ui.kit.words import Value, Words, number
from ui.shell.faces import Faces
from ui.shell.narration.history import Showdown, last_plays, latest, showdown
from ui.shell.seats import Seats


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

    def prompt(self, game: Controller) -> list[Child]:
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

    def calls(self, calls: Showdown) -> list[Child]:
        first, beaten = calls.paid[0], calls.beaten
        words, points = self.words, self.counted("points", first.points)
        call = words.rich("call.of_rank", call=words.rich(f"call.{first.call}"), rank=first.rank)
        if len(calls.paid) > 1:
            return words.rich("calls.shared", call=call, points=points)
        if not beaten:
            return self.about(first.seat, "calls.alone", call=call, points=points)
        lower = words.rich("call.of_rank", call=words.rich(f"call.{beaten.call}"), rank=beaten.rank)
        both = number(f"{CALL_POINTS[first.call]} + {CALL_POINTS[beaten.call]}")
        total = words.rich("tally.points", count=first.points)
        return self.about(
            first.seat, "calls.beat", call=call, beaten=lower, both=both, points=total
        )

    def ending(self, end: RoundEnded) -> list[Child]:
        if end.winner is None:
            return self.words.rich("round.drawn")
        return self.about(end.winner, "round.won" if self.classic else "quick.won")

    def tie_break(self, view: View) -> list[Child]:
        """Why the winner won a round that was level."""
        end, swept = latest(view.history, RoundEnded), latest(view.history, Swept)
        if end is None or end.winner is None:
            return []
        if self.classic:
            return self.words.rich("result.on_cards") if end.on_cards else []
        captured = list(view.captured)
        captured[end.winner] -= len(swept.cards) if swept else 0
        level = captured.count(captured[end.winner]) > 1
        return self.words.rich("result.tie", count=captured[end.winner]) if level else []

    def cue(self, view: View, events: Events, prompt: list[Child], by_computer: bool) -> Cue:
        heard = [sentence for event in events for sentence in self._heard(view, event)]
        said = [sentence for event in events for sentence in self._said(view, event)]
        beeps = tuple(beep for event in events for beep in _beeps(event))
        # The computer plays before the voice could say that it is playing.
        is_computers_turn = view.turn is not None and not self.seats.is_person(view.turn)
        spoken = [] if is_computers_turn else prompt
        return Cue(_join([*heard, prompt]), _join([*said, spoken]), beeps, not by_computer)

    def position(self, view: View, prompt: list[Child]) -> Cue:
        """Where things stand, for a player who sits down. Past plays are not told again."""
        if not last_plays(view):
            return self.cue(view, view.history, prompt, by_computer=False)
        last = view.history[-1]
        scene = self.ending(last) if isinstance(last, RoundEnded) else self._table(view)
        return self.cue(view, (), prompt, False)._replace(announcement=_join([scene, prompt]))

    def _table(self, view: View) -> list[Child]:
        cards = self.faces.names(sorted(view.table)) or self.words("table.empty")
        return self.words.rich("table.cards", cards=cards)

    def _said(self, view: View, event: Event) -> list[list[Child]]:
        match event:
            case Dealt(calls=calls):
                return [
                    self.about(seat, "deal.call", call=self.words(f"call.{call}"))
                    for seat, call in enumerate(calls)
                    if call
                ]
            case Played():
                return [self.play(event), *self.bonuses(event)] if event.taken else []
            case CallPaid():
                paid = showdown(view.history)
                return [self.calls(paid)] if paid and paid.paid[0] == event else []
            case Swept():
                return []
            case CardsPaid(seat, captured, points):
                cards, worth = self.counted("cards", captured), self.counted("points", points)
                return [self.about(seat, "score.cards", cards=cards, points=worth)]
            case RoundEnded():
                return [self.ending(event)]
            case _:
                assert_never(event)

    def _heard(self, view: View, event: Event) -> list[list[Child]]:
        """What the voice says, and what a sighted player sees besides."""
        words, said = self.words, self._said(view, event)
        match event:
            case Dealt() if self.classic:
                leads = self.about(view.leader, "deal.leads")
                return [[*self.deal(view), " · ", *leads], self._table(view), *said]
            case Dealt():
                return [self._table(view)]
            case Played(taken=()) if self.classic:
                return [self.play(event)]
            case Played(seat, card, ()):
                return [
                    self.about(seat, "play.drop", card=self.faces.name(card)),
                    self.play(event),
                ]
            case Played(_, card, taken):
                cards = self.faces.names(taken)
                return [*said, words.rich("play.trick", card=self.faces.name(card), cards=cards)]
            case Swept(seat, swept):
                return [self.about(seat, "round.sweep", cards=self.counted("cards", len(swept)))]
            case RoundEnded():
                return [*said, self.tie_break(view)]
            case _:
                return said

    def deal(self, view: View) -> list[Child]:
        return self.words.rich("deal.label", deal=view.deal, deals=view.rules.deals)


def _beeps(event: Event) -> list[str]:
    match event:
        case Played():
            return ["capture" if event.taken else "miss"] + ["point"] * len(event.bonuses)
        case CallPaid() | CardsPaid():
            return ["point"]
        case RoundEnded(winner) if winner is not None:
            return ["win"]
        case _:
            return []


def _join(sentences: list[list[Child]]) -> str:
    """Full stops give voices their pauses."""
    texts = filter(None, map(read_aloud, sentences))
    return " ".join(text if text[-1] in ".!?…" else f"{text}." for text in texts)
