from math import exp
from operator import mul
from unittest.mock import patch

import pytest

from ronda import Match, bot
from ronda.arena import play_round
from ronda.bots.counting import Deal, deals_of
from ronda.bots.fitted import STYLES
from ronda.bots.habits import WHIM, chances, likely_styles, split_by_play
from ronda.bots.traits import Traits
from ronda.slices import finish

KEEN_OR_IDLE = {"keen": [Traits(0, 2, 0, 0, 0, 0, 0)] * 4, "idle": [Traits(*[0] * 7)] * 4}
# The leader's only choices: it drops rank 3 though rank 0 would capture, and then captures.
SLOW_DEAL = Deal(0b10000001, (3,) * 10, (None, "tringla"), (3, 9, 0, 9, 5, 9))


@pytest.mark.parametrize("number", range(4))
@pytest.mark.parametrize("name", STYLES)
def test_a_styles_chances_are_a_softmax_of_its_weighted_traits(name, number):
    options = {2: (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7), 5: (0.3, 0.1, 0.2, 0.7, 0.1, 0.4, 0.5)}
    weights = Traits(*STYLES[name][number])
    first, second = (exp(sum(map(mul, weights, traits))) for traits in options.values())
    chance = WHIM / 2 + (1 - WHIM) * first / (first + second)
    assert chances(options, number, {name: 1}) == pytest.approx({2: chance, 5: 1 - chance})


@patch.dict(STYLES, KEEN_OR_IDLE, clear=True)
def test_a_split_mixes_the_styles_and_leaves_out_unlikely_plays():
    deal = Deal(0b10000001, (3,) * 10, (None, None), ())
    given = {(0, 3, 5): 2.0}, deal, deal.turn(()), {"keen": 0.75, "idle": 0.25}
    drop = WHIM / 3 + (1 - WHIM) * (0.75 / (exp(2) + 2) + 0.25 / 3)
    assert finish(split_by_play(*given)) == {
        0: {(3, 5): pytest.approx(2 - 4 * drop)},
        3: {(0, 5): pytest.approx(2 * drop)},
        5: {(0, 3): pytest.approx(2 * drop)},
    }
    assert finish(split_by_play(*given, unlikely=drop + 0.01)) == {0: {(3, 5): pytest.approx(2)}}


@patch.dict(STYLES, KEEN_OR_IDLE, clear=True)
def test_a_players_own_choices_weigh_its_styles_by_bayes_rule():
    keen = (WHIM / 3 + (1 - WHIM) / (exp(2) + 2)) * (WHIM / 2 + (1 - WHIM) / (exp(-2) + 1))
    belief = keen / (keen + 1 / 6)
    leader, follower = (finish(likely_styles([SLOW_DEAL], place)) for place in (0, 1))
    assert leader == pytest.approx({"keen": belief, "idle": 1 - belief})
    assert follower == {"keen": 0.5, "idle": 0.5}


@patch.dict(STYLES, KEEN_OR_IDLE, clear=True)
def test_a_negligible_style_is_left_out():
    assert finish(likely_styles([SLOW_DEAL] * 6, 0)) == {"idle": 1}


@pytest.mark.parametrize(("name", "style"), [("greedy", "grabbing"), ("counter", "wary")])
def test_the_expert_comes_to_know_a_simple_bot(name, style):
    beliefs = []
    for seed in range(6):
        match = Match("classic", seed=seed)
        play_round(match, [bot(name, seed)] * 2)
        beliefs.append(finish(likely_styles(deals_of(match.view(0))[:-1], seed % 2))[style])
    assert sum(beliefs) / 6 > 0.6
