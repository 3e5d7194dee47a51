"""Checks of the coach's facts that use the engine alone, and nothing of the coach or the bots."""

from functools import cached_property
from itertools import combinations

from ronda import engine, link
from ronda.cards import as_card
from ronda.events import Played, Swept
from ronda.record import Round
from ronda.rules import CLASSIC


def round_of(text):
    return link.from_fragment(f"#round={text}").round


# Move 31 gives up no point, but loses the round on cards.
LOST_ON_CARDS = round_of(
    "1-0-GlrFajbStMTmHPDnNdiJecCQABqgpIOKfhLERsok-ljGarFHPTDmndcNJieABQqCgOfphIKEkRsLo"
)
SLIP_IN_THE_SIXTH_DEAL = round_of(
    "1-0-bAgHIPGsDOfoFtRnkQeENMlSTjmaJcidCpKhLrqB-gIAHbPfRotFnkNeEQMTjSmlaJdipcCKqLBhr"
)


def _led_by_seat_0(deck, moves):
    return Round(CLASSIC, 2, 0, *(tuple(map(as_card, text.split())) for text in (deck, moves)))


# At move 19 the 4 takes most, and the 5 is best.
GREED_AT_19 = _led_by_seat_0(
    "7c 6c 4s 5d 2c 7h 6h 5c 3c 4d 10d 2s 4c 1c 2d 11s 10s 12c 11d 6d "
    "10h 1h 5h 4h 3d 3s 11h 1d 5s 10c 12d 1s 2h 7s 6s 12h 12s 11c 7d 3h",
    "4s 5d 6c 7h 7c 2c 2s 2d 10d 11s 4c 1c 10s 6d 11d 10h 12c 1h 3d 3s",
)
# At move 19 a 2 is dropped before a Tringla, which hits it at once.
TRINGLA_AT_19 = _led_by_seat_0(
    "3d 4s 5h 11d 1s 4h 1d 6c 5c 7c 7h 1c 5d 12s 4c 5s 11h 3s 3h 3c "
    "7d 6d 11s 2s 12h 2h 2d 2c 10c 4d 1h 10d 10h 7s 6h 6s 11c 10s 12d 12c",
    "5h 1s 4s 4h 3d 11d 1c 5s 5d 4c 7h 12s 11h 3c 3s 7d 3h 6d 2s 2h",
)


def step(state, card):
    """The next state and the play, for any card, as if the seat in turn held it."""
    hands = list(state.hands)
    if card not in hands[state.turn]:
        hands[state.turn] = (card, *hands[state.turn][1:])
    after = engine.play(state._replace(hands=tuple(hands)), card)
    return after, after.history[len(state.history)]


def plays(state, start=0):
    return [event for event in state.history[start:] if isinstance(event, Played)]


def standing(end, seat):
    points = [sum(score) for score in end.scores]
    return points[seat] - points[1 - seat], end.captured[seat]


def best_endings(state, card=None):
    """In the sixth deal: every end that both sides' best play can reach, after `card` if given."""
    if card:
        return best_endings(engine.play(state, card))
    if state.turn is None:
        return [state]
    ends = [end for held in state.hands[state.turn] for end in best_endings(state, held)]
    best = max(standing(end, state.turn) for end in ends)
    return [end for end in ends if standing(end, state.turn) == best]


def endings_they_can_choose(state, seat):
    """In the sixth deal: every end, if `seat` plays its first best card and the other any card."""
    if state.turn is None:
        return [state]
    choices = state.hands[state.turn]
    if state.turn == seat:
        choices = [max(choices, key=lambda card: standing(best_endings(state, card)[0], seat))]
    following = (engine.play(state, card) for card in choices)
    return [end for each in following for end in endings_they_can_choose(each, seat)]


def worth(play):
    return play.captured / 2 + play.este + play.mesa


class Position:
    def __init__(self, state):
        self.state, self.seat, self.hand = state, state.turn, state.hands[state.turn]
        self.hidden = state.stock + state.hands[1 - self.seat]
        this_deal = plays(state)[6 * (state.deal - 1) :]
        self.faced = [play.card for play in this_deal if play.seat != self.seat]
        self.call = state.calls[1 - self.seat] and state.calls[1 - self.seat].call

    @cached_property
    def possible(self):
        """The ranks in any hand of hidden cards that would have made the opponent's call."""
        different = {None: 3, "ronda": 2, "tringla": 1}[self.call]
        faced = {card.rank for card in self.faced}
        hands = set(combinations(sorted(c.rank for c in self.hidden), 3 - len(self.faced)))
        return {rank for hand in hands if len(faced.union(hand)) == different for rank in hand}

    def play(self, card):
        return step(self.state, card)[1]

    def then(self, first, second):
        """What `second` does next turn, if the opponent leaves the table alone."""
        return step(step(self.state, first)[0]._replace(turn=self.seat, dropped=None), second)[1]

    def replies(self, card):
        after = step(self.state, card)[0]
        return [step(after, each)[1] for each in self.hidden if each.rank in self.possible]

    def thieves(self, first, lying):
        return sum(lying in reply.taken for reply in self.replies(first))

    def copies(self, card):
        return sum(hidden.rank == card.rank for hidden in self.hidden)


def holds(at, reason):
    """Whether all that the reason's sentences say is true, and speaks for its card."""
    check = _holds_by_counting if at.state.stock else _holds_in_the_ending
    if reason.kind == "same":
        return len({held.rank for held in at.hand}) == 1
    if reason.card.rank == reason.other.rank or (reason.third and not holds(at, reason.third)):
        return False
    return reason.kind == "equal" or check(at, reason)


