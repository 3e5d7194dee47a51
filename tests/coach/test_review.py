from collections import Counter
from functools import cache

import pytest

from coach_checks import LOST_ON_CARDS, Position, best_endings, followed, holds, plays, standing
from ronda import Match, bot, engine
from ronda.arena import play_round
from ronda.coach.advice import advise
from ronda.coach.review import review
from ronda.coach.sequel import sequel_of
from ronda.slices import finish
from ronda.view import view_of
from setups import cards, classic, classic_after, play, state_of


@cache
def reviewed(seed):
    played = classic_after(36, seed).round
    return played, list(played.states()), finish(review(played))


def result(end, seat):
    return 0 if end.winner is None else 1 if end.winner == seat else -1


def check_verdicts(seed):
    played, states, (verdicts, _) = reviewed(seed)
    for verdict in verdicts:
        move, seat, card, advice, loss, _, line, outcome = verdict
        state, better = states[move - 1], advice.options[0].card
        assert (seat, card) == (state.turn, played.moves[move - 1])
        assert advice.reason[1:3] == (better, card)
        assert better.rank != card.rank
        assert {o.card: -o.worth for o in advice.options}[card] == pytest.approx(loss, abs=1e-5)
        assert holds(Position(state), advice.reason)
        assert followed(states, verdict), verdict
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
        assert best == chosen or move in [verdict.move for verdict in verdicts]
    return verdicts


@pytest.mark.parametrize("seed", [0, 3, 6])
def test_every_verdict_is_true_of_its_round(seed):
    assert check_verdicts(seed)


@pytest.mark.slow
def test_so_are_those_of_many_rounds():
    kinds = Counter(verdict.sequel.kind for seed in range(20) for verdict in check_verdicts(seed))
    assert len(kinds) >= 9


def test_the_review_keeps_each_seats_costliest_choices_and_adds_up_all(monkeypatch):
    monkeypatch.setattr("ronda.coach.review.SMALLEST_LOSS", 0.2)
    monkeypatch.setattr("ronda.coach.advice.LOSS_SCALE", 0.8)
    played = classic_after(36, seed=0).round
    states, (verdicts, given_away) = played.states(), finish(review(played))
    losses = [[], []]
    for card, state in zip(played.moves, states, strict=False):
        options, _, exact = finish(advise(view_of(state, state.turn, (0, 0))))
        loss = -next(option.worth for option in options if option.card == card)
        if loss >= (1 if exact else 0.2):
            losses[state.turn].append(loss)
    assert max(map(len, losses)) > 3
    expected = [loss for own in losses for loss in sorted(own, reverse=True)[:3]]
    assert [verdict.loss for verdict in verdicts] == pytest.approx(expected, abs=1e-5)
    assert given_away == pytest.approx(tuple(map(sum, losses)), abs=1e-4)


def test_a_move_that_loses_the_tie_break_is_marked_though_it_costs_no_point():
    (verdict,) = (each for each in finish(review(LOST_ON_CARDS)).verdicts if each.move == 31)
    assert (verdict.loss, verdict.outcome, verdict.advice.reason.kind) == (0, "win", "tie_break")
    assert [each.card for each in verdict.line] == list(cards("2h 11c 5s 5c 10h 1c"))


def test_it_is_marked_even_beside_three_costlier_moves(monkeypatch):
    monkeypatch.setattr("ronda.coach.review.SMALLEST_LOSS", 0)
    own = [each.move for each in finish(review(LOST_ON_CARDS)).verdicts if each.seat == 0]
    assert own[3:] == [31]


def test_the_experts_own_play_is_never_marked():
    match = Match("classic", seed=1)
    play_round(match, [bot("expert")] * 2)
    assert finish(review(match.round)) == ((), (0, 0))


def test_an_unfinished_round_is_reviewed_as_far_as_it_goes():
    match = classic("1s 5s 2s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s")
    (verdict,) = finish(review(match.round)).verdicts
    assert (verdict.move, verdict.advice.reason.kind) == (1, "mesa")
    assert (verdict.loss > 1, verdict.sequel.kind) == (True, "unfinished")


