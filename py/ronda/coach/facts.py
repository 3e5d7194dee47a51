"""The plain facts that favour one card over another, and the choice of the one to tell."""

from collections.abc import Iterable, Iterator
from math import prod

from ronda.cards import RANKS, Card, Cards
from ronda.coach.foresight import Threats, after, best_ending, gain, is_exact, play_of, threats
from ronda.coach.reason import Kind, Reason
from ronda.events import Played, Swept
from ronda.rules import HAND_SIZE
from ronda.view import View

# Cards that are closer than this are called equal: the gap would show as 0.0 points.
EQUAL_WITHIN = 0.05
# A fact that is worth less than this share of the gap is true, but beside the point.
SMALLEST_SHARE = 0.1
# What a fact is taken to be worth, as a share of the gap, when counting cannot price it.
UNPRICED_SHARE = 0.25
EVEN_CHANCE = 0.5
FEW_THIEVES = 3

Facts = Iterator[tuple[float, Reason]]  # each with what it is roughly worth, in points


def explain(view: View, card: Card, other: Card, gap: float) -> Reason:
    """Why `card` is better than `other` by `gap` points."""
    if card.rank == other.rank:
        return Reason("same", card, other)
    two = Comparison(view, card, other, gap)
    if gap < EQUAL_WITHIN:
        # More cards win a round that is level on points.
        return next((reason for _, reason in two.in_the_ending()), Reason("equal", card, other))
    return max(two.facts(), key=lambda fact: fact[0])[1]


