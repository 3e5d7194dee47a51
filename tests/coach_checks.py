"""Checks of the coach's facts that use the engine alone, and nothing of the coach or the bots."""

from functools import cache, cached_property
from itertools import combinations

from ronda import engine, link
from ronda.cards import as_card
from ronda.events import Played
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
# At move 31 the 10 is best, and the opponent need not drop its 5.
AVOIDABLE_TRAP = _led_by_seat_0(
    "2c 4c 2h 4s 1s 5h 12d 1h 4h 10s 2s 1d 11s 7s 2d 1c 6c 12s 7c 6s "
    "3d 5d 11h 10h 5s 12h 6h 7d 7h 12c 11d 3s 3c 11c 3h 10d 4d 6d 10c 5c",
    "4c 1s 2h 5h 2c 4s 2s 2d 11s 1c 1d 7s 7c 5d 6c 6s 12s 3d 10h 12h 11h 6h 5s 7d "
    "7h 3c 12c 3s 11d 11c 3h 6d 4d 5c 10d 10c",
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


def can_ensure(state, seat, is_met, given=()):
    """In the sixth deal: whether `seat` can make the end `is_met` against every reply.

    The other seat's next plays are those `given`.
    """
    if state.turn is None:
        return is_met(state)
    hand = state.hands[state.turn]
    if state.turn == seat:
        return any(can_ensure(engine.play(state, card), seat, is_met, given) for card in hand)
    following = (engine.play(state, card) for card in given[:1] or hand)
    return all(can_ensure(each, seat, is_met, given[1:]) for each in following)


def worth(play):
    return play.captured / 2 + play.este + play.mesa


class Position:
    def __init__(self, state):
        self.state, self.seat, self.hand = state, state.turn, state.hands[state.turn]
        self.hidden = state.stock + state.hands[1 - self.seat]
        this_deal = plays(state)[6 * (state.deal - 1) :]
        self.faced = [play.card for play in this_deal if play.seat != self.seat]
        self.call = state.calls[1 - self.seat] and state.calls[1 - self.seat].call
        self.replies = cache(self._replies)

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

    def _replies(self, card):
        after = step(self.state, card)[0]
        return [step(after, each)[1] for each in self.hidden if each.rank in self.possible]

    def after_any_drop(self, first, second):
        """What `second` does next turn, for each card that the opponent may drop between."""
        after = step(self.state, first)[0]
        drops = {reply.card.rank: reply.card for reply in self.replies(first) if not reply.taken}
        return [step(step(after, drop)[0], second)[1] for drop in drops.values()]

    def two_turns(self, first):
        second = max(self.then(first, kept).captured for kept in self.hand if kept != first)
        return self.play(first).captured + second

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


def flaw_holds(at, flaw):
    """Whether all that is said and shown of a wrong card is true."""
    kind, play, at_risk, capture, figure, reply = flaw
    card, after = play.card, step(at.state, play.card)[0]
    replies = at.replies(card)
    can_be_taken = {taken for each in replies for taken in each.taken}
    if play != at.play(card) or not set(at_risk) <= can_be_taken:
        return False
    if at.state.stock:
        hits = [each for each in replies if each.este]
        match kind:
            case "less":
                return capture == play and worth(play) < max(worth(at.play(c)) for c in at.hand)
            case "hit":
                return figure == len(hits) and card in at_risk
            case "twin":
                return hits and at.call and card.rank in [each.rank for each in at.faced]
            case "open":
                return capture in replies and at_risk == capture.taken
            case "slow":
                return figure == at.two_turns(card) < max(map(at.two_turns, at.hand))
            case "exposes":
                return any(at_risk[0] in at.play(kept).taken for kept in at.hand if kept != card)
            case "early":
                return play.taken
        return kind == "worse"

    ends = best_endings(after, reply.card)
    margin = standing(ends[0], at.seat)[0]
    if reply not in replies or margin != standing(best_endings(after)[0], at.seat)[0]:
        return False
    match kind:
        case "open":
            return capture == reply and reply.taken
        case "feeds":
            return any(capture in plays(end, len(after.history))[1:] for end in ends)
        case "last":
            return any(end.last_capturer != at.seat for end in ends)
        case "costs":
            return figure == standing(best_endings(at.state)[0], at.seat)[0] - margin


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
            sure = all(play.captured >= figure for play in at.after_any_drop(card, shown))
            told = shown in at.hand and figure == at.then(card, shown).captured
            return told and sure and figure > max(instead.captured, at.play(shown).captured)
        case "both":
            second = at.then(card, shown).captured
            sure = all(play.captured >= second for play in at.after_any_drop(card, shown))
            totals = mine.captured + second, at.two_turns(other)
            return figures == totals and sure and figure > other_figure and mine.taken
        case "last_play":
            twin = capture.taken[0]
            forced = step(step(at.state, card)[0], twin)[0]
            told = len(at.faced) == 2 and capture == step(forced, other)[1] and capture.este
            return told and hit(other) and not hit(card)


def _holds_in_the_ending(at, reason):
    kind, card, other, _, _, shown, capture, lesser, theirs, *_ = reason
    other_ends = best_endings(at.state, other)
    if kind == "estimate":
        return standing(best_endings(at.state, card)[0], at.seat) > standing(other_ends[0], at.seat)
    if not {*theirs, *reason.given} <= set(at.hidden):
        return False

    def ensured(is_met):
        return can_ensure(engine.play(at.state, card), at.seat, is_met, reason.given)

    def made_with(end, like):
        """The plays of that card's holder with its rank."""
        seat = at.seat if like in at.hand else 1 - at.seat
        rest = plays(end, len(at.state.history))
        return [play for play in rest if (play.seat, play.card.rank) == (seat, like.rank)]

    def is_made(end, like):
        told = [taken.rank for taken in capture.taken], capture.bonuses
        made = made_with(end, like)
        return told in [([taken.rank for taken in play.taken], play.bonuses) for play in made]

    def is_within(play):
        return play.captured <= lesser.captured and play.bonuses.keys() <= lesser.bonuses.keys()

    they_could = theirs and capture and any(is_made(end, theirs[0]) for end in other_ends)
    last_is_theirs = any(end.last_capturer != at.seat for end in other_ends)
    match kind:
        case "punished" | "later":
            at_most = ensured(lambda end: all(map(is_within, made_with(end, theirs[0]))))
            in_time = kind == "later" or capture in at.replies(other)
            return at_most and they_could and in_time and worth(lesser) < worth(capture)
        case "choice":
            paid = ensured(lambda end: end.last_capturer == at.seat or not is_made(end, theirs[0]))
            return paid and they_could and last_is_theirs
        case "trap" | "gains":
            told = kind == "gains" or theirs[0] in capture.taken
            return told and shown in at.hand and ensured(lambda end: is_made(end, shown))
        case "last_capture":
            return last_is_theirs and ensured(lambda end: end.last_capturer == at.seat)


def points_to(at, reason, third):
    """Whether the reason's own measure would pick `third` over the best card."""
    best, rival = at.play(reason.card), at.play(third)
    match reason.kind:
        case "takes":
            return worth(rival) > worth(best)
        case "fewer":
            return not rival.taken and at.copies(third) < at.copies(reason.card)
    return False
