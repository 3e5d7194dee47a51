"""Checks of the coach's facts that use the engine alone, and nothing of the coach or the bots."""

from functools import cached_property, reduce
from itertools import combinations, permutations

from ronda import engine, link
from ronda.events import Played, Swept


def round_of(text):
    return link.from_fragment(f"#round={text}").round


# Move 31 gives up no point, but loses the round on cards.
LOST_ON_CARDS = round_of(
    "1-0-GlrFajbStMTmHPDnNdiJecCQABqgpIOKfhLERsok-ljGarFHPTDmndcNJieABQqCgOfphIKEkRsLo"
)
SLIP_IN_THE_SIXTH_DEAL = round_of(
    "1-0-bAgHIPGsDOfoFtRnkQeENMlSTjmaJcidCpKhLrqB-gIAHbPfRotFnkNeEQMTjSmlaJdipcCKqLBhr"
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
    """Whether all that the reason's sentence says is true, and speaks for its card."""
    kind, card, other, figure, other_figure, shown, capture, _ = reason
    mine, theirs, figures = at.play(card), at.play(other), (figure, other_figure)
    drops = not mine.taken and not theirs.taken

    def hit(dropped):
        return any(reply.este for reply in at.replies(dropped))

    def endings():
        return (best_endings(at.state, first) for first in (card, other))

    match kind:
        case "same":
            return len({held.rank for held in at.hand}) == 1
        case "equal" | "estimate":
            return card.rank != other.rank
        case "takes":
            counted = figures == (mine.captured, theirs.captured)
            return counted and capture == mine and worth(mine) > worth(theirs)
        case "fewer":
            counted = figures == (at.copies(card), at.copies(other))
            return drops and counted and figure < other_figure and hit(other)
        case "uncalled":
            told = shown in at.faced and shown.rank == card.rank and not at.call
            return drops and told and hit(other) and not hit(card)
        case "held":
            known = not at.state.stock and shown in at.hidden and shown.rank == other.rank
            return drops and known and not hit(card)
        case "opens":
            anyway = at.replies(card)
            longer = all(reply.captured < capture.captured for reply in anyway)
            only_mesa = capture.mesa and not any(reply.mesa for reply in anyway)
            return capture in at.replies(other) and capture.card == shown and (longer or only_mesa)
        case "first":
            urgent = figure == at.thieves(other, shown) > at.thieves(card, theirs.taken[0])
            return shown == mine.taken[0] and urgent and at.then(card, other).taken == theirs.taken
        case "wait":
            still_there = at.then(card, other).taken == theirs.taken
            adding = (step(at.state, each)[0] for each in at.hidden if not at.play(each).taken)
            grown = sum(len(s.rules.capture(s.table, other)) > len(theirs.taken) for s in adding)
            counted = figures == (at.thieves(card, shown), grown) and figure <= 3
            return shown == theirs.taken[0] and still_there and counted
        case "builds":
            instead = (
                theirs if shown == other else max(at.play(shown), at.then(other, shown), key=worth)
            )
            counted = figures == (capture.captured, instead.captured)
            better = capture == at.then(card, shown) and worth(capture) > worth(instead)
            return shown in at.hand and counted and better
        case "both":
            orders = (card, other), (other, card)
            totals = tuple(at.play(a).captured + at.then(a, b).captured for a, b in orders)
            return figures == totals and figure > other_figure and mine.taken
        case "last_play":
            return at.state.leader != at.seat and hit(other)
        case "last_capture":
            ends, other_ends = endings()
            won = any(
                [play.card for play in plays(end) if play.taken][-1].rank == shown.rank
                and (event.seat, len(event.cards)) == (at.seat, figure)
                for end in ends
                for event in end.history
                if isinstance(event, Swept)
            )
            return won and any(end.last_capturer != at.seat for end in other_ends)
        case "ending":
            won = (ends[0].captured[at.seat] - at.state.captured[at.seat] for ends in endings())
            return figures == tuple(won) and figure > other_figure


def followed(state, moves, verdict):
    """Whether what followed is true of `moves`, by a replay with the better card played first."""
    real = moves[: sum(map(len, state.hands))]
    better, (kind, blamed) = verdict.advice.reason.card, verdict.sequel
    own = [better, *(verdict.played if card == better else card for card in real[2::2])]
    if verdict.line:
        own = [play.card for play in verdict.line[::2]]

    def replay(own, theirs):
        line = list(real)
        line[::2], line[1::2] = own, theirs
        return reduce(engine.play, line, state)

    def lead(end):
        gains = [2 * (s.este + s.mesa) + end.captured[seat] for seat, s in enumerate(end.scores)]
        return gains[state.turn] - gains[1 - state.turn]

    real_end = replay(real[::2], real[1::2])
    theirs = [play.card for play in verdict.line[1::2]] or real[1::2]
    if (kind == "harmless") != (lead(replay(own, theirs)) <= lead(real_end)):
        return False
    if kind == "harmless":
        return True
    size = "captured" if kind == "took" else kind
    replays = (replay(own, order) for order in permutations(theirs))
    possible = [play for end in replays for play in plays(end, len(state.history))[1::2]]
    happened = blamed in plays(real_end, len(state.history))[1::2]
    return happened and all(getattr(play, size) < getattr(blamed, size) for play in possible)
