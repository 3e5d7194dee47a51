from collections import Counter
from typing import get_args

import pytest

from coach_checks import (
    AVOIDABLE_TRAP,
    GREED_AT_19,
    LOST_ON_CARDS,
    TRINGLA_AT_19,
    Position,
    best_endings,
    flaw_holds,
    holds,
    points_to,
    standing,
)
from ronda import Match
from ronda.bots.expert import appraise
from ronda.coach.advice import advise, in_halves
from ronda.coach.facts import Comparison
from ronda.coach.foresight import Prospects
from ronda.coach.reason import TOPICS, FlawKind, Kind, topic_of
from ronda.coach.review import view_in_turn
from ronda.coach.telling import to_the_point
from ronda.slices import finish
from setups import cards, classic, classic_after, play, state_of


def advice_for(match):
    return finish(advise(match.view(match.turn)))


def check_position(state):
    """Every reason is true, and none leaves a wrong card looking best. Gives their kinds."""
    at, advice = Position(state), finish(advise(view_in_turn(state)))
    wrong = [card for card in at.hand if not advice.is_right(card)]
    assert [advice.against(card).other for card in wrong] == wrong
    reasons = [advice.reason, *map(advice.against, wrong)]
    for reason in reasons:
        assert reason.card == advice.best
        assert holds(at, reason), (reason, state)
        for third in wrong:
            answered = reason.third and reason.third.other.rank == third.rank
            assert answered or not points_to(at, reason, third), (reason, state)
    flaws = [advice.flaw(card) for card in wrong]
    assert [flaw.play.card for flaw in flaws] == wrong
    assert [flaw for flaw in flaws if not flaw_holds(at, flaw)] == []
    return [told.kind for told in (*reasons, *flaws)]


def kinds_in(seeds):
    states = (state for seed in seeds for state in classic_after(36, seed).round.states())
    return Counter(kind for s in states if s.turn is not None for kind in check_position(s))


def test_the_reasons_of_a_round_are_true_and_favour_their_card():
    assert len(kinds_in([2])) > 5


@pytest.mark.slow
def test_so_are_those_of_many_rounds_and_few_are_mere_estimates():
    kinds = kinds_in(range(60))
    assert set(kinds) == {*get_args(Kind), *get_args(FlawKind)}
    assert kinds["estimate"] < 0.15 * sum(kinds[kind] for kind in get_args(Kind) if kind != "same")


def test_a_trap_that_the_opponent_can_avoid_names_the_reply_that_it_needs():
    match = Match.from_round(AVOIDABLE_TRAP.up_to(30))
    at, reason = Position(state_of(match)), advice_for(match).against(*cards("3h"))
    assert (reason.kind, reason.card, reason.theirs) == ("trap", *cards("10d"), cards("5c"))
    assert holds(at, reason)
    assert not holds(at, reason._replace(given=()))


@pytest.mark.parametrize("plays", range(0, 36, 3))
def test_the_options_are_the_hand_as_the_expert_ranks_it(plays):
    match = classic_after(plays, seed=plays)
    view, at = match.view(match.turn), Position(state_of(match))
    advice, (best, losses) = advice_for(match), finish(appraise(view))
    assert (advice.best, advice.exact) == (best, plays >= 30)
    assert [option.loss for option in advice.options] == sorted(losses.values())
    told = {(option.play, option.loss) for option in advice.options}
    assert told == {(at.play(card), losses[card]) for card in view.hand}


def test_taking_more_is_no_reason_when_a_wrong_card_takes_more_still():
    advice = advice_for(Match.from_round(GREED_AT_19.up_to(18)))
    for reason in (advice.reason, *map(advice.against, cards("4h 3d"))):
        assert (reason.kind, reason.card, reason.shown) == ("both", *cards("5h 4h"))
        assert (reason.figure, reason.other_figure, reason.third) == (4, 3, None)


def test_cards_that_a_tringla_rules_out_are_no_threat():
    reason = advice_for(Match.from_round(TRINGLA_AT_19.up_to(18))).against(*cards("2s"))
    assert (reason.kind, reason.card.rank, reason.figure) == ("called", 12, 3)


def test_two_cards_that_fail_differently_are_both_answered():
    reason = advice_for(Match.from_round(TRINGLA_AT_19.up_to(18))).reason
    assert (reason.other, reason.third.other) == cards("2s 11s")


