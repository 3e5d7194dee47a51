import pytest
from hypothesis import given
from hypothesis import strategies as st

from ronda.bots.counting import Deal
from ronda.bots.traits import Reckoning, Traits


def traits(table, hand, ranks=(), unseen=(4,) * 10, calls=(None, None)):
    deal = Deal(table, unseen, calls, ranks)
    options = Reckoning(deal, deal.turn(ranks)).options(hand)
    return {rank: Traits(*found) for rank, found in options.items()}


def holds(own):
    """With no call and no card seen, a hand holds 3 of the 10 ranks. Ours leave it fewer."""
    return 0.3 * (4 - own) / 4


def test_a_capture_risks_the_best_reply_that_the_other_player_holds():
    # Rank 0 takes its match. Then rank 3 takes the run and a Mesa, or else rank 4 takes a card.
    found = traits(0b0000011001, (0, 7, 9))[0]
    risk = holds(0) * 2.5 + (1 - holds(0)) * holds(0) * 1
    assert found[:5] == pytest.approx((1, 1, risk, 0, 0))


def test_a_drop_risks_an_este_and_a_pair_leaves_fewer_copies_to_fear():
    assert traits(0, (2, 5, 7))[2][:5] == pytest.approx((0, 0, holds(1) * 3, 0, 0))
    assert traits(0, (2, 2, 7))[2][:5] == pytest.approx((0, 0, holds(2) * 3, 1, 0))
    assert traits(0b100, (2, 2, 7))[2][:5] == pytest.approx((1, 2, 0, 0, 1))


def test_an_este_counts_in_the_gain():
    assert traits(0b1000000000, (2, 5, 7), ranks=(2,))[2].gain == 2


def test_a_kept_card_may_capture_later_or_be_dropped_into_an_este():
    # After rank 2 is dropped, rank 1 takes a run of two. Rank 7 would be dropped below rank 8.
    found = traits(0b0100000010, (1, 2, 7))[2]
    assert found.follow_up == pytest.approx(1.5 * (1 - holds(1)))
    assert found.este_stake == pytest.approx(holds(1) * (1 + 1.5) / 2)


def test_a_player_who_called_nothing_holds_no_second_card_of_a_rank_that_it_played():
    def risk_of_dropping_its_rank(call):
        found = traits(0b1, (0, 5, 7), ranks=(0,), unseen=(3,) + (4,) * 9, calls=(call, None))
        return found[0].risk

    assert risk_of_dropping_its_rank(None) == 0
    assert risk_of_dropping_its_rank("ronda") > 0.5


@given(st.integers(0, 1023), st.integers(0, 9))
def test_a_tringla_that_has_been_shown_is_the_only_reply_to_fear(table, kept):
    deal = Deal(table, (4,) * 10, ("tringla", None), ((kept + 1) % 10,))
    shown, turn = deal.ranks[0], deal.turn(deal.ranks)
    hand = tuple(sorted([kept, (kept + 2) % 10, (kept + 3) % 10]))
    risks = [Traits(*found).risk for found in Reckoning(deal, turn).options(hand).values()]
    assert risks == pytest.approx([turn.after(rank).gain(shown) for rank in hand])
