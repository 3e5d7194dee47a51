"""Facts of the position that favour one card over another, for each part of a card's worth.

Each function yields those that hold, the most telling first.
"""

from collections.abc import Iterable, Iterator

from ronda.bots.forecast import Threat
from ronda.cards import Card, Cards
from ronda.coach.comparison import Comparison
from ronda.coach.reason import Reason
from ronda.events import Played
from ronda.rules import HAND_SIZE

EVEN_CHANCE = 50


def taken_now(two: Comparison) -> Iterator[Reason]:
    take, other = two.best.take, two.rival.take
    if take.mesa:
        yield two.reason("este_mesa" if take.este else "mesa")
    if take.este:
        yield two.reason("este")
    if take.cards > other.cards:
        yield two.reason("more" if other.cards else "takes", take.cards, other.cards)


def left_to_the_reply(two: Comparison) -> Iterator[Reason]:
    def saved(threat: Threat, other: Threat) -> float:
        return other.chance * other.size - threat.chance * threat.size

    reply, other = two.best.reply, two.rival.reply
    kinds = [
        (saved(reply.mesa, other.mesa), _mesa),
        (saved(reply.este, other.este), _este),
        (saved(reply.run, other.run), _run),
    ]
    for saving, facts in sorted(kinds, key=lambda kind: -kind[0]):
        if saving > 0:
            yield from facts(two)
    risk, other_risk = two.risk(two.card, bool), two.risk(two.other, bool)
    if risk < other_risk and reply.capture.chance < other.capture.chance:
        yield two.reason("capture_risk", risk, other_risk)


def _este(two: Comparison) -> Iterator[Reason]:
    card, other, view = two.card, two.other, two.view
    risk, other_risk = (two.risk(c, lambda taken: taken[0] in view.hand) for c in (card, other))
    copies, other_copies = two.copies_unseen(card), two.copies_unseen(other)
    drops = not view.takes(card)
    call, faced = view.calls[1 - view.seat], _played_by_opponent(two)
    if risk < other_risk:
        if drops and not copies:
            yield two.reason("held" if _twins(card, view.hand) else "gone")
        if two.best.ending:
            yield two.reason("known", shown=_twins(other, two.unseen)[0])
        if drops and not call and (twins := _twins(card, faced)):
            yield two.reason("uncalled", shown=twins[0])
        if call and (twins := _twins(other, faced)):
            yield two.reason("called", shown=twins[0])
        if drops and copies < other_copies:
            yield two.reason("fewer", copies, other_copies)
        yield two.reason("este_risk" if drops else "no_este", risk, other_risk)
    stake, other_stake = (len(two.after(c).takes(c)) + 1 for c in (card, other))
    if drops and other_risk and stake < other_stake:
        yield two.reason("stake", stake, other_stake)
    likelier = two.best.reply.este.chance < two.rival.reply.este.chance
    if drops and likelier and faced:
        yield two.reason("read")


def _mesa(two: Comparison) -> Iterator[Reason]:
    def mesa_risk(card: Card) -> int:
        size = len(two.after(card).table)
        return two.risk(card, lambda taken: len(taken) == size)

    risk, other_risk = mesa_risk(two.card), mesa_risk(two.other)
    if other_risk and not risk:
        yield two.reason("no_mesa", shown=min(two.after(two.other).table))
    if risk < other_risk:
        yield two.reason("mesa_risk", risk, other_risk)


def _run(two: Comparison) -> Iterator[Reason]:
    def longest(card: Card) -> Cards:
        return max(two.replies(card).values(), key=len, default=())

    run = longest(two.other)
    if len(run) > max(len(longest(two.card)), 1):
        yield two.reason("run", other_figure=len(run), shown=run[0])
    risk, other_risk = (two.risk(c, lambda taken: len(taken) > 1) for c in (two.card, two.other))
    if risk < other_risk:
        yield two.reason("run_risk", risk, other_risk)


def kept_for_later(two: Comparison) -> Iterator[Reason]:
    yield from _later_capture(two)
    if not two.view.takes(two.other):
        yield from _later_drop(two)


def _later_capture(two: Comparison) -> Iterator[Reason]:
    card, other, view = two.card, two.other, two.view
    after = two.after(card)
    now, later = view.takes(other), after.takes(other)

    def theft(first: Card, wanted: Cards) -> int:
        return two.risk(first, lambda taken: not set(taken).isdisjoint(wanted))

    if later:
        stolen = theft(card, later)
        if len(later) == len(after.table) and not two.rival.take.mesa:
            yield two.reason("sets_mesa")
        if len(later) > len(now):
            yield two.reason("builds", len(later) + 1, len(now) + 1)
        both, other_both = (_both(two, *order) for order in ((card, other), (other, card)))
        if view.takes(card) and both > other_both:
            yield two.reason("both", both, other_both)
        if later == now and not stolen:
            yield two.reason("safe_wait", shown=now[0])
        if view.takes(card) and stolen < (urgent := theft(other, view.takes(card))):
            yield two.reason("first", urgent, stolen)
    if not view.takes(card) and (twins := _twins(card, view.hand)):
        yield two.reason("pair", shown=twins[0])
    for kept in view.hand:
        size, other_size = (len(two.after(first).takes(kept)) for first in (card, other))
        if kept.rank not in (card.rank, other.rank) and size > other_size:
            yield two.reason("prepares", size + 1, shown=kept)
    if later and later == now and len(now) > len(view.takes(card)) and stolen < EVEN_CHANCE:
        yield two.reason("wait", 100 - stolen)


def _later_drop(two: Comparison) -> Iterator[Reason]:
    leads = two.view.leader == two.view.seat
    copies, other_copies = two.copies_unseen(two.card), two.copies_unseen(two.other)
    if not leads and other_copies and two.rival.reply.loss > two.best.reply.loss:
        yield two.reason("last_play")
    if not two.best.take.cards:
        if other_copies > copies:
            yield two.reason("ambush", copies, other_copies)
        if other_copies < copies and leads:
            yield two.reason("safe_drop", copies, other_copies)


def _both(two: Comparison, first: Card, second: Card) -> int:
    """The cards that the two take in this order, if the opponent leaves the table alone."""
    captures = two.view.takes(first), two.after(first).takes(second)
    return sum(len(taken) + 1 for taken in captures if taken)


def _twins(card: Card, cards: Iterable[Card]) -> list[Card]:
    return [twin for twin in cards if twin.rank == card.rank and twin != card]


def _played_by_opponent(two: Comparison) -> list[Card]:
    """In this deal."""
    opponent = 1 - two.view.seat
    played = [e.card for e in two.view.history if isinstance(e, Played) and e.seat == opponent]
    return played[(two.view.deal - 1) * HAND_SIZE :]
