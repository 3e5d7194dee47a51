"""The sixth deal: each card played out to the end, and what makes one ending better."""

from typing import NamedTuple

from ronda import engine
from ronda.bots.compact import CARD
from ronda.bots.expert import appraise
from ronda.cards import Card, Cards
from ronda.coach.foresight import gain, played_in_deal
from ronda.coach.reason import Fact, Kind, Reason, ranks_of
from ronda.events import Played, Swept
from ronda.slices import Work
from ronda.state import State
from ronda.view import View, view_of

# Weights on the opponent's plays. Its very next card is the easiest to foresee.
AT_ONCE, LATER = 1.5, 1.1
# For a poor reason: a play that wins nothing in the end.
DOUBTFUL = 0.1
# For a gain of ours that the opponent could stop, though only by losing as much in another way.
AVOIDABLE = 0.5


class Ending(NamedTuple):
    """The rest of the round from one card."""

    plays: tuple[Played, ...]
    swept: Swept | None
    result: int  # for the player of that card

    @property
    def last_capture(self) -> Played | None:
        return next((play for play in reversed(self.plays) if play.taken), None)

    @property
    def replies(self) -> Cards:
        return tuple(play.card for play in self.plays[1::2])

    def has(self, capture: Played) -> bool:
        """Whether this capture is made, with whatever suits."""
        return _in_ranks(capture) in map(_in_ranks, self.plays)

    def is_last_captor(self, seat: int) -> bool:
        return bool(self.last_capture and self.last_capture.seat == seat)

    def most_by(self, card: Card) -> Played:
        """The largest play that this card's holder makes with its rank."""
        seat = next(play.seat for play in self.plays if play.card == card)
        alike = (play for play in self.plays if (play.seat, play.card.rank) == (seat, card.rank))
        return max(alike, key=gain)

    def won_by(self, seat: int) -> set[Card]:
        """The cards that this seat gets from here on."""
        won = {card for play in self.plays if play.seat == seat for card in _haul(play)}
        if self.swept and self.swept.seat == seat:
            won.update(self.swept.cards)
        return won


def best_ending(view: View, card: Card) -> Work[Ending]:
    """With both sides at their best."""
    state = engine.play(_laid_open(view), card)
    while state.turn is not None:
        yield
        appraisal = yield from appraise(view_of(state, state.turn, view.wins))
        state = engine.play(state, appraisal.best)
    return _ending(view, state)


def all_endings(view: View, card: Card) -> Work[list[Ending]]:
    """With the player at their best, and the opponent's cards in every order."""
    unfinished, endings = [engine.play(_laid_open(view), card)], []
    while unfinished:
        yield
        state = unfinished.pop()
        if state.turn is None:
            endings.append(_ending(view, state))
        elif state.turn == view.seat:
            appraisal = yield from appraise(view_of(state, state.turn, view.wins))
            unfinished.append(engine.play(state, appraisal.best))
        else:
            unfinished += [engine.play(state, held) for held in state.hands[state.turn]]
    return endings


def _ending(view: View, state: State) -> Ending:
    events = state.history[len(view.history) :]
    plays = tuple(event for event in events if isinstance(event, Played))
    swept = next((event for event in events if isinstance(event, Swept)), None)
    return Ending(plays, swept, result_of(state, view.seat))


def result_of(end: State, seat: int) -> int:
    """1 if the seat has won the round, 0 for a draw, and -1 if it has lost."""
    if end.winner is None:
        return 0
    return 1 if end.winner == seat else -1


def ending_facts(view: View, better: Ending, worse: Ending, possible: list[Ending]) -> list[Fact]:
    """`possible` holds every ending that the opponent can choose after the best card."""
    reason = Reason("estimate", better.plays[0].card, worse.plays[0].card)
    at_stake = better.won_by(view.seat) - worse.won_by(view.seat)
    facts = []
    if better.swept and (told := _last_capture(view, reason, better, worse)):
        holding = [ending for ending in possible if ending.is_last_captor(view.seat)]
        price = _worth(at_stake.intersection(better.swept.cards))
        facts.append(_conditional(price, told, better, holding, possible))
    for good, bad in zip(_by_card(better), _by_card(worse), strict=True):
        if good.seat == view.seat:
            if price := _excess(good, bad, at_stake):
                holding = [ending for ending in possible if ending.has(good)]
                told = _own_capture(view, reason, good)
                facts.append(_conditional(price, told, better, holding, possible))
        elif price := _excess(bad, good, at_stake):
            price *= AT_ONCE if bad == worse.plays[1] else LATER
            if told := _their_capture(view, reason, bad, worse, possible):
                facts.append((price, told))
    return facts


