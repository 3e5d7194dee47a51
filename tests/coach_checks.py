"""Checks of the coach's facts that use the engine alone, and nothing of the coach or the bots."""

from collections import Counter
from functools import cached_property
from itertools import combinations

from ronda import engine, link
from ronda.cards import DECK
from ronda.events import Played, Swept

# Move 31 gives up no point, but loses the round on cards.
LOST_ON_CARDS = link.from_fragment(
    "#round=1-0-GlrFajbStMTmHPDnNdiJecCQABqgpIOKfhLERsok-ljGarFHPTDmndcNJieABQqCgOfphIKEkRsLo"
).round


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


class Position:
    def __init__(self, state):
        self.state, self.seat, self.hand = state, state.turn, state.hands[state.turn]
        self.hidden = state.stock + state.hands[1 - self.seat]
        self.leads = state.leader == self.seat
        this_deal = plays(state)[6 * (state.deal - 1) :]
        self.faced = [play.card for play in this_deal if play.seat != self.seat]
        self.call = state.calls[1 - self.seat] and state.calls[1 - self.seat].call

    @cached_property
    def hands(self):
        """The ranks of every hand of hidden cards that would have made the opponent's call."""
        different = {None: 3, "ronda": 2, "tringla": 1}[self.call]
        faced = {card.rank for card in self.faced}
        hands = Counter(combinations(sorted(c.rank for c in self.hidden), 3 - len(self.faced)))
        return {hand: n for hand, n in hands.items() if len(faced.union(hand)) == different}

    def play(self, card):
        return step(self.state, card)[1]

    def then(self, first, second):
        """What `second` does next turn, if the opponent leaves the table alone."""
        return step(step(self.state, first)[0]._replace(turn=self.seat, dropped=None), second)[1]

    def replies(self, card):
        after, ranks = step(self.state, card)[0], set().union(*self.hands)
        answers = {c.rank: c for c in self.hidden if c.rank in ranks}
        return {rank: step(after, answer)[1] for rank, answer in answers.items()}

    def risk(self, card, feared):
        ranks = {rank for rank, reply in self.replies(card).items() if feared(reply)}
        held = sum(n for hand, n in self.hands.items() if ranks.intersection(hand))
        return 100 * held / sum(self.hands.values())

    def theft(self, first, second):
        wanted = set(self.play(second).taken)
        return self.risk(first, lambda reply: wanted.intersection(reply.taken))

    def copies(self, card):
        return sum(hidden.rank == card.rank for hidden in self.hidden)


RISKS = {
    "este_risk": lambda reply: reply.este,
    "no_este": lambda reply: reply.este,
    "mesa_risk": lambda reply: reply.mesa,
    "run_risk": lambda reply: len(reply.taken) > 1,
    "capture_risk": lambda reply: reply.taken,
}
ESTIMATES = ("read", "reply", "later", "table")


def close(percent, chance):
    return abs(percent - chance) <= 1 and (percent == 0, percent == 100) == (
        chance == 0,
        chance == 100,
    )


def holds(at, reason):
    """Whether all that the reason's sentence says is true, and speaks for its card."""
    kind, card, other, figure, other_figure, shown = reason
    mine, theirs, figures = at.play(card), at.play(other), (figure, other_figure)
    drops = not mine.taken and not theirs.taken
    held = [each for each in at.hand if each.rank == card.rank]

    def este_risks():
        return [at.risk(each, RISKS["este_risk"]) for each in (card, other)]

    def safe():
        return drops and este_risks()[0] == 0 < este_risks()[1]

    if kind in RISKS:
        risks = [at.risk(each, RISKS[kind]) for each in (card, other)]
        fits = kind != "no_este" or mine.taken
        return fits and figure < other_figure and all(map(close, figures, risks))
    match kind:
        case "only":
            return at.hand == (card,)
        case "same":
            return len(held) == len(at.hand) > 1
        case "equal" if at.state.deal < 6:
            return card.rank != other.rank
        case "este_mesa":
            return mine.este and mine.mesa and not theirs.bonuses
        case "mesa" | "este":
            return kind in mine.bonuses and kind not in theirs.bonuses
        case "more" | "takes":
            counts = (mine.captured, theirs.captured)
            return (
                figures == counts
                and figure > other_figure
                and (kind == "more") == bool(other_figure)
            )
        case "known":
            return (
                shown in at.hidden
                and at.state.deal == 6
                and este_risks() == [0, 100]
                and shown.rank == other.rank
            )
        case "gone" | "held":
            gone = [c for c in DECK if c.rank == card.rank and c not in at.hidden + at.hand]
            return safe() and not at.copies(card) and (len(gone) == 3) == (kind == "gone")
        case "uncalled":
            return safe() and shown in at.faced and shown.rank == card.rank and not at.call
        case "called":
            risk, other_risk = este_risks()
            return at.call and shown in at.faced and shown.rank == other.rank and risk < other_risk
        case "fewer":
            risk, other_risk = este_risks()
            counts = (at.copies(card), at.copies(other))
            return drops and figures == counts and figure < other_figure and risk < other_risk
        case "stake":
            twins = [next(c for c in DECK if c.rank == e.rank and c != e) for e in (card, other)]
            stakes = at.then(card, twins[0]).captured, at.then(other, twins[1]).captured
            return drops and figures == stakes and figure < other_figure and este_risks()[1] > 0
        case "no_mesa":
            return at.replies(other)[shown.rank].mesa and not at.risk(card, RISKS["mesa_risk"])
        case "run":
            longest = max(len(reply.taken) for reply in at.replies(card).values())
            return len(at.replies(other)[shown.rank].taken) == other_figure > max(longest, 1)
        case "sets_mesa":
            return at.then(card, other).mesa and not theirs.mesa
        case "builds":
            counts = (at.then(card, other).captured, theirs.captured)
            return not mine.taken and figures == counts and figure > other_figure > 0
        case "both":
            counts = (
                mine.captured + at.then(card, other).captured,
                theirs.captured + at.then(other, card).captured,
            )
            return mine.taken and figures == counts and figure > other_figure
        case "safe_wait":
            return shown in theirs.taken == at.then(card, other).taken and not at.theft(card, other)
        case "first":
            wanted = set(at.then(card, other).taken)
            later = at.risk(card, lambda reply: wanted.intersection(reply.taken))
            return wanted and at.theft(other, card) > later
        case "pair":
            return shown in held and card in at.then(card, shown).taken
        case "prepares":
            return (
                shown in at.hand
                and at.then(card, shown).captured == figure > at.then(other, shown).captured
            )
        case "wait":
            waits = theirs.taken and theirs.taken == at.then(card, other).taken
            return waits and close(100 - figure, at.theft(card, other)) and figure > 50
        case "last_play":
            return not at.leads and not theirs.taken and at.copies(other) > 0
        case "ambush":
            return drops and at.copies(other) > at.copies(card)
        case "safe_drop":
            return drops and at.leads and at.copies(other) < at.copies(card)
        case "read":
            return drops and at.faced and este_risks()[1] > 0
        case "reply" | "later" | "table":
            return at.state.deal < 6
    return at.state.deal == 6 and any(
        _holds_in_the_ending(at, reason, end, other_end)
        for end in best_endings(at.state, card)
        for other_end in best_endings(at.state, other)
    )