class Comparison:
    def __init__(self, view: View, card: Card, other: Card, gap: float) -> None:
        self.view, self.card, self.other, self.gap = view, card, other, gap
        self.play, self.other_play = play_of(view, card), play_of(view, other)
        self.threats, self.other_threats = threats(view, card), threats(view, other)
        self.unseen = view.unseen
        self.reason = Reason("estimate", card, other)

    def facts(self) -> Facts:
        """Of two that are worth the same, the earlier is told."""
        yield from self.in_the_ending()
        yield from self._taken_now()
        yield from self._safer_drop()
        yield from self._left_open()
        yield from self._next_turn()
        yield from self._which_can_wait()
        yield SMALLEST_SHARE * self.gap, self.reason

    def _taken_now(self) -> Facts:
        if (worth := gain(self.play) - gain(self.other_play)) > 0:
            if any(gain(play_of(self.view, held)) > gain(self.play) for held in self.view.hand):
                worth = self._second_best(worth)
            yield worth, self._capture("takes", self.play, self.other_play.captured)

    def _safer_drop(self) -> Facts:
        view, card, other = self.view, self.card, self.other
        hit, other_hit = self.threats.get(card.rank), self.other_threats.get(other.rank)
        if self.other_play.taken or not other_hit:
            return
        worth = other_hit.cost - (hit.cost if hit else 0)
        told = self.reason._replace(ranks=(card.rank, other.rank))
        copies, other_copies = self._copies(card.rank), self._copies(other.rank)
        faced = [each for each in _faced(view) if each.rank == card.rank]
        drops = [held for held in view.hand if not view.takes(held)]
        if card in drops:
            if is_exact(view) and not hit:
                yield worth, told._replace(kind="held", shown=other_hit.reply.card)
            elif copies and faced and not view.calls[1 - view.seat]:
                yield worth, told._replace(kind="uncalled", shown=faced[0], ranks=(card.rank,))
            elif copies < other_copies:
                outdone = any(self._copies(drop.rank) < copies for drop in drops)
                fewer = told._replace(kind="fewer", figure=copies, other_figure=other_copies)
                yield self._second_best(worth) if outdone else worth, fewer
        if view.leader != view.seat:
            yield worth, told._replace(kind="last_play", ranks=(other.rank,))

    def _left_open(self) -> Facts:
        longest = max((len(reply.taken) for reply, _ in self.threats.values()), default=0)
        mesa_anyway = any(reply.mesa for reply, _ in self.threats.values())
        for rank, (reply, chance) in self.other_threats.items():
            if len(reply.taken) > max(longest, 1) or (reply.mesa and not mesa_anyway):
                anyway = gain(self.threats[rank].reply) if rank in self.threats else 0
                yield chance * (gain(reply) - anyway), self._capture("opens", reply)

    def _next_turn(self) -> Facts:
        """What the hand's other cards can take, if the opponent leaves the table alone."""
        view, play, other_play = self.view, self.play, self.other_play
        for kept in view.hand:
            later = play_of(after(view, self.card)._replace(dropped=None), kept)
            if kept == self.card or not later.taken:
                continue
            stays = 1 - _chance_of_theft(self.threats, later.taken)
            # What it would take anyway, now or after the other card, is not built by this one.
            anyway = play_of(view, kept)
            instead = play_of(after(view, self.other)._replace(dropped=None), kept)
            instead = anyway if kept == self.other else max(anyway, instead, key=gain)
            if gain(later) > gain(instead) and (later.mesa or not play.taken):
                worth = 2 * stays * (gain(later) - gain(instead))
                yield worth, self._capture("builds", later, instead.captured)
            both = play.captured + later.captured
            reverse = other_play.captured + play_of(after(view, self.other), self.card).captured
            if kept == self.other and play.taken and both > reverse:
                ranks = _ranks(play.taken + later.taken)
                told = Reason("both", self.card, kept, both, reverse, ranks=ranks)
                yield stays * (both - reverse), told

    def _which_can_wait(self) -> Facts:
        taken, waiting = self.play.taken, self.other_play.taken
        if not waiting or after(self.view, self.card).takes(self.other) != waiting:
            return
        theft = _chance_of_theft(self.threats, waiting[:1])
        wait = self._theft("wait", waiting[0], self.threats)
        if taken:
            first = self._theft("first", taken[0], self.other_threats)
            if first.figure > wait.figure:
                urgency = _chance_of_theft(self.other_threats, taken[:1]) - theft
                yield 2 * urgency * gain(self.play), first
        if theft < EVEN_CHANCE and wait.figure <= FEW_THIEVES:
            above = RANKS[RANKS.index(waiting[-1].rank) + 1 :][:1]
            yield (
                UNPRICED_SHARE * self.gap,
                wait._replace(other_figure=sum(map(self._copies, above))),
            )

    def in_the_ending(self) -> Facts:
        view, seat = self.view, self.view.seat
        if not is_exact(view):
            return
        end, other_end = best_ending(view, self.card), best_ending(view, self.other)
        won, other_won = (state.captured[seat] - view.captured[seat] for state in (end, other_end))
        if won <= other_won:
            return
        swept = next((event.cards for event in end.history if isinstance(event, Swept)), ())
        if self.gap and swept and end.last_capturer == seat != other_end.last_capturer:
            *_, last = (play for play in end.history if isinstance(play, Played) and play.taken)
            told = Reason("last_capture", self.card, self.other, len(swept), shown=last.card)
            yield len(swept), told._replace(ranks=_ranks(c for c in swept if c in view.table))
        yield UNPRICED_SHARE * self.gap, Reason("ending", self.card, self.other, won, other_won)

    def _second_best(self, worth: float) -> float:
        """The player sees the whole hand, so a fact that speaks more for a third card gives way."""
        return min(worth, 2 * SMALLEST_SHARE * self.gap)

    def _capture(self, kind: Kind, capture: Played, other_figure: int = 0) -> Reason:
        figures = capture.captured, other_figure
        return Reason(
            kind, self.card, self.other, *figures, capture.card, capture, _ranks(capture.taken)
        )

    def _theft(self, kind: Kind, lying: Card, open_to_them: Threats) -> Reason:
        """Counts the unseen cards that would take this one, by its match or along a run."""
        ranks = {rank for rank, (reply, _) in open_to_them.items() if lying in reply.taken}
        thieves, shown = sum(map(self._copies, ranks)), tuple(sorted({lying.rank, *ranks}))
        return Reason(kind, self.card, self.other, thieves, shown=lying, ranks=shown)

    def _copies(self, rank: int) -> int:
        return sum(card.rank == rank for card in self.unseen)


def _chance_of_theft(open_to_them: Threats, wanted: Cards) -> float:
    """Roughly, as if holding one rank said nothing of holding another."""
    thefts = (each for each in open_to_them.values() if set(each.reply.taken) & set(wanted))
    return 1 - prod(1 - each.chance for each in thefts)


def _ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.rank for card in cards)


def _faced(view: View) -> list[Card]:
    """What the opponent has played in this deal."""
    played = [e.card for e in view.history if isinstance(e, Played) and e.seat != view.seat]
    return played[(view.deal - 1) * HAND_SIZE :]
