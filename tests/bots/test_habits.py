from math import exp
from operator import mul

import pytest
from hypothesis import assume, given, settings

from ronda import Match, bot
from ronda.arena import play_round
from ronda.bots.counting import (
    Deal,
    after_playing,
    deals_of,
    dealt_hands,
    holding_chances,
)
from ronda.bots.habits import FORESEEN_SECOND, UNLIKELY, WHIM, Habits
from ronda.bots.learning import NEGLIGIBLE, learnt
from ronda.bots.model import Model, Style, shipped
from ronda.bots.traits import Appraiser, plays_of
from ronda.slices import finish
from setups import classic_after, seeds

ROWS = range(FORESEEN_SECOND + 1)
AT_ONCE = tuple((0.3, 1 + row / 4, -0.7, 0.4, -0.2) for row in ROWS)
LATER = tuple((0.9 + row / 4, -0.6, 0.5) for row in ROWS)
KEEN = Style("keen", 1, "counting", ((0, 2, 0, 0, 0),) * len(ROWS), ())
IDLE = Style("idle", 1, "counting", ((0, 0, 0, 0, 0),) * len(ROWS), ())


def others_hands(deal, ranks, reads):
    """Of whoever made the last of these plays. The first `reads` are read as a keen player's."""
    hands = dealt_hands(deal.unseen, deal.calls[(len(ranks) + 1) % 2])
    for number in range((len(ranks) + 1) % 2, len(ranks), 2):
        if number < reads:
            turn = deal.turn(ranks[:number])
            hands = finish(Habits(deal, ()).split(hands, turn, [KEEN]))[ranks[number]]
        else:
            hands = after_playing(hands, [ranks[number]])
    return hands


def softmax_of_traits(deal, number, hand, sight, row, reads):
    turn = deal.turn(deal.ranks[:number])
    others = others_hands(deal, turn.ranks, reads if sight == "reading" else 0)
    appraiser, appeals = Appraiser(turn, deal.unseen, holding_chances(others)), []
    for rank, left, held, *_ in plays_of(hand):
        logit = sum(map(mul, AT_ONCE[row], appraiser.at_once(held)))
        for kept in set(left):
            ((net, *stakes),) = appraiser.later([(held, (kept, hand.count(kept)))]).values()
            if row == 2 and sight == "solving":
                net = appraiser.solved(rank, kept, others)
            if row == 2 and sight == "reading":
                answers = Habits(deal, ()).split(others, turn.after(rank), [KEEN], UNLIKELY)
                net = appraiser.played_out(rank, kept, finish(answers))
            logit += sum(map(mul, LATER[row], (net, *stakes)))
        appeals.append(exp(logit))
    return [appeal / sum(appeals) for appeal in appeals]


@pytest.mark.parametrize("sight", ["counting", "solving", "reading"])
@pytest.mark.parametrize(
    ("number", "made", "row"),
    [
        (0, 6, 0),
        (1, 6, 1),
        (2, 6, 2),
        (3, 6, 3),
        (2, 2, 2),
        (2, 1, 4),
        (3, 2, 3),
        (3, 1, 3),
        (3, 0, 3),
    ],
)
@settings(max_examples=5)
@given(seed=seeds)
def test_a_styles_chances_are_a_softmax_of_what_its_sight_shows(sight, number, made, row, seed):
    deal = deals_of(classic_after(12, seed).view(0))[1]
    hand, turn = tuple(sorted(deal.ranks[number::2])), deal.turn(deal.ranks[:number])
    assume(len(set(hand)) > 1)
    habits = Habits(deal._replace(ranks=deal.ranks[:made]), (KEEN,))
    styles = KEEN, Style("tested", 1, sight, AT_ONCE, LATER), Style("", 1, "counting", AT_ONCE, ())
    keen, found, blind = finish(habits.chances([hand], turn, styles))
    assert found == pytest.approx(softmax_of_traits(deal, number, hand, sight, row, made + 1))
    # No style is changed by the company that it is in.
    assert [keen, blind] == finish(habits.chances([hand], turn, styles[::2]))


def test_a_split_mixes_the_styles_and_leaves_out_unlikely_plays():
    deal = Deal(0b10000001, (3,) * 10, (None, None), ())
    styles = KEEN._replace(chance=0.75), IDLE._replace(chance=0.25)
    hands = {(0, 3, 5): 2.0}
    drop = WHIM / 3 + (1 - WHIM) * (0.75 / (exp(2) + 2) + 0.25 / 3)
    assert finish(Habits(deal, ()).split(hands, deal.turn(()), styles)) == {
        0: {(3, 5): pytest.approx(2 - 4 * drop)},
        3: {(0, 5): pytest.approx(2 * drop)},
        5: {(0, 3): pytest.approx(2 * drop)},
    }
    pruned = Habits(deal, ()).split(hands, deal.turn(()), styles, unlikely=drop + 0.01)
    assert finish(pruned) == {0: {(3, 5): pytest.approx(2)}}


def test_each_players_choices_update_its_own_styles_by_bayes_rule():
    # The leader's only choices: it drops rank 3 though rank 0 would capture, and then captures.
    deal = Deal(0b10000001, (3,) * 10, (None, "tringla"), (3, 9, 0, 9, 5, 9))
    prior = KEEN._replace(chance=0.6), IDLE._replace(chance=0.4)
    model = Model(prior, prior, ())
    keen = (WHIM / 3 + (1 - WHIM) / (exp(2) + 2)) * (WHIM / 2 + (1 - WHIM) / (exp(-2) + 1))
    belief = 0.6 * keen / (0.6 * keen + 0.4 / 6)
    as_leader, as_follower = (finish(learnt(model, [deal], place)) for place in (0, 1))
    for styles in (as_leader.supposed, as_follower.styles):
        assert [style.chance for style in styles] == pytest.approx([belief, 1 - belief])
    assert as_leader.styles == as_follower.supposed == prior


def test_a_negligible_style_is_left_out():
    styles = KEEN._replace(chance=NEGLIGIBLE / 2), IDLE._replace(chance=1 - NEGLIGIBLE / 2)
    assert finish(learnt(Model(styles, styles, ()), [], 0)) == ((IDLE,), (IDLE,), ())


@pytest.mark.parametrize(("name", "style"), [("greedy", "grabbing"), ("counter", "wary")])
def test_the_expert_comes_to_know_a_simple_bot(name, style):
    beliefs = []
    for seed in range(6):
        match = Match("classic", seed=seed)
        play_round(match, [bot(name, seed)] * 2)
        styles = finish(learnt(shipped(), deals_of(match.view(0))[:-1], seed % 2)).styles
        beliefs += [each.chance for each in styles if each.name == style]
    assert sum(beliefs) / 6 > 0.6


def test_the_shipped_model_is_whole_and_survives_being_written():
    model = shipped()
    assert Model.from_json(model.to_json()) == model
    for styles in (model.styles, model.supposed):
        assert sum(style.chance for style in styles) == pytest.approx(1)
    assert {style.sight for style in model.supposed} == {"counting"}
