"""Nothing that advises or plays may depend on a card that its seat has not seen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ronda import bot
from ronda.bots import GAMES_OF
from ronda.hint import hint
from ronda.review import review
from ronda.slices import finish
from setups import classic_after, seeds, with_other_hidden_cards


def twins(plays, seed):
    match = classic_after(plays, seed)
    return match, with_other_hidden_cards(match, match.turn, seed)


@pytest.mark.parametrize("name", GAMES_OF)
@given(st.integers(0, 35), seeds)
def test_a_bots_choice_ignores_hidden_cards(name, plays, seed):
    first, second = (bot(name, seed).choose(m.view(m.turn)) for m in twins(plays, seed))
    assert first == second


@given(st.integers(0, 35), seeds)
def test_the_hint_ignores_hidden_cards(plays, seed):
    first, second = (finish(hint(match.view(match.turn))) for match in twins(plays, seed))
    assert first == second


def test_a_verdict_ignores_the_cards_hidden_at_that_moment():
    checked = 0
    for seed in range(2):
        (played,) = classic_after(36, seed).rounds
        for verdict in finish(review(played)):
            _, twin = twins(verdict.move - 1, seed)
            twin.play(verdict.played)
            assert verdict in finish(review(twin.rounds[0]))
            checked += 1
    assert checked >= 6
