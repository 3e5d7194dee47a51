"""Nothing that advises or plays may depend on a card that its seat has not seen."""

import gc
import random
from functools import cache

import pytest

from ronda import Card, Match, bot
from ronda.bots.roster import GAMES_OF
from ronda.coach.advice import advise
from ronda.coach.review import review
from ronda.slices import finish
from ronda.view import view_of
from setups import GAMES, classic_after, play_randomly, state_of


def hidden_from(state, seat):
    others = (card for other, hand in enumerate(state.hands) if other != seat for card in hand)
    return [*others, *state.stock]


def twin_of(match, seed):
    """The same round, with the cards that the seat in turn has not seen dealt otherwise."""
    played, state, chance = match.round, state_of(match), random.Random(seed)
    hidden = hidden_from(state, state.turn)
    while True:
        swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        twin = Match.from_round(played._replace(deck=tuple(swaps.get(c, c) for c in played.deck)))
        # The kind of a call is public. It is read from the states, as the views are on trial.
        kinds = ([called and called.call for called in s.calls] for s in (state, state_of(twin)))
        if next(kinds) == next(kinds):
            return twin


@cache
def twins():
    matches = (classic_after(plays, seed=plays) for plays in range(36))
    return [(match, twin_of(match, seed)) for seed, match in enumerate(matches)]


def tells_twins_apart(ask):
    return any(ask(one.view(one.turn)) != ask(two.view(two.turn)) for one, two in twins())


def cards_within(value):
    if isinstance(value, Card):
        return {value}
    parts = () if isinstance(value, type) else gc.get_referents(value)
    return set().union(*map(cards_within, parts))


def whole_view(view):
    return view, view.unseen


def test_twins_do_hide_different_cards():
    assert sum(state_of(one).hands != state_of(two).hands for one, two in twins()) >= 24


def test_a_view_is_the_same_whatever_is_hidden():
    assert not tells_twins_apart(whole_view)


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_no_hidden_card_can_be_reached_from_a_view(rules, players):
    for plays in range(0, 36, 5):
        match = play_randomly(Match(rules, players, seed=plays), plays, plays)
        for seat in range(players):
            reached = cards_within(match.view(seat))
            assert reached >= set(state_of(match).hands[seat])
            assert reached.isdisjoint(hidden_from(state_of(match), seat))


@pytest.mark.parametrize("name", GAMES_OF)
def test_a_bots_choice_ignores_hidden_cards(name):
    assert not tells_twins_apart(lambda view: bot(name, seed=1).choose(view))


def test_the_hint_ignores_hidden_cards():
    assert not tells_twins_apart(lambda view: finish(advise(view)))


def judgements(played):
    """Without what followed, which is told from the record."""
    return {verdict.move: verdict[:5] for verdict in finish(review(played)).verdicts}


def verdicts_change_with_hidden_cards():
    verdicts = judgements(classic_after(18, seed=0).round)
    assert len(verdicts) >= 3
    for move, verdict in verdicts.items():
        twin = twin_of(classic_after(move - 1, seed=0), move)
        twin.play(verdict[2])
        if judgements(twin.round).get(move) != verdict:
            return True
    return False


def test_a_verdict_ignores_the_cards_hidden_at_that_moment():
    assert not verdicts_change_with_hidden_cards()


def ordered_by_the_next_card(view, state):
    """A leak that shows no card."""
    turn = state.stock[0].rank % len(view.hand) if state.stock else 0
    return {"hand": view.hand[turn:] + view.hand[:turn]}


def plant(monkeypatch, module, leak):
    def leaky(state, seat, wins):
        view = view_of(state, seat, wins)
        return view._replace(**leak(view, state))

    monkeypatch.setattr(f"{module}.view_of", leaky)


@pytest.mark.parametrize(
    "leak",
    [
        lambda view, state: {"hand_sizes": state.hands},
        lambda view, state: {"calls": state.calls},
        lambda view, state: {"history": (*view.history, *state.stock[-1:])},
        ordered_by_the_next_card,
    ],
    ids=["the hands", "a call's rank", "the stock's last card", "the hand's order"],
)
def test_a_leak_planted_in_the_view_is_caught(monkeypatch, leak):
    plant(monkeypatch, "ronda.match", leak)
    assert tells_twins_apart(whole_view)


def test_a_planted_leak_that_sways_a_bot_or_a_hint_is_caught(monkeypatch):
    plant(monkeypatch, "ronda.match", ordered_by_the_next_card)
    assert tells_twins_apart(lambda view: bot("greedy", seed=1).choose(view))
    assert tells_twins_apart(lambda view: finish(advise(view)))


def test_a_leak_planted_in_the_review_is_caught(monkeypatch):
    def with_a_hidden_card_on_the_table(view, state):
        ranks = {card.rank for card in view.table}
        return {"table": (*view.table, next(c for c in state.stock if c.rank not in ranks))}

    plant(monkeypatch, "ronda.coach.review", with_a_hidden_card_on_the_table)
    assert verdicts_change_with_hidden_cards()
