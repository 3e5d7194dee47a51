from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import bot
from ronda.bots.compact import Turn, rank_of, table_of
from ronda.bots.counting import counted_hands
from setups import classic, classic_after, play, quick, seeds


def choices(name, match):
    return {str(bot(name, seed).choose(match.view(match.turn))) for seed in range(20)}


def test_first_match_plays_the_first_card_that_matches_and_not_the_best():
    match = quick("1s 5s 7s", "2s 3s 4s", table="7h 7d 7c 5h")
    assert choices("first-match", match) == {"5s"}


def test_with_no_capture_first_match_and_greedy_play_any_card():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h")
    assert choices("first-match", match) == choices("greedy", match) == {"1s", "2s", "3s"}


def test_greedy_takes_the_most_cards():
    assert choices("greedy", classic("1s 7s 6s", "2s 3s 4s", table="1h 6h 7h 12h")) == {"6s"}


def test_greedy_counts_two_more_cards_for_an_este():
    match = classic("1s 2s 3s", "6s 1h 4s", table="6h 7h 11h 12h")
    play(match, "1s")
    assert choices("greedy", match) == {"1h"}


def test_counter_drops_the_card_least_likely_to_be_matched():
    assert choices("counter", classic("1s 3s 3h", "2s 4s 6s", table="5h 7h 11h 12h")) == {
        "3s",
        "3h",
    }


def test_counter_does_not_join_two_runs_for_the_opponent():
    match = classic("6s 1s 2s", "3s 3h 11s", table="4h 5h 7h 10h")
    assert "6s" not in choices("counter", match)


@settings(max_examples=25)
@given(st.integers(18, 34), seeds)
def test_counter_plays_for_its_gain_less_the_mean_best_reply(plays, seed):
    match = classic_after(plays, seed)
    view = match.view(match.turn)
    turn, hands = Turn(table_of(view.table), rank_of(view.dropped)), counted_hands(view)

    def worth(card):
        after = turn.after(rank_of(card))
        replies = [max(map(after.gain, hand), default=0) for hand in hands]
        return turn.gain(rank_of(card)) - fmean(replies, list(hands.values()))

    best = max(map(worth, view.hand))
    assert choices("counter", match) == {c.id for c in view.hand if worth(c) > best - 1e-9}
