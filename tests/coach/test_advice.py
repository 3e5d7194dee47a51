from collections import Counter
from typing import get_args

import pytest

from coach_checks import Position, best_endings, holds, round_of, standing, worth
from ronda import Match, bot
from ronda.bots.expert import appraise
from ronda.coach.advice import advise, compare
from ronda.coach.facts import explain
from ronda.coach.reason import Kind
from ronda.coach.review import view_in_turn
from ronda.slices import finish
from setups import cards, classic, classic_after, play, state_of


def advice_for(match):
    return finish(advise(match.view(match.turn)))


def check_round(played, kinds):
    """The reason at each move, against each card that might be played."""
    for state in list(played.states())[:-1]:
        view, at = view_in_turn(state), Position(state)
        appraisal = finish(appraise(view))
        rivals = [card for card in view.hand if card.rank != appraisal.best.rank]
        for rival in rivals or [appraisal.best]:
            reason = compare(view, appraisal, appraisal.best, rival).reason
            assert holds(at, reason), (reason, state)
            kinds[reason.kind] += 1


def test_the_reasons_of_a_round_are_true_and_favour_their_card():
    kinds = Counter()
    check_round(classic_after(36, seed=2).round, kinds)
    assert len(kinds) > 5


@pytest.mark.slow
def test_so_are_those_of_a_thousand_choices_and_few_are_mere_estimates():
    kinds, seed = Counter(), 0
    while kinds.total() - kinds["same"] < 1000:
        match, player = Match("classic", seed=(seed := seed + 1)), bot("counter", seed)
        while match.turn is not None:
            match.play(player.choose(match.view(match.turn)))
        check_round((match if seed % 2 else classic_after(36, seed)).round, kinds)
    assert set(kinds) == set(get_args(Kind))
    assert kinds["estimate"] < 100


@pytest.mark.parametrize("plays", range(0, 36, 3))
def test_the_options_are_the_hand_as_the_expert_ranks_it(plays):
    match = classic_after(plays, seed=plays)
    view, at = match.view(match.turn), Position(state_of(match))
    (options, reason, exact), (best, losses) = advice_for(match), finish(appraise(view))
    assert exact == (plays >= 30)
    assert options[0].card == reason.card == best
    assert [option.loss for option in options] == sorted(losses.values())
    assert set(options) == {(at.play(card), losses[card]) for card in view.hand}
    rivals = [worth(o.play) for o in options if o.card.rank != best.rank]
    assert worth(at.play(reason.other)) >= max(rivals, default=0)


def test_the_hint_argues_against_the_other_capture_and_not_against_a_drop():
    played = round_of(
        "1-0-qFkLriKtmRnbgQGSDCdNBeIpjTsEhMHlocOAPfaJ-kiFrqLgQnGbSDNdBCepsIEjTMchoHlOJAaPf"
    )
    options, reason, _ = advice_for(Match.from_round(played.up_to(18)))
    assert tuple(option.card for option in options) == cards("6c 12d 11s")
    assert reason.other.id == "11s"


@pytest.mark.parametrize("seed", range(12))
def test_in_the_sixth_deal_losses_are_points_and_reasons_hold(seed):
    match = classic_after(30 + seed % 6, seed)
    state, advice = state_of(match), advice_for(match)
    margins = [standing(best_endings(state, o.card)[0], state.turn)[0] for o in advice.options]
    assert [option.loss for option in advice.options] == [max(margins) - m for m in margins]
    assert all(option.play == Position(state).play(option.card) for option in advice.options)
    assert holds(Position(state), advice.reason)


@pytest.mark.parametrize(
    ("hands", "table", "moves", "two", "told"),
    [
        ("1s 5s 2s/3s 4s 6s", "5h 6h 7h 10h", "", "5s 1s", ("takes", 5, 0, (5, 6, 7, 10))),
        ("1s 5s 2s/3s 4s 6s", "1h 3h 7h 10h", "", "1s 5s", ("takes", 2, 0, (1,))),
        ("1s 1h 4s/3s 4d 6s", "6h 7h 11h 12h", "1s 3s", "1h 4s", ("takes", 2, 0, (1,))),
        ("1s 1h 1d/3s 4s 6s", "5h 6h 7h 10h", "", "1s 1h", ("same", 0, 0, ())),
        ("4s 1s 12s/3d 2s 11s", "3h 5h 6h 7h", "", "12s 4s", ("opens", 5, 0, (4, 5, 6, 7))),
        ("3s 1s 12s/4d 2s 11s", "2h 4h 6h 12h", "", "1s 3s", ("opens", 4, 0, (2, 3, 4))),
        ("11s 12s 1s/4d 2s 3s", "11h 3h 5h 7h", "", "12s 11s", ("builds", 3, 2, (11, 12))),
        ("11s 12s 1s/4d 2s 3s", "11h 12h 5h 7h", "", "12s 11s", ("both", 4, 3, (12, 11))),
        ("1s 12s 6s/4d 2s 3s", "1h 11h 12h 5h", "", "12s 1s", ("first", 5, 0, (11, 12))),
        ("1s 12s 6s/4d 2s 3s", "1h 3h 4h 10h", "", "12s 1s", ("wait", 2, 4, (1,))),
        ("1s 1d 12s/4d 2s 3s", "1h 6h 7h 10h", "1s 4d", "1d 12s", ("fewer", 1, 3, (1, 12))),
    ],
)
def test_a_plain_position_gets_the_plain_reason(hands, table, moves, two, told):
    match = classic(*hands.split("/"), table=table)
    if moves:
        play(match, moves)
    reason = explain(match.view(match.turn), *cards(two), gap=0.5)
    assert (reason.kind, reason.figure, reason.other_figure, reason.ranks) == told
    assert holds(Position(state_of(match)), reason)


def test_a_card_played_without_a_call_shows_that_its_twin_is_not_held():
    match = classic("1s 2s 3s", "1d 12s 5s", table="1h 3h 7h 10h")
    play(match, "1s")
    reason = explain(match.view(1), *cards("1d 12s"), gap=0.5)
    assert (reason.kind, reason.shown.id) == ("uncalled", "1s")


def test_a_capture_that_a_third_card_beats_gives_way_to_another_fact():
    def kind(third):
        match = classic(f"1s 4s {third}", "3d 2s 11s", table="1h 5h 6h 12h")
        return explain(match.view(0), *cards("1s 4s"), gap=1).kind

    assert (kind("10s"), kind("5s")) == ("takes", "opens")


def test_a_drop_does_not_build_a_capture_that_was_there_already():
    view = classic("7h 4s 4d", "3d 2s 11s", table="1s 4c 10h 12h").view(0)
    assert explain(view, *cards("7h 4s"), gap=0.3).kind == "wait"


def test_a_fact_that_explains_little_of_the_gap_is_not_told():
    view = classic("1s 5s 2s", "3s 4s 6s", table="1h 3h 7h 10h").view(0)
    assert explain(view, *cards("1s 5s"), gap=20).kind == "estimate"
    assert explain(view, *cards("1s 5s"), gap=0.04).kind == "equal"
