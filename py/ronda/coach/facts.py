"""Deals one to five: the plain facts that favour one card over another, each with its price."""

from collections.abc import Iterator
from math import prod

from ronda.bots.compact import CARD
from ronda.cards import RANKS, Card, Cards
from ronda.coach.foresight import Prospects, Threats, after, gain, play_of
from ronda.coach.reason import Fact, Kind, Reason, ranks_of
from ronda.events import Played

# What a fact is taken to be worth, as a share of the gap, when counting cannot price it.
UNPRICED_SHARE = 0.3
# What is left of the price of taking more, if both captures can be made in either order.
POSTPONED_SHARE = 0.05
CARDS_IN_CALL = {None: 1, "ronda": 2, "tringla": 3}


class Comparison:
    """`card` set against `other`, which is worse by `gap` points."""

    def __init__(self, prospects: Prospects, card: Card, other: Card, gap: float) -> None:
        self.prospects, self.view = prospects, prospects.view
        self.card, self.other, self.gap = card, other, gap
        self.play, self.other_play = prospects.plays[card], prospects.plays[other]
        self.threats, self.other_threats = prospects.threats[card], prospects.threats[other]

    def facts(self) -> list[Fact]:
        found = (
            *self._taken_now(),
            *self._safer_drop(),
            *self._left_open(),
            *self._built(),
            *self._two_captures(),
            *self._more_urgent(),
            *self._left_to_grow(),
        )
        return [(price, reason) for price, reason in found if price > 0]

    def _taken_now(self) -> Iterator[Fact]:
        price = gain(self.play) - gain(self.other_play)
        is_lasting = self._can_wait(self.play, self.other) and not self.play.bonuses
        if is_lasting and self._can_wait(self.other_play, self.card):
            price *= POSTPONED_SHARE
        yield price, self._capture("takes", self.play, self.other_play)

    def _safer_drop(self) -> Iterator[Fact]:
        hit = None if self.play.taken else self.threats.get(self.card.rank)
        other_hit = self.other_threats.get(self.other.rank)
        if self.other_play.taken or not other_hit:
            return
        price = other_hit.cost - (hit.cost if hit else 0)
        if self.view.leader != self.view.seat:
            # Whoever plays last can keep a card back, and make the capture that it would suffer.
            price *= 2
        if hit and _ratio(other_hit.reply, hit.reply) > max(other_hit.chance / hit.chance, 1):
            if other_hit.reply.captured > hit.reply.captured:
                yield price, self._capture("cheaper", other_hit.reply, hit.reply)
            return
        reason = self._why_less_likely_hit()
        if not hit and (reason is None or reason.kind == "fewer"):
            reason = self._ambush(other_hit.reply.card) or reason
        if reason:
            yield price, reason

    def _ambush(self, twin: Card) -> Reason | None:
        """If their one card is the other card's `twin`, it falls to the deal's last play."""
        if self.view.hand_sizes[1 - self.view.seat] != 1 or len(self.view.hand) != 2:
            return None
        capture = play_of(after(after(self.view, self.card), twin), self.other)
        return self._capture("last_play", capture)._replace(ranks=(twin.rank,))

    def _why_less_likely_hit(self) -> Reason | None:
        """By the opponent's call where that tells, and else by the count of unseen cards."""
        prospects, card, other = self.prospects, self.card, self.other
        called = CARDS_IN_CALL[self.view.calls[1 - self.view.seat]]
        like_card = [faced for faced in prospects.faced if faced.rank == card.rank]
        like_other = [faced for faced in prospects.faced if faced.rank == other.rank]
        if like_other and prospects.chance(other) > prospects.chance(card):
            return self._reason("paired", called, shown=like_other[0], about=(other,))
        if self.play.taken:
            return None
        copies, other_copies = prospects.copies(card.rank), prospects.copies(other.rank)
        if copies and not prospects.chance(card):
            if len(like_card) == called:
                return self._reason("uncalled", called, shown=like_card[0], about=(card,))
            return self._reason("called", called, about=(card, other))
        if copies < other_copies:
            return self._reason("fewer", copies, other_copies, about=(card, other))
        return None

    def _left_open(self) -> Iterator[Fact]:
        replies = [reply for reply, _ in self.threats.values()]
        longest = max((reply.captured for reply in replies), default=0)
        mesa_anyway = any(reply.mesa for reply in replies)
        este_anyway = any(reply.este for reply in replies)
        for rank, (reply, chance) in self.other_threats.items():
            anyway = gain(self.threats[rank].reply) if rank in self.threats else 0
            price = chance * (gain(reply) - anyway)
            if reply.mesa and not mesa_anyway:
                yield price, self._capture("clears", reply)
            # One Este is set against another by `_safer_drop`, which names both risks.
            elif reply.captured > max(longest, 2) and not (reply.este and este_anyway):
                yield price, self._capture("opens", reply)._replace(figure=longest)

    def _built(self) -> Iterator[Fact]:
        """What the hand's other cards can take next turn, thanks to this drop.

        A Mesa is not counted, since the opponent must either take from the table or add to it.
        """
        if self.play.taken:
            return
        after_other = self.prospects.next_turn(self.other)
        for kept, later in self.prospects.next_turn(self.card).items():
            if kept.rank == self.card.rank:
                continue  # a pair takes itself just as well after the other card
            # What it would take anyway, now or after the other card, is not built by this one.
            now = self.prospects.plays[kept]
            built = CARD * later.captured - max(gain(now), gain(after_other.get(kept, now)))
            reason = self._reason("builds", later.captured, shown=kept, about=later.taken)
            yield 2 * self._chance_to_stay(later) * built, reason

    def _two_captures(self) -> Iterator[Fact]:
        instead = self.prospects.two_turns(self.other)
        for kept, later in self.prospects.next_turn(self.card).items():
            if self.play.taken and later.taken:
                both = self.play.captured + later.captured
                # After a drop, the second capture may still be made on a third turn.
                stake = 2 * CARD if self.other_play.taken else CARD
                price = stake * self._chance_to_stay(later) * (both - instead)
                taken = self.play.taken + later.taken
                yield price, self._reason("both", both, instead, kept, about=taken)

    def _more_urgent(self) -> Iterator[Fact]:
        taken, waiting = self.play.taken, self.other_play.taken
        if not taken or not self._can_wait(self.other_play, self.card):
            return
        first = self._theft("first", taken[0], self.other_threats)
        second = self._theft("first", waiting[0], self.threats)
        if first.figure > second.figure:
            at_risk = _chance_of_theft(self.other_threats, taken[:1]) * gain(self.play)
            risked = _chance_of_theft(self.threats, waiting[:1]) * gain(self.other_play)
            yield 2 * (at_risk - risked), first._replace(other_figure=second.figure)

    def _left_to_grow(self) -> Iterator[Fact]:
        """Told only of a capture that nobody can steal, so that it never rests on a guess."""
        waiting = self.other_play.taken
        if not self._can_wait(self.other_play, self.card):
            return
        if _chance_of_theft(self.threats, waiting):
            return
        above = RANKS[RANKS.index(waiting[-1].rank) + 1 :][:1]
        adding = [c for c in self.prospects.unseen if c.rank in above and self.prospects.chance(c)]
        if adding and self.card.rank not in above:
            reason = self._reason("wait", shown=adding[0], about=(*waiting, adding[0]))
            yield UNPRICED_SHARE * self.gap, reason

    def _can_wait(self, play: Played, first: Card) -> bool:
        """Whether this capture is still there after `first`."""
        return bool(play.taken) and after(self.view, first).takes(play.card) == play.taken

    def _chance_to_stay(self, later: Played) -> float:
        """That the opponent cannot spoil this capture of our next turn."""
        return 1 - _chance_of_theft(self.threats, later.taken)

    def _reason(
        self,
        kind: Kind,
        figure: int = 0,
        other_figure: int = 0,
        shown: Card | None = None,
        *,
        about: Cards,
    ) -> Reason:
        ranks = ranks_of(about)
        return Reason(kind, self.card, self.other, figure, other_figure, shown, ranks=ranks)

    def _capture(self, kind: Kind, capture: Played, lesser: Played | None = None) -> Reason:
        reason = self._reason(kind, shown=capture.card, about=capture.taken)
        return reason._replace(capture=capture, lesser=lesser)

    def _theft(self, kind: Kind, lying: Card, open_to_them: Threats) -> Reason:
        """Counts the unseen cards that would take this one, by its match or along a run."""
        replies = [reply for reply, _ in open_to_them.values() if lying in reply.taken]
        thieves = sum(self.prospects.copies(reply.card.rank) for reply in replies)
        ranks = sorted({lying.rank, *(reply.card.rank for reply in replies)})
        return Reason(kind, self.card, self.other, thieves, shown=lying, ranks=tuple(ranks))


def _ratio(play: Played, other: Played) -> float:
    return gain(play) / gain(other)


def _chance_of_theft(open_to_them: Threats, wanted: Cards) -> float:
    """Roughly, as if holding one rank said nothing of holding another."""
    thefts = (each for each in open_to_them.values() if set(each.reply.taken) & set(wanted))
    return 1 - prod(1 - each.chance for each in thefts)
