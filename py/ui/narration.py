"""Events in words: for the status line, the voice and the screen reader."""

from typing import NamedTuple

from ronda.controller import PERSON, Controller
from ronda.errors import BadRecord
from ronda.events import CallPaid, CardsPaid, Dealt, Event, Events, Played, RoundEnded, Swept
from ui import faces
from ui.nodes import Child, Node, el, read_aloud
from ui.words import Value, Words, number


class Cue(NamedTuple):
    """Something to be heard. `interrupts` cuts off what the voice is still saying."""

    announcement: str
    speech: str = ""
    beeps: tuple[str, ...] = ()
    interrupts: bool = False


class Narrator(NamedTuple):
    words: Words
    solo: bool

    def name(self, seat: int) -> str:
        if self.solo:
            return self.words("player.you" if seat == PERSON else "player.computer")
        return self.words("player.numbered", number=seat + 1)

    def about(self, seat: int, key: str, **values: Value) -> list[Child]:
        return self.words.rich(key, self.solo and seat == PERSON, player=self.name(seat), **values)

    def lines(self, events: Events) -> list[Node]:
        """For the status. A new deal shows on the seats instead."""
        return [self.line(event) for event in events if not isinstance(event, Dealt)]

    def line(self, event: Event) -> Node:
        sentence = self._sentence(event)
        if not isinstance(event, Played):
            return el("p.result" if isinstance(event, RoundEnded) else "p.minor", *sentence)
        if not event.taken:
            card = faces.chip(self.words, event.card)
            return el(
                "p",
                *self.about(event.seat, "play.card", card=card),
                " ",
                el("span.clause", *sentence),
            )
        bonuses = (part for bonus in self._bonuses(event) for part in (" ", el("em", *bonus)))
        return el("p", *sentence, " ", self._trick(event), *bonuses)

    def prompt(self, game: Controller) -> list[Child]:
        """Whose turn it is."""
        seat = game.match.turn
        if seat is None:
            return []
        if game.computer_to_play:
            return self.words.rich("turn.computer")
        return self.about(seat, "turn.pass" if game.covered else "turn.play")

    def advice(self, game: Controller) -> list[Child]:
        """The hint, or else what to do with the chosen card."""
        if game.hint:
            card, reason, count = game.hint
            why = self.words.rich(f"hint.{reason}", count=count, chance=number(f"{count}%"))
            return [faces.chip(self.words, card), " ", *why]
        if game.chosen:
            return self.words.rich("choice.capture" if game.would_take else "choice.drop")
        return []

    def choice(self, game: Controller) -> Cue:
        """A screen reader's form of the highlight on the table."""
        cards = faces.names(self.words, game.would_take)
        effect = self.words("choice.takes", cards=cards) if cards else self.words("choice.stays")
        return Cue(_join([effect, self.words("choice.again")]))

    def cue(self, game: Controller, events: Events, interrupts: bool) -> Cue:
        prompt = read_aloud(self.prompt(game))
        heard = [read_aloud([self.line(event)]) for event in events]
        said = [sentence for event in events for sentence in self._speech(event)]
        beeps = tuple(beep for event in events for beep in _beeps(event))
        # The computer plays before the voice could say that it is playing.
        spoken_prompt = "" if game.computer_to_play else prompt
        return Cue(_join([*heard, prompt]), _join([*said, spoken_prompt]), beeps, interrupts)

    def _sentence(self, event: Event) -> list[Child]:
        match event:
            case Dealt(deal, table):
                cards = faces.names(self.words, sorted(table)) or self.words("table.empty")
                opening = self.words(
                    "deal.new" if deal > 1 else "deal.first", deal=deal, cards=cards
                )
                return [_join([opening, *self._speech(event)])]
            case Played(seat) if event.taken:
                return self.about(seat, "play.capture", count=event.captured)
            case Played():
                return self.words.rich("play.miss")
            case CallPaid(seat, call, rank, points):
                kind = self.words(f"call.{call}")
                return self.about(
                    seat, "score.call", call=kind, rank=rank, points=self._count("points", points)
                )
            case Swept(seat, cards):
                return self.about(seat, "round.sweep", cards=self._count("cards", len(cards)))
            case CardsPaid(seat, captured, points):
                return self.about(
                    seat,
                    "score.cards",
                    cards=self._count("cards", captured),
                    points=self._count("points", points),
                )
            case RoundEnded(winner, on_cards):
                if winner is None:
                    return self.words.rich("round.drawn")
                return self.about(winner, "round.won_on_cards" if on_cards else "round.won")

    def _speech(self, event: Event) -> list[str]:
        match event:
            case Dealt(calls=calls):
                return [
                    read_aloud(self.about(seat, "deal.call", call=self.words(f"call.{call}")))
                    for seat, call in enumerate(calls)
                    if call
                ]
            case Played(taken=()) | Swept():
                return []
            case Played():
                return [read_aloud(part) for part in (self._sentence(event), *self._bonuses(event))]
            case _:
                return [read_aloud(self._sentence(event))]

    def _bonuses(self, play: Played) -> list[list[Child]]:
        earned = ["score.este"] * play.este + ["score.mesa"] * play.mesa
        return [self.words.rich(key, points=number("+1")) for key in earned]

    def _count(self, things: str, count: int) -> list[Child]:
        return self.words.rich(f"count.{things}", count=count)

    def _trick(self, play: Played) -> Node:
        card, cards = faces.name(self.words, play.card), faces.names(self.words, play.taken)
        chips = (faces.picture(each, "span.chip") for each in (play.card, *play.taken))
        label = self.words("play.trick", card=card, cards=cards)
        return el("span.trick", *chips, role="img", aria_label=label)


def complaint(words: Words, key: str, error: BadRecord) -> list[Child]:
    """What could not be loaded, where it went wrong, and why."""
    children = [*words.rich(key), " "]
    if error.round:
        children += [*words.rich("fault.round", number=error.round), " "]
    if error.move:
        children += [*words.rich("fault.move", number=error.move), " "]
    return children + words.rich(f"fault.{error.fault}", detail=number(error.detail))


def _beeps(event: Event) -> list[str]:
    match event:
        case Played():
            return ["capture" if event.taken else "miss"] + ["point"] * (event.este + event.mesa)
        case CallPaid() | CardsPaid():
            return ["point"]
        case RoundEnded(winner) if winner is not None:
            return ["win"]
        case _:
            return []


def _join(sentences: list[str]) -> str:
    """Full stops give voices their pauses."""
    return " ".join(s if s[-1] in ".!?…" else f"{s}." for s in sentences if s)
