from itertools import combinations
from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st

from ronda import Match, bot
from ronda.arena import play_round
from ronda.hint import Hint, hint
from ronda.review import review
from ronda.slices import finish
from setups import cards, classic, classic_after, play, seeds, state_of


def hint_for(match):
    return finish(hint(match.view(match.turn)))


@given(st.integers(0, 35), seeds)
def test_the_hint_is_the_experts_card(plays, seed):
    match = classic_after(plays, seed)
    assert hint_for(match).card == bot("expert").choose(match.view(match.turn))


def test_the_hint_names_a_run_and_a_mesa():
    (five,) = cards("5s")
    assert hint_for(classic("1s 5s 2s", "3s 4s 6s", table="5h 6h 7h 12h")) == Hint(five, "run", 4)
    assert hint_for(classic("1s 5s 2s", "3s 4s 6s", table="5h 6h 7h 10h")) == Hint(five, "mesa", 5)


def test_the_hint_names_an_este():
    match = classic("5s 1s 2s", "3s 5d 4s", table="6h 7h 11h 12h")
    play(match, "5s")
    assert hint_for(match) == Hint(*cards("5d"), "este", 4)


def test_the_hint_for_a_drop_gives_the_chance_of_an_este():
    match = classic("1s 1h 6s", "2s 3s 4s", table="5h 7h 10h 11h")
    state = state_of(match)
    dealt = ({card.rank for card in hand} for hand in combinations(state.stock + state.hands[1], 3))
    risk = fmean(1 in ranks for ranks in dealt if len(ranks) == 3)
    assert hint_for(match) == Hint(*cards("1s"), "drop", round(100 * risk))


def test_the_review_marks_a_missed_mesa():
    match = classic("1s 5s 2s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s")
    (verdict,) = finish(review(match.rounds[0]))
    assert verdict[:4] == (1, 0, *cards("1s 5s"))
    assert verdict.loss > 1


@settings(max_examples=5)
@given(seeds)
def test_forced_plays_and_equal_choices_are_never_marked(seed):
    (played,) = classic_after(36, seed).rounds
    states = list(played.states())
    verdicts = finish(review(played))
    assert verdicts
    for move, seat, card, better, loss in verdicts:
        assert {card, better} <= set(states[move - 1].hands[seat])
        assert card.rank != better.rank
        assert loss > 0


@settings(max_examples=5)
@given(seeds)
def test_the_experts_own_play_is_never_marked(seed):
    match = Match("classic", seed=seed)
    play_round(match, [bot("expert")] * 2)
    assert finish(review(match.rounds[0])) == []
