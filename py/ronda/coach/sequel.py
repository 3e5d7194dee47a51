"""What a marked move then cost, as a fact of the record. It has no say in which are marked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ronda import engine
from ronda.bots.compact import CARD
from ronda.cards import Card
from ronda.coach.reason import Blanks
from ronda.events import Played, Swept
from ronda.rules import HAND_SIZE
from ronda.state import State

SequelKind = Literal[
    "reply_este_mesa", "reply_este", "reply_mesa", "reply", "stolen", "too_late",
    "kept_este", "swept",
    "missed_este", "missed_mesa", "ended_worse", "fewer_cards",
    "recovered", "made_good", "unpunished", "unfinished",
]  # fmt: skip


class Sequel(NamedTuple):
    kind: SequelKind
    card: Card | None = None
    figure: int = 0
    shown: Card | None = None

    @property
    def blanks(self) -> Blanks:
        """What a sentence may name."""
        return {"card": self.card, "shown": self.shown}


def sequel_of(before: State, better: Card, real_end: State, better_end: State | None) -> Sequel:
    """`better_end` is where the better card's best line ends, in the sixth deal."""
    played, *later = _plays(before, real_end)
    if not later:
        return Sequel("unfinished")
    instead = engine.play(before, better)
    (missed,) = _plays(before, instead)
    if better_end and real_end.turn is None:
        worse = _standing(better_end, played.seat) > _standing(real_end, played.seat)
        if not worse:
            return Sequel("made_good")

    (answer,) = _plays(instead, engine.play(instead, later[0].card))
    turns_left = sum(map(len, instead.hands))
    costs = [
        *_reply(later[0], answer),
        *_passed_up(played, missed, later[: turns_left + 2 * HAND_SIZE]),
        *_kept(played, better, later[:turns_left]),
    ]
    if better_end and real_end.turn is None:
        costs += _ending(played.seat, real_end, better_end)
    return max(costs, key=lambda cost: cost[0], default=(0, Sequel("unpunished")))[1]


def _reply(reply: Played, after_the_better: Played) -> Iterator[tuple[float, Sequel]]:
    if (cost := _gain(reply) - _gain(after_the_better)) > 0:
        with_este: SequelKind = "reply_este_mesa" if reply.mesa else "reply_este"
        without: SequelKind = "reply_mesa" if reply.mesa else "reply"
        yield cost, Sequel(with_este if reply.este else without, reply.card, reply.captured)


def _passed_up(
    played: Played, missed: Played, later: list[Played]
) -> Iterator[tuple[float, Sequel]]:
    left = [card for card in missed.taken if card not in played.taken]
    taker = next((play for play in later if left and left[0] in play.taken), None)
    if taker and taker.seat != played.seat:
        yield _gain(taker), Sequel("stolen", taker.card, taker.captured, left[0])
    elif taker:
        yield 0, Sequel("recovered", taker.card, shown=left[0])
    elif missed.taken and any(play.card == missed.card and not play.taken for play in later):
        yield CARD, Sequel("too_late", missed.card)
    if missed.este and not played.este:
        yield missed.bonuses["este"], Sequel("missed_este", missed.card)
    if missed.mesa and not any(play.mesa for play in later[1:2]):
        yield missed.bonuses["mesa"], Sequel("missed_mesa", missed.card)


def _kept(played: Played, better: Card, later: list[Played]) -> Iterator[tuple[float, Sequel]]:
    for play in later:
        if play.seat != played.seat and play.este and play.taken[0] == better:
            yield _gain(play), Sequel("kept_este", play.card, play.captured, better)


def _ending(seat: int, real_end: State, better_end: State) -> Iterator[tuple[float, Sequel]]:
    if real_end.last_capturer != seat == better_end.last_capturer:
        for event in real_end.history:
            if isinstance(event, Swept):
                yield CARD * len(event.cards), Sequel("swept")
    points = _standing(better_end, seat)[0] - _standing(real_end, seat)[0]
    # Said only where no single play shows the cost.
    yield CARD / 2, Sequel("ended_worse", figure=points) if points else Sequel("fewer_cards")


def _plays(start: State, end: State) -> list[Played]:
    return [event for event in end.history[len(start.history) :] if isinstance(event, Played)]


def _gain(play: Played) -> float:
    return CARD * play.captured + sum(play.bonuses.values())


def _standing(end: State, seat: int) -> tuple[int, int]:
    return sum(end.scores[seat]) - sum(end.scores[1 - seat]), end.captured[seat]
