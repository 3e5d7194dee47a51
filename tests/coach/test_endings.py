import random

import pytest

from coach_checks import best_endings, standing
from ronda.coach.endings import find_ending
from ronda.slices import finish


def found(seed, tricky):
    return finish(find_ending(random.Random(seed), tricky))


@pytest.mark.parametrize("tricky", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_an_ending_is_a_real_round_with_one_clearly_best_rank(seed, tricky):
    played = found(seed, tricky)
    played.check_deck()
    *_, state = played.states()
    hand = state.hands[0]
    assert (state.deal, state.turn, len(hand)) == (6, 0, 3)

    margins = {card: standing(best_endings(state, card)[0], 0)[0] for card in hand}
    best = max(hand, key=margins.get)
    assert min(margins[best] - margins[card] for card in hand if card.rank != best.rank) >= 2
    taken = {card: len(state.rules.capture(state.table, card)) for card in hand}
    assert not tricky or taken[best] < max(taken.values())


def test_endings_follow_the_seed_and_have_either_leader():
    endings = [found(seed, tricky=False) for seed in range(10)]
    assert found(0, tricky=False) == endings[0]
    assert len(set(endings)) == 10
    assert {played.leader for played in endings} == {0, 1}
