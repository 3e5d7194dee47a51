from collections import Counter
from functools import cache

import pytest

from coach_checks import (
    LOST_ON_CARDS,
    Position,
    best_endings,
    followed,
    holds,
    plays,
    round_of,
    worth,
)
from ronda import Match, bot
from ronda.arena import play_round
from ronda.coach.advice import advise
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.review import review, view_in_turn
from ronda.coach.sequel import sequel_of
from ronda.slices import finish
from setups import cards, classic, classic_after, play, state_of


@cache
def reviewed(seed):
    played = classic_after(36, seed).round
    return played, list(played.states()), finish(review(played))


def result(end, seat):
    return 0 if end.winner is None else 1 if end.winner == seat else -1


def check_verdicts(seed):
    played, states, found = reviewed(seed)
    for verdict in found.verdicts:
        move, seat, card, advice, loss, sequel, line, outcome = verdict
        state, better = states[move - 1], advice.options[0].card
        assert (seat, card) == (state.turn, played.moves[move - 1])
        assert advice.reason[1:3] == (better, card)
        assert better.rank != card.rank
        assert loss == round(advice.option(card).loss, 1)
        assert not sequel or followed(state, played.moves[move - 1 :], verdict), verdict
        if move <= 30:
            assert (line, outcome) == ((), None)
            continue
        ends = best_endings(state, better)
        assert list(line) in [plays(end, len(state.history)) for end in ends]
        best = result(ends[0], seat)
        worse = max(result(best_endings(state, card)[0], seat), result(states[-1], seat)) < best
        assert outcome == (["draw", "win"][best] if worse else None)

    for move in range(31, 37):
        state, card = states[move - 1], played.moves[move - 1]
        best, chosen = (result(best_endings(state, c)[0], state.turn) for c in (None, card))
        assert best == chosen or move in [verdict.move for verdict in found.verdicts]
    return found.verdicts


@pytest.mark.parametrize("seed", [0, 3, 6])
def test_every_verdict_is_true_of_its_round(seed):
    states = reviewed(seed)[1]
    verdicts = check_verdicts(seed)
    assert verdicts
    assert all(holds(Position(states[each.move - 1]), each.advice.reason) for each in verdicts)


@pytest.mark.slow
def test_what_followed_a_thousand_marked_moves_survives_a_replay_with_the_better_card():
    told, seed = Counter(), 0
    while told.total() < 1000:
        seed += 1
        told.update(each.sequel and each.sequel.kind for each in check_verdicts(seed))
    assert min(told[kind] for kind in ("este", "mesa", "took", "harmless")) >= 10


def test_a_move_is_not_blamed_for_an_este_that_the_better_card_suffers_too():
    played = round_of(
        "2-solo-expert-0-IqEQHlikefGDPAMNTgOtpSnKchbsaojRJFmrBLCd-"
        "ElIHqQPAGNDMgpOSTtcsKhnbaRoFjJBLrdmC"
    )
    before = list(played.states())[14]
    assert played.moves[14:18] == cards("5h 11h 12h 12c")
    assert sequel_of(before, played.moves[14:18], cards("12h 11h 5h 12c")) is None
    assert 15 not in [each.move for each in finish(review(played)).verdicts]