def test_a_card_that_loses_only_the_tie_break_is_not_right():
    advice = advice_for(Match.from_round(LOST_ON_CARDS.up_to(30)))
    (card,) = cards("5s")
    assert (advice.option(card).loss, advice.is_right(card)) == (0, False)


@pytest.mark.parametrize("seed", range(12))
def test_in_the_sixth_deal_losses_are_points_and_reasons_hold(seed):
    match = classic_after(30 + seed % 6, seed)
    state, advice = state_of(match), advice_for(match)
    margins = [standing(best_endings(state, o.card)[0], state.turn)[0] for o in advice.options]
    assert [option.loss for option in advice.options] == [max(margins) - m for m in margins]
    assert all(option.play == Position(state).play(option.card) for option in advice.options)
    check_position(state)


def strongest_fact(match, two):
    facts = Comparison(Prospects(match.view(match.turn)), *cards(two), gap=0.5).facts()
    return max(facts, key=lambda fact: fact[0])[1]


@pytest.mark.parametrize(
    ("hands", "table", "moves", "two", "told"),
    [
        ("1s 5s 2s/3s 4s 6s", "5h 6h 7h 10h", "", "5s 1s", ("takes", "mesa", (5, 6, 7, 10))),
        ("1s 5s 2s/3s 4s 6s", "5h 6h 7h 11h", "", "5s 1s", ("takes", "run", (5, 6, 7))),
        ("1s 5s 2s/3s 4s 6s", "1h 3h 7h 10h", "", "1s 5s", ("takes", "match", (1,))),
        ("1s 2s 4s/1h 4d 6s", "5h 7h 11h 12h", "1s", "1h 4d", ("takes", "este", (1,))),
        ("4s 1s 12s/3d 2s 11s", "3h 5h 6h 7h", "", "12s 4s", ("clears", "open", (3, 4, 5, 6, 7))),
        ("3s 1s 12s/4d 2s 11s", "2h 4h 6h 12h", "", "1s 3s", ("opens", "open", (2, 3, 4))),
        ("11s 12s 1s/4d 2s 3s", "11h 3h 5h 7h", "", "12s 11s", ("builds", "order", (11, 12))),
        ("11s 12s 1s/4d 2s 3s", "11h 12h 5h 7h", "", "12s 11s", ("both", "order", (12, 11))),
        ("1s 12s 6s/4d 2s 3s", "1h 11h 12h 5h", "", "12s 1s", ("first", "order", (11, 12))),
        ("1s 1d 12s/1c 4d 3s", "1h 4h 6h 10h", "1s 1c", "12s 1d", ("wait", "order", (1, 2))),
        ("12s 7s 1s/4d 2s 3s", "2h 3h 10h 11h", "", "12s 7s", ("cheaper", "open", (7, 10, 11))),
        ("1s 1d 12s/4d 2s 3s", "1h 6h 7h 10h", "1s 4d", "1d 12s", ("fewer", "safe", (1, 12))),
        ("1s 2s 3s/1d 12s 5s", "1h 3h 7h 10h", "1s", "1d 12s", ("uncalled", "read", (1,))),
        ("1s 1c 3s/1d 12s 5s", "1h 3h 7h 10h", "1s", "12s 1d", ("paired", "read", (1,))),
    ],
)
def test_a_plain_position_gets_the_plain_reason_and_its_lesson(hands, table, moves, two, told):
    match = classic(*hands.split("/"), table=table)
    if moves:
        play(match, moves)
    reason = strongest_fact(match, two)
    assert (reason.kind, topic_of(reason), reason.ranks) == told
    assert holds(Position(state_of(match)), reason)


def test_a_capture_that_can_be_stolen_is_never_said_to_wait():
    view = classic("1s 12s 6s", "4d 2s 3s", table="1h 3h 4h 10h").view(0)
    assert Comparison(Prospects(view), *cards("12s 1s"), gap=0.5).facts() == []


def test_every_kind_of_reason_has_a_lesson():
    assert {"takes", *TOPICS} == set(get_args(Kind))


def test_a_fact_that_explains_little_of_the_gap_is_not_told():
    fact = 0.5, strongest_fact(classic("1s 5s 2s", "3s 4s 6s", table="1h 3h 7h 10h"), "1s 5s")
    assert (to_the_point([fact], gap=2), to_the_point([fact], gap=20)) == ([fact], [])


def test_a_loss_is_shown_to_the_nearest_half_point():
    assert list(map(in_halves, [0.2, 0.25, 0.74, 0.75, 1.25, 10])) == [0, 0.5, 0.5, 1, 1.5, 10]
