"""The search against a plain expectimax, with an opponent whose chances are easy to write down."""

from collections import Counter, defaultdict
from itertools import combinations
from math import exp
from statistics import fmean
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import bot
from ronda.bots.compact import hand_of, outcomes, without
from ronda.bots.counting import deals_of
from ronda.bots.expert import appraise
from ronda.bots.fitted import LAST_TABLE_WEIGHT, STYLES, TABLE_WEIGHT
from ronda.bots.habits import WHIM
from ronda.bots.outlook import first_capture
from ronda.bots.search import UNLIKELY, search_from
from ronda.slices import finish
from setups import classic, classic_after, play, seeds

GREED = 1.5
KEEN = {"keen": [(0, GREED, 0, 0, 0, 0, 0)] * 4}


def chances(turn, hand, unlikely=0):
    appeals = {rank: exp(GREED * turn.gain(rank)) for rank in hand}
    total = sum(appeals.values())
    found = {rank: WHIM / len(appeals) + (1 - WHIM) * a / total for rank, a in appeals.items()}
    likely = {rank: chance for rank, chance in found.items() if chance >= unlikely}
    return {rank: chance / sum(likely.values()) for rank, chance in likely.items()}


def best_capture(table, stock):
    return fmean(max(outcomes(table)[r].gain for r in hand) for hand in combinations(stock, 3))


def possible_worlds(view):
    """The weight of each hand and stock, given the call and the opponent's plays."""
    deal = deals_of(view)[-1]
    numbers = range(len(deal.ranks) - 1, -1, -2)
    pool = tuple(sorted([*hand_of(view.unseen), *(deal.ranks[n] for n in numbers)]))
    ranks_called = {None: 3, "ronda": 2, "tringla": 1}[view.calls[1 - view.seat]]
    worlds = {}
    for hand, weight in Counter(combinations(pool, 3)).items():
        stock = tuple((Counter(pool) - Counter(hand)).elements())
        weight *= len(set(hand)) == ranks_called
        for number in reversed(numbers):
            rank = deal.ranks[number]
            weight *= rank in hand and chances(deal.turn(deal.ranks[:number]), hand)[rank]
            hand = (weight and without(hand, rank)) or ()
        if weight:
            worlds[hand, stock] = weight
    total = sum(worlds.values())
    return {world: weight / total for world, weight in worlds.items()}


def answers(turn, worlds):
    found = defaultdict(dict)
    for (hand, stock), weight in worlds.items():
        for reply, chance in chances(turn, hand, UNLIKELY).items():
            found[reply][without(hand, reply), stock] = weight * chance
    return found


def expectimax(turn, hand, rank, worlds, outlook):
    """The weighted value of playing `rank`."""

    def last_table(table, worlds):
        return outlook * sum(w * best_capture(table, stock) for (_, stock), w in worlds.items())

    after, hand = turn.after(rank), without(hand, rank)
    value = turn.gain(rank) * sum(worlds.values())
    replies = answers(after, worlds)
    for reply, then in replies.items():
        following = after.after(reply)
        plans = [expectimax(following, hand, mine, then, outlook) for mine in set(hand)]
        best = max(plans) if hand else last_table(following.table, then)
        value += best - after.gain(reply) * sum(then.values())
    return value if replies else value + last_table(after.table, worlds)


@pytest.mark.parametrize("plays", [20, 21, 24, 25, 26, 27, 28, 29])
@settings(max_examples=6)
@given(seeds)
@patch.dict(STYLES, KEEN, clear=True)
def test_the_search_finds_the_best_plan_that_uses_no_hidden_card(plays, seed):
    match = classic_after(plays, seed)
    view = match.view(match.turn)
    deal, worlds = deals_of(view)[-1], possible_worlds(view)
    turn, search = deal.turn(deal.ranks), finish(search_from(view))
    # The next deal's leader has the first chance at the table.
    outlook = LAST_TABLE_WEIGHT if view.deal == 5 else TABLE_WEIGHT
    outlook *= 1 if view.seat == view.leader else -1
    worths = finish(search.worths())
    assert set(worths) == set(hand_of(view.hand))
    for rank, worth in worths.items():
        assert worth == pytest.approx(expectimax(turn, hand_of(view.hand), rank, worlds, outlook))


@given(st.integers(0, 1023), st.lists(st.integers(0, 3), min_size=10, max_size=10))
def test_the_first_capture_is_the_mean_over_every_hand_of_the_stock(table, copies):
    copies[0] = 3
    stock = [rank for rank, count in enumerate(copies) for _ in range(count)]
    found = first_capture(table, copies)
    assert found == pytest.approx(best_capture(table, stock))


def test_a_rich_table_at_the_deals_end_is_good_for_the_leader_and_bad_for_the_follower():
    def left_by_last_card(view):
        (worth,) = finish(finish(search_from(view)).worths()).values()
        return worth

    match = classic("1s 2s 3s", "4s 11s 12s", table="5h 6h 7h 10h")
    play(match, "1s 11s 2s 12s")
    assert left_by_last_card(match.view(0)) > 1
    play(match, "3s")
    assert left_by_last_card(match.view(1)) < -1


def test_of_equal_cards_the_expert_plays_the_first_dealt():
    for hand in ("5s 5d 1s", "5d 5s 1s"):
        view = classic(hand, "2s 3s 4s", table="5h 6h 7h 10h").view(0)
        assert bot("expert").choose(view) == view.hand[0]


def test_the_longest_search_can_be_paused_often():
    view = classic("1s 2s 3s", "4s 11s 12s", table="5h 6h 7h 10h").view(0)
    assert sum(1 for _ in appraise(view)) > 100