def _holds_by_counting(at, reason):
    kind, card, other, figure, other_figure, shown, capture, lesser, *_ = reason
    mine, theirs, figures = at.play(card), at.play(other), (figure, other_figure)
    drops = not mine.taken and not theirs.taken
    called = {None: 1, "ronda": 2, "tringla": 3}[at.call]

    def hit(dropped):
        return any(reply.este for reply in at.replies(dropped))

    match kind:
        case "estimate":
            return True
        case "takes":
            return (capture, lesser) == (mine, theirs) and worth(mine) > worth(theirs)
        case "fewer":
            counted = figures == (at.copies(card), at.copies(other))
            return (
                drops
                and counted
                and figure < other_figure
                and hit(other)
                and hit(card) == bool(figure)
            )
        case "uncalled":
            played = [faced for faced in at.faced if faced.rank == card.rank]
            told = shown in played and figure == len(played) == called
            return drops and told and hit(other) and not hit(card)
        case "called":
            all_it_holds = figure == called == 3 - len(at.faced)
            return drops and all_it_holds and at.copies(card) < called and hit(other)
        case "paired":
            told = shown in at.faced and shown.rank == other.rank
            return told and figure == called > 1 and hit(other)
        case "cheaper":
            both_hit = lesser in at.replies(card) and capture in at.replies(other)
            return both_hit and lesser.este and capture.este and capture.captured > lesser.captured
        case "opens":
            longest = max((reply.captured for reply in at.replies(card)), default=0)
            told = capture in at.replies(other) and capture.card == shown
            return (
                told and figure == longest < capture.captured and not (capture.este and hit(card))
            )
        case "clears":
            told = capture in at.replies(other) and capture.card == shown
            return told and capture.mesa and not any(reply.mesa for reply in at.replies(card))
        case "first":
            counted = figures == (at.thieves(other, shown), at.thieves(card, theirs.taken[0]))
            still_there = at.then(card, other).taken == theirs.taken
            return shown == mine.taken[0] and counted and figure > other_figure and still_there
        case "wait":
            safe = not any(at.thieves(card, lying) for lying in theirs.taken)
            added = step(step(at.state, card)[0], shown)[0]
            grows = {shown, *theirs.taken} <= set(added.rules.capture(added.table, other))
            return theirs.taken and safe and shown.rank in at.possible and grows
        case "builds":
            instead = theirs if shown == other else at.then(other, shown)
            better = lesser == instead and worth(capture) > max(
                worth(lesser), worth(at.play(shown))
            )
            return shown in at.hand and capture == at.then(card, shown) and better
        case "both":
            second = max(at.then(other, kept).captured for kept in at.hand if kept != other)
            totals = mine.captured + at.then(card, shown).captured, theirs.captured + second
            return figures == totals and figure > other_figure and mine.taken
        case "last_play":
            twin = capture.taken[0]
            forced = step(step(at.state, card)[0], twin)[0]
            told = len(at.faced) == 2 and capture == step(forced, other)[1] and capture.este
            return told and hit(other) and not hit(card)


def _holds_in_the_ending(at, reason):
    kind, card, other, figure, _, shown, capture, lesser, theirs, *_ = reason
    ends, other_ends = (best_endings(at.state, first) for first in (card, other))
    good, bad = (
        [play for end in each for play in plays(end, len(at.state.history))]
        for each in (ends, other_ends)
    )
    if kind == "estimate":
        return standing(ends[0], at.seat) > standing(other_ends[0], at.seat)
    if not theirs or not set(theirs) <= set(at.hidden):
        return False

    def last_captor(end):
        return [play.card for play in plays(end) if play.taken][-1]

    def most_by_theirs(end):
        rest = plays(end, len(at.state.history))
        return max(worth(p) for p in rest if p.seat != at.seat and p.card.rank == theirs[0].rank)

    possible = endings_they_can_choose(engine.play(at.state, card), at.seat)
    match kind:
        case "punished" | "forced" | "later":
            told = {
                "punished": capture in at.replies(other),
                "forced": shown in at.hand and shown in capture.taken,
                "later": True,
            }[kind]
            at_most = max(map(most_by_theirs, possible)) == worth(lesser) < worth(capture)
            last_is_ours = all(last_captor(end) in at.hand for end in possible)
            last_is_theirs = any(last_captor(end) in at.hidden for end in other_ends)
            swept = not figure or (last_is_ours and last_is_theirs)
            return told and at_most and swept and capture in bad and theirs == (capture.card,)
        case "choice":
            allowing = [end for end in possible if most_by_theirs(end) >= worth(capture)]
            paid_for = allowing and all(last_captor(end) in at.hand for end in allowing)
            both = capture in bad and any(last_captor(end) in at.hidden for end in other_ends)
            return paid_for and both
        case "trap" | "gains":
            told = theirs[0] in capture.taken if kind == "trap" else len(theirs) == len(at.hidden)
            more = capture.captured > lesser.captured or capture.bonuses != lesser.bonuses
            return told and more and capture in good and lesser in bad and shown == capture.card
        case "last_capture":
            won = any(
                last_captor(end) == shown and (event.seat, len(event.cards)) == (at.seat, figure)
                for end in ends
                for event in end.history
                if isinstance(event, Swept)
            )
            return won and any((last_captor(end),) == theirs for end in other_ends)


def points_to(at, reason, third):
    """Whether the reason's own measure would pick `third` over the best card."""
    best, rival = at.play(reason.card), at.play(third)
    match reason.kind:
        case "takes":
            return worth(rival) > worth(best)
        case "fewer":
            return not rival.taken and at.copies(third) < at.copies(reason.card)
    return False