def _conditional(
    price: float, reason: Reason, better: Ending, holding: list[Ending], possible: list[Ending]
) -> Fact:
    """With the fewest of their plays after which the fact holds, whatever else they do."""
    failing = [ranks_of(ending.replies) for ending in possible if ending not in holding]
    given: Cards = ()
    while any(ranks[: len(given)] == ranks_of(given) for ranks in failing):
        given = better.replies[: len(given) + 1]
    return AVOIDABLE * price if given else price, reason._replace(given=given)


def _last_capture(view: View, reason: Reason, better: Ending, worse: Ending) -> Reason | None:
    own, theirs = better.last_capture, worse.last_capture
    if not (own and theirs and better.swept and own.seat == view.seat != theirs.seat):
        return None
    ranks = ranks_of(tuple(card for card in better.swept.cards if card in view.table))
    return reason._replace(kind="last_capture", theirs=(theirs.card,), ranks=ranks)


def _own_capture(view: View, reason: Reason, capture: Played) -> Reason:
    dropped = tuple(card for card in capture.taken if card in view.unseen)
    told = _about(reason, "trap" if dropped else "gains", capture, None)
    return told._replace(shown=capture.card, theirs=dropped[:1])


def _their_capture(
    view: View, reason: Reason, capture: Played, worse: Ending, possible: list[Ending]
) -> Reason | None:
    """None if the best card lets them make as good a capture, and no plain price goes with it."""
    reason = reason._replace(theirs=(capture.card,))
    allowing = [each for each in possible if gain(each.most_by(capture.card)) >= gain(capture)]
    if allowing:
        costs_the_last = all(ending.is_last_captor(view.seat) for ending in allowing)
        if costs_the_last and worse.is_last_captor(capture.seat):
            return _about(reason, "choice", capture, None)
        return None
    allowed = [ending.most_by(capture.card) for ending in possible]
    lesser = max(allowed, key=gain)
    if any(_outdoes(play, lesser) for play in allowed):
        return None  # one order takes more cards and another a bonus, so no play is their most
    return _about(reason, "punished" if capture == worse.plays[1] else "later", capture, lesser)


def _about(reason: Reason, kind: Kind, capture: Played, lesser: Played | None) -> Reason:
    return reason._replace(kind=kind, capture=capture, lesser=lesser, ranks=ranks_of(capture.taken))


def _in_ranks(play: Played) -> tuple[int, tuple[int, ...], bool, bool]:
    return play.seat, ranks_of(play.taken), play.este, play.mesa


def _by_card(ending: Ending) -> list[Played]:
    """The plays in an order that is alike for all endings. Of twins, the smaller play is first."""
    return sorted(ending.plays, key=lambda play: (play.seat, play.card.rank, gain(play)))


def _excess(play: Played, lesser: Played, at_stake: set[Card]) -> float:
    """What a play wins that the lesser one does not: bonuses, and cards that change sides."""
    if not _outdoes(play, lesser):
        return 0
    bonus = sum(points for name, points in play.bonuses.items() if name not in lesser.bonuses)
    cards = _worth(at_stake.intersection(_haul(play))) if play.captured > lesser.captured else 0
    return max(bonus + cards, DOUBTFUL)


def _outdoes(play: Played, lesser: Played) -> bool:
    """Whether it takes more cards, or earns a bonus that the other does not."""
    return play.captured > lesser.captured or bool(play.bonuses.keys() - lesser.bonuses.keys())


def _worth(changing_sides: set[Card]) -> float:
    return 2 * CARD * len(changing_sides)


def _haul(play: Played) -> Cards:
    return (play.card, *play.taken) if play.taken else ()


def _laid_open(view: View) -> State:
    """The whole state of the round, which the sixth deal's view gives away."""
    hands = (view.unseen, view.hand) if view.seat else (view.hand, view.unseen)
    calls = tuple(
        engine.call_of(hands[seat] + played_in_deal(view, seat)) if call else None
        for seat, call in enumerate(view.calls)
    )
    capturers = [event.seat for event in view.history if isinstance(event, Played) and event.taken]
    return State(
        rules=view.rules,
        leader=view.leader,
        turn=view.seat,
        stock=(),
        table=view.table,
        hands=hands,
        captured=view.captured,
        scores=view.scores,
        deal=view.deal,
        calls=calls,
        dropped=view.dropped,
        last_capturer=capturers[-1],
        history=view.history,
    )