def _holds_in_the_ending(at, reason, end, other_end):
    seat, start = at.seat, len(at.state.history)
    (points, cards), (other_points, other_cards) = standing(end, seat), standing(other_end, seat)

    def scoring(state, scorer, bonus):
        return [p.card for p in plays(state, start) if p.seat == scorer and bonus in p.bonuses]

    match reason.kind.split("_"):
        case ["equal"]:
            return (points, cards) == (other_points, other_cards)
        case ["tie", "break"]:
            return points == other_points and cards > other_cards
        case ["cards"]:
            won = cards - at.state.captured[seat], other_cards - at.state.captured[seat]
            return (reason.figure, reason.other_figure) == won and cards > other_cards
        case ["last", "capture"]:
            swept = [event.seat for event in end.history if isinstance(event, Swept)]
            return swept == [seat] and other_end.last_capturer != seat and cards > other_cards
        case ["later", bonus]:
            more, fewer = scoring(end, seat, bonus), scoring(other_end, seat, bonus)
        case ["spares", bonus]:
            more, fewer = scoring(other_end, 1 - seat, bonus), scoring(end, 1 - seat, bonus)
    return reason.shown in more and len(more) > len(fewer)


def followed(states, verdict):
    """Whether the sequel is what the record shows."""
    kind, card, figure, shown = verdict.sequel
    before, end, seat = states[verdict.move - 1], states[-1], verdict.seat
    better = verdict.advice.options[0].card
    played, *later = plays(end, len(before.history))
    if not later:
        return kind == "unfinished"
    instead, missed = step(before, better)
    reply, answer = later[0], step(instead, later[0].card)[1]
    punished = reply.captured + 2 * len(reply.bonuses) > answer.captured + 2 * len(answer.bonuses)
    play = next((each for each in later if each.card == card), None)
    if kind.startswith("reply"):
        return (
            punished
            and play == reply
            and figure == reply.captured
            and kind.split("_")[1:] == list(reply.bonuses)
        )
    match kind:
        case "stolen" | "recovered":
            mine = kind == "recovered"
            counted = mine or figure == play.captured
            return (
                shown in missed.taken
                and shown in play.taken
                and (play.seat == seat) == mine
                and counted
            )
        case "too_late":
            return card == better and missed.taken and not play.taken
        case "kept_este":
            return shown == better == play.taken[0] and play.este and play.seat != seat
        case "missed_este" | "missed_mesa":
            bonus = kind.removeprefix("missed_")
            return card == better and bonus in missed.bonuses and bonus not in played.bonuses
        case "swept":
            return [event.seat for event in end.history if isinstance(event, Swept)] == [1 - seat]
        case "unpunished":
            return not punished
    (best_points, best_cards), (points, cards) = (
        standing(best_endings(before)[0], seat),
        standing(end, seat),
    )
    return {
        "ended_worse": figure == best_points - points > 0,
        "fewer_cards": points == best_points and cards < best_cards,
        "made_good": (points, cards) >= (best_points, best_cards),
    }[kind]
