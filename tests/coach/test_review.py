from functools import cache

import pytest

from coach_checks import LOST_ON_CARDS, TRINGLA_AT_19, Position, best_endings, plays, step, worth
from ronda import Match, bot
from ronda.arena import play_round
from ronda.coach.advice import advise, in_halves
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.reason import topic_of
from ronda.coach.review import review, view_in_turn, weakness
from ronda.slices import finish
from setups import classic, classic_after, play


@cache
def reviewed(seed):
    played = classic_after(36, seed).round
    return played, list(played.states()), finish(review(played))


def result(end, seat):
    return 0 if end.winner is None else 1 if end.winner == seat else -1


def check_verdicts(seed):
    played, states, found = reviewed(seed)
    for verdict in found.verdicts:
        move, seat, card, advice, loss, outcome, punished_by = verdict
        state = states[move - 1]
        assert (seat, card) == (state.turn, played.moves[move - 1])
        assert (verdict.reason.card, verdict.reason.other) == (advice.best, card)
        assert advice.reason == verdict.reason
        assert (2 * loss).is_integer()
        assert abs(loss - advice.option(card).loss) <= 0.25

        answer = plays(states[-1])[move]
        instead = step(step(state, advice.best)[0], answer.card)[1]
        assert punished_by == (answer if answer.este or worth(answer) > worth(instead) else None)
        if move <= 30:
            assert (loss >= 0.5, outcome) == (True, None)
            continue
        best = result(best_endings(state, advice.best)[0], seat)
        worse = max(result(best_endings(state, card)[0], seat), result(states[-1], seat)) < best
        assert outcome == (["draw", "win"][best] if worse else None)

    for move in range(31, 37):
        state, card = states[move - 1], played.moves[move - 1]
        best, chosen = (result(best_endings(state, c)[0], state.turn) for c in (None, card))
        assert best == chosen or move in [verdict.move for verdict in found.verdicts]
    return found.verdicts


@pytest.mark.parametrize("seed", range(8))
def test_every_verdict_is_true_of_its_round(seed):
    assert check_verdicts(seed)


def test_an_este_on_the_dropped_card_is_told():
    verdict = next(each for each in finish(review(TRINGLA_AT_19)).verdicts if each.move == 19)
    assert (verdict.punished_by.card.id, verdict.punished_by.este) == ("2h", True)


def test_a_slip_is_marked_unless_it_shows_as_half_a_point_and_no_fact_explains_it():
    left_out = 0
    for played, states, found in map(reviewed, range(8)):
        marked = [verdict.move for verdict in found.verdicts]
        decisive = [verdict.move for verdict in found.verdicts if verdict.outcome]
        for move, card in enumerate(played.moves, 1):
            advice = finish(advise(view_in_turn(states[move - 1])))
            loss = advice.option(card).loss
            if move in decisive or (advice.exact and not loss):
                continue
            is_small = in_halves(loss) == 0.5
            unexplained = is_small and advice.against(card).kind == "estimate"
            assert (move in marked) == (loss >= SMALLEST_LOSS and not unexplained)
            left_out += unexplained
    assert left_out


def test_only_the_seats_asked_for_are_judged():
    played, _, both = reviewed(0)
    own = finish(review(played, seats=(1,)))
    assert own.verdicts == tuple(each for each in both.verdicts if each.seat == 1)
    assert own.finds == tuple(each for each in both.finds if each.seat == 1)
    assert 0 < len(own.verdicts) < len(both.verdicts)


def test_the_weakness_is_by_the_total_and_not_the_worst_slip():
    explained = (each for each in reviewed(0)[2].verdicts if each.reason.kind != "estimate")
    (often, small), (once, large), *_ = {topic_of(each.reason): each for each in explained}.items()
    small, large = small._replace(loss=1, seat=0), large._replace(loss=2.5, seat=0)
    assert weakness([large, small, small]) == (0, once, 2.5, 1)
    assert weakness([large, small, small, small]) == (0, often, 3, 3)
    assert weakness([large, small, small, small._replace(seat=1)]) == (0, once, 2.5, 1)
    assert weakness([small._replace(loss=0)]) is None


def test_a_find_praises_the_card_that_was_played_which_took_no_more_than_a_clearly_worse_one():
    finds = [(seed, find) for seed in range(6) for find in reviewed(seed)[2].finds]
    assert len(finds) == len({(seed, find.seat) for seed, find in finds}) >= 6
    for seed, (move, _, card, advice, saved) in finds:
        at = Position(reviewed(seed)[1][move - 1])
        tempting = [each for each in advice.options if worth(each.play) >= worth(at.play(card))]
        assert advice.reason.card == card
        assert saved >= 0.5
        assert any(abs(each.loss - saved) <= 0.25 for each in tempting)


def test_a_move_that_loses_the_tie_break_is_marked_though_it_costs_no_point():
    (verdict,) = (each for each in finish(review(LOST_ON_CARDS)).verdicts if each.move == 31)
    assert (verdict.loss, verdict.outcome, verdict.advice.best.id) == (0, "win", "2h")


def test_the_experts_own_play_is_never_marked():
    match = Match("classic", seed=1)
    play_round(match, [bot("expert")] * 2)
    assert finish(review(match.round)).verdicts == ()


def test_an_unfinished_round_is_reviewed_as_far_as_it_goes():
    match = classic("1s 5s 2s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s")
    (verdict,) = finish(review(match.round)).verdicts
    assert (verdict.move, verdict.reason.capture.mesa) == (1, True)
    assert (verdict.loss > 1, verdict.punished_by) == (True, None)


@pytest.mark.parametrize(("seed", "move", "outcome"), [(29, 33, "win"), (122, 33, "draw")])
def test_a_draw_counts_between_a_win_and_a_loss(seed, move, outcome):
    assert {each.move: each.outcome for each in check_verdicts(seed)}[move] == outcome


def test_a_slip_that_the_opponent_hands_back_promises_no_other_result():
    assert {each.move: each.outcome for each in check_verdicts(6)}[31] is None