@pytest.mark.parametrize(
    ("hands", "table", "moves", "better", "told"),
    [
        ("1s 3s 12s/1d 4s 6s", "5h 7h 10h 11h", "1s 1d", "3s", "reply_este 1d 2 None"),
        ("4s 1s 12s/4d 2s 3s", "5h 6h 7h 10h", "4s 4d", "1s", "reply_este_mesa 4d 6 None"),
        ("4s 12s 1s/3d 2s 11s", "3h 5h 6h 7h", "4s 3d", "12s", "reply_mesa 3d 6 None"),
        ("4s 12s 1s/3d 2s 11s", "3h 5h 6h 10h", "4s 3d", "12s", "reply 3d 5 None"),
        ("4s 12s 1s/3d 2s 11s", "3h 5h 6h 10h", "1s 3d", "12s", "unpunished None 0 None"),
        ("5s 1s 2s/5d 11s 3s", "5h 6h 10h 12h", "1s 3s 2s 5d", "5s", "stolen 5d 3 5h"),
        ("5s 1s 2s/5d 11s 3s", "5h 6h 10h 12h", "1s 3s 5s 11s", "5s", "recovered 5s 0 5h"),
        ("5s 6s 2s/4d 11s 3s", "5h 6h 10h 12h", "5s 3s 6s 11s", "6s", "too_late 6s 0 None"),
        ("5s 1s 2s/2d 11s 3s", "4h 6h 10h 12h", "1s 11s 2s 2d", "2s", "kept_este 2d 2 2s"),
        ("5s 1s 2s/4d 12s 3s", "5h 6h 7h 10h", "1s 3s 5s", "5s", "missed_mesa 5s 0 None"),
        ("5s 1s 2s/5d 12s 3s", "4h 7h 10h 11h", "5s / 3s 1s 5d", "5d", "missed_este 5d 0 None"),
    ],
)
def test_the_sequel_tells_the_largest_cost_in_the_record(hands, table, moves, better, told):
    match = classic(*hands.split("/"), table=table)
    earlier, _, later = moves.rpartition("/")
    for card in earlier.split():
        match.play(card)
    before = state_of(match)
    play(match, later)
    assert " ".join(map(str, sequel_of(before, *cards(better), state_of(match), None))) == told


@pytest.mark.parametrize(
    ("seed", "move", "kind"),
    [(5, 34, "swept"), (6, 31, "made_good"), (11, 32, "ended_worse"), (44, 33, "kept_este")],
)
def test_in_the_sixth_deal_the_sequel_sets_the_real_end_beside_the_better_one(seed, move, kind):
    states = list(classic_after(36, seed).round.states())
    before, end = states[move - 1], states[-1]
    better = finish(advise(view_of(before, before.turn, (0, 0)))).options[0].card
    best = best_endings(engine.play(before, better))[0]
    sequel = sequel_of(before, better, end, best)
    lost = standing(best, before.turn)[0] - standing(end, before.turn)[0]
    assert sequel.kind == kind
    assert kind != "ended_worse" or sequel.figure == lost


@pytest.mark.parametrize(("seed", "move", "outcome"), [(29, 33, "win"), (122, 33, "draw")])
def test_a_draw_counts_between_a_win_and_a_loss(seed, move, outcome):
    assert {each.move: each.outcome for each in check_verdicts(seed)}[move] == outcome


def test_a_slip_that_the_opponent_hands_back_promises_no_other_result(monkeypatch):
    monkeypatch.setattr("ronda.coach.review.VERDICTS_PER_SEAT", 18)
    verdicts = finish(review(classic_after(36, seed=6).round)).verdicts
    verdict = {each.move: each for each in verdicts}[31]
    assert (verdict.sequel.kind, verdict.outcome) == ("made_good", None)
