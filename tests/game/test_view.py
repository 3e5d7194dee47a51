import pytest
from hypothesis import given
from hypothesis import strategies as st

from ronda import Card, Match, bot
from ronda.cards import DECK
from setups import GAMES, cards, classic, play_randomly, quick, seeds, state_of


def test_takes_gives_the_run_for_a_card_or_its_notation():
    view = classic("6s 2s 3s", "4s 5s 11s", table="10h 1h 7h 6h").view(0)
    assert view.takes("6S") == view.takes(Card(6, "s")) == cards("6h 7h 10h")
    assert view.takes("2s") == ()
    assert view.takes("7c") == cards("7h 10h")


def test_takes_follows_the_rules_of_quick():
    view = quick("5s 1s 2s", "3s 4s 7s", table="5h 6d 5d 12c").view(0)
    assert view.takes("5s") == cards("5h 5d")


@pytest.mark.parametrize("value", [None, 7, "8s", ["7s"]])
def test_takes_refuses_what_is_not_a_card(value):
    with pytest.raises(ValueError, match="is not a card"):
        Match().view(0).takes(value)


@pytest.mark.parametrize(("rules", "players"), GAMES)
@given(seeds, st.integers(0, 80))
def test_unseen_is_the_other_hands_and_the_stock(rules, players, seed, plays):
    match = play_randomly(Match(rules, players, seed), seed, plays)
    state = state_of(match)
    for seat in range(players):
        hidden = set(state.stock).union(*state.hands) - set(state.hands[seat])
        assert match.view(seat).unseen == tuple(card for card in DECK if card in hidden)


@pytest.mark.parametrize("value", [None, Match(), {"hand": []}, "7s"])
def test_a_bot_says_what_to_pass_instead_of_a_view(value):
    with pytest.raises(ValueError, match=r"pass a View, such as match\.view"):
        bot("greedy").choose(value)


def test_calls_end_with_the_round():
    for seed in range(8):
        assert play_randomly(Match("classic", seed=seed)).view(0).calls == (None, None)
