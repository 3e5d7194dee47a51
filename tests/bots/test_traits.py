from itertools import combinations, permutations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda.bots.compact import Turn
from ronda.bots.traits import Appraiser, plays_of

UNSEEN = (3, 4, 2, 3, 4, 3, 2, 4, 3, 4)
tables = st.integers(0, 1023)
shuffled_ranks = st.permutations(range(10))


def margin(turn, *ranks):
    """Of these plays in turn, for whoever makes the first."""
    return turn.gain(ranks[0]) - margin(turn.after(ranks[0]), *ranks[1:]) if ranks else 0


def position(table, ranks):
    """The turn after these plays, and the cards not yet played."""
    turn, pool = Turn(table), [rank for rank, count in enumerate(UNSEEN) for _ in range(count)]
    for rank in ranks:
        turn = turn.after(rank)
        pool.remove(rank)
    return turn, pool


def rest(pool, *hand):
    pool = pool.copy()
    for rank in hand:
        pool.remove(rank)
    return pool


def traits(appraiser, rank, kept):
    at_once = appraiser.at_once((rank, 1))
    (later,) = appraiser.later([((rank, 1), (kept, 1))]).values()
    return at_once, later


@given(tables, shuffled_ranks, st.sampled_from([2, 3]))
def test_the_followers_last_choice_is_reckoned_exactly(table, ranks, place):
    turn, pool = position(table, ranks[:3])
    rank, kept = ranks[place], ranks[4]
    public = [*pool, *turn.played]
    appraiser = Appraiser(turn, UNSEEN, [public.count(r) / len(public) for r in range(10)])
    (takes, gain, risk, *pair), (net, stake, threat) = traits(appraiser, rank, kept)
    after = turn.after(rank)
    assert (takes, gain, pair) == (table_has(turn, rank), turn.gain(rank), [0, 0])
    assert risk == pytest.approx(fmean(map(after.gain, rest(pool, rank))))
    others = rest(pool, rank, kept)
    assert net == pytest.approx(-fmean(margin(after, reply, kept) for reply in others))
    este = 0 if table_has(after, kept) else others.count(kept) / len(public)
    assert (threat, stake) == pytest.approx((este, este * after.after(kept).gain(kept)))


def table_has(turn, rank):
    return turn.table >> rank & 1


def test_a_hand_of_several_cards_is_expected_to_make_an_este_or_else_its_best_capture():
    holding = [0.2, 0, 0, 0.5, 0.1, 0, 0, 0.3, 0, 0.3]
    appraiser = Appraiser(Turn(0b0000011000), (2,) * 10, holding)
    (_, _, risk, *_), (net, *_) = traits(appraiser, 0, 5)
    este, run, single = 0.1, 0.9 * 0.5, 0.9 * 0.5 * 0.1
    assert risk == pytest.approx(este * 2 + run * 1.5 + single * 1)
    assert net == pytest.approx(-risk)

    # It drops one of its other ranks, in proportion, and one copy of rank 7 is in our hand.
    drop = (1 - este - run - single) / 4
    _, (net, *_) = traits(appraiser, 0, 7)
    assert net == pytest.approx((2 * drop - risk) / (1 - drop))


def test_a_pair_is_a_trait_and_leaves_fewer_copies_to_fear():
    appraiser = Appraiser(Turn(0b1000000010), (4,) * 10, [0.4, 0.4, 0, 0, 0, 0.5, 0, 0, 0, 0])
    assert appraiser.at_once((0, 2)) == pytest.approx((0, 0, 0.2 * 2.5 + 0.8 * 0.4, 1, 0))
    assert appraiser.at_once((1, 2)) == pytest.approx((1, 1, 0, 0, 1))


@settings(max_examples=15)
@given(tables, shuffled_ranks)
def test_the_leaders_second_card_is_worked_out_to_the_deals_end(table, ranks):
    turn, pool = position(table, ranks[:2])
    rank, kept = ranks[1], ranks[2]
    public = [*pool, *turn.played]
    appraiser, after = Appraiser(turn, UNSEEN, [0] * 10), turn.after(rank)
    hands = {(a, b): public.count(a) * public.count(b) for a, b in combinations(range(10), 2)}
    held = [hand for hand in combinations(rest(pool, rank, kept), 2) if hand[0] != hand[1]]

    worst = fmean(min(-margin(after, a, kept, b) for a, b in permutations(h)) for h in held)
    assert appraiser.solved(rank, kept, hands) == pytest.approx(worst)

    lower_first = {a: {(b,): hands[a, b] for b in range(a + 1, 10)} for a in range(9)}
    expected = fmean(-margin(after, a, kept, b) for a, b in held)
    assert appraiser.played_out(rank, kept, lower_first) == pytest.approx(expected)


def test_a_hand_that_the_cards_seen_rule_out_has_empty_traits():
    """Reading a hand from public facts also tries those that the reader itself has ruled out."""
    turn, _ = position(0b1000000000, (0, 1, 2))
    appraiser = Appraiser(turn, (1, 1, 1, 1, 0, 0, 0, 0, 0, 0), [0, 0.5, 0, 0.5] + [0] * 6)
    assert traits(appraiser, 3, 1) == ((0, 0, 0, 0, 0), (0, 0, 0))
    assert appraiser.solved(3, 1, {(1, 3): 1}) == appraiser.played_out(3, 1, {1: {(3,): 1}}) == 0


def test_a_hand_has_one_play_for_each_rank():
    pair, single = (1, 2), (4, 1)
    assert plays_of((1, 1, 4)) == (
        (1, (1, 4), pair, (pair, pair), (pair, single)),
        (4, (1, 1), single, (single, pair), None),
    )