@pytest.mark.parametrize(
    ("hands", "table", "real", "better", "told"),
    [
        ("1s 3s 12s/1d 4s 6s", "5h 7h 10h 11h", "1s 1d 3s 4s 12s 6s", "3s", None),
        ("4s 1s 12s/4d 2s 3s", "5h 6h 7h 10h", "4s 4d 12s 2s 1s 3s", "1s", "mesa 4d"),
        ("1s 3s 12s/4d 1d 6s", "5h 7h 10h 11h", "12s 4d/1s 1d 3s 6s", "3s", None),
        ("4d 2d 1d/1s 3s 12s", "5h 7h 10h 11h", "4d 12s 2d/1s 1d 3s", "3s", "este 1d"),
        ("5s 1s 2s/5d 11s 3s", "5h 6h 10h 12h", "1s 5d 2s 3s 5s 11s", "5s", "took 5d"),
        ("5s 1s 2s/5d 11s 3s", "5h 6h 7h 10h", "1s 3s 5s 5d 2s 11s", "5s", None),
        ("5s 1s 2s/4d 11s 3s", "5h 6h 10h 12h", "1s 3s 5s 11s 2s 4d", "5s", "harmless None"),
    ],
)
def test_the_sequel_blames_only_what_no_order_of_their_cards_could_do_after_the_better_one(
    hands, table, real, better, told
):
    match, (earlier, _, later) = classic(*hands.split("/"), table=table), real.rpartition("/")
    for card in cards(earlier):
        match.play(card)
    before, real = state_of(match), cards(later)
    swap = {real[0]: cards(better)[0], cards(better)[0]: real[0]}
    sequel = sequel_of(before, real, [swap.get(card, card) for card in real])
    assert (sequel and f"{sequel.kind} {sequel.play and sequel.play.card}") == told


def test_every_slip_is_marked_and_the_total_is_the_sum_of_the_marks_as_shown():
    played, states, found = reviewed(0)
    slips = [
        move
        for move, (card, state) in enumerate(zip(played.moves, states, strict=False), 1)
        if finish(advise(view_in_turn(state))).option(card).loss >= SMALLEST_LOSS
    ]
    assert [each.move for each in found.verdicts if each.loss] == slips
    assert len(slips) > 6
    for seat in (0, 1):
        shown = [round(10 * each.loss) for each in found.verdicts if each.seat == seat]
        assert found.given_away(seat) == sum(shown) / 10


def test_only_what_neither_side_gave_away_is_put_down_to_the_cards():
    played, _, found = reviewed(0)
    own, other = played.points()
    slips = found.given_away(1) - found.given_away(0)
    assert found.by_choices(0) == pytest.approx(slips) == -found.by_choices(1)
    assert found.by_cards(0) == pytest.approx(own - other - slips) == -found.by_cards(1)


def test_a_find_is_a_best_card_that_took_no_more_than_a_clearly_worse_one():
    finds = [(seed, find) for seed in range(6) for find in reviewed(seed)[2].finds]
    assert len(finds) == len({(seed, find.seat) for seed, find in finds}) >= 6
    for seed, (move, _, card, advice, saved) in finds:
        chosen, tempting = advice.option(card), advice.option(advice.reason.other)
        assert chosen.as_good
        assert saved == round(tempting.loss - chosen.loss, 1) >= round(SMALLEST_LOSS, 1)
        assert worth(tempting.play) >= worth(chosen.play)
        assert holds(Position(reviewed(seed)[1][move - 1]), advice.reason)


def test_a_move_that_loses_the_tie_break_is_marked_though_it_costs_no_point():
    (verdict,) = (each for each in finish(review(LOST_ON_CARDS)).verdicts if each.move == 31)
    assert (verdict.loss, verdict.outcome, verdict.advice.reason.kind) == (0, "win", "ending")
    assert [each.card for each in verdict.line] == list(cards("2h 11c 5s 5c 10h 1c"))


def test_the_experts_own_play_is_never_marked():
    match = Match("classic", seed=1)
    play_round(match, [bot("expert")] * 2)
    assert finish(review(match.round)).verdicts == ()


def test_an_unfinished_round_is_reviewed_as_far_as_it_goes():
    match = classic("1s 5s 2s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s")
    (verdict,) = finish(review(match.round)).verdicts
    assert (verdict.move, verdict.advice.reason.capture.mesa) == (1, True)
    assert (verdict.loss > 1, verdict.sequel) == (True, None)


@pytest.mark.parametrize(("seed", "move", "outcome"), [(29, 33, "win"), (122, 33, "draw")])
def test_a_draw_counts_between_a_win_and_a_loss(seed, move, outcome):
    assert {each.move: each.outcome for each in check_verdicts(seed)}[move] == outcome


def test_a_slip_that_the_opponent_hands_back_promises_no_other_result():
    verdict = {each.move: each for each in check_verdicts(6)}[31]
    assert (verdict.sequel.kind, verdict.outcome) == ("harmless", None)
