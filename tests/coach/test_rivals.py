from importlib import import_module
from pathlib import Path

import pytest

from ronda import Match
from ronda.coach.merit import merit
from ronda.coach.review import review
from ronda.coach.rivals import Parting, _stretches, better, other_answer, parting, same_game
from ronda.link import from_fragment
from ronda.players import LEVELS
from ronda.slices import finish
from setups import classic, classic_after, play, play_randomly

# Two replies whose computer left the sender's game although the position had come back to it.
MET_AGAIN = (
    "#round=3-reply-greedy-0-pEcSFmrfgABDhOaHLCPKTRNGlniQMoJIqstebjkd-"
    "r8fWE9nkgbfLof2-D4DZI8RaoptZnM-d22f4ebb"
)
TIED = (
    "#round=3-reply-greedy-0-bAgHIPGsDOfoFtRnkQeENMlSTjmaJcidCpKhLrqB-"
    "r8fWEFdSocSfo6a-D4DZNy9kMP8LdY-11413c3b"
)


def finished(match, moves=""):
    """These moves, and then each seat's lowest card."""
    if moves:
        play(match, moves)
    while match.turn is not None:
        match.play(min(match.view(match.turn).hand))
    return match.round


def margin(played):
    own, other = played.points()
    return own - other


def games_of(fragment):
    reply = from_fragment(fragment)
    return reply.answers.round, reply.round


def two_random_games(seed):
    first = classic_after(36, seed).round
    return first, play_randomly(Match.from_round(first.up_to(0)), seed + 1).round


@pytest.fixture(scope="module")
def level_on_points():
    """Games of one deck that end level on points, by the round wins that they give."""
    dealt = classic_after(0, seed=2).round
    games = {}
    for seed in range(200):
        match = play_randomly(Match.from_round(dealt), seed)
        if not margin(match.round):
            games.setdefault(match.view(0).wins, []).append(match.round)
    return [games[wins] for wins in ((0, 1), (0, 0), (1, 0)) if wins in games]


def test_the_larger_margin_is_the_better_game():
    for seed in range(30):
        first, second = two_random_games(seed)
        if margin(first) != margin(second):
            assert better((first, second)) == (margin(second) > margin(first))
        assert better((first, first)) is None


def test_of_two_games_level_on_points_the_cards_decide(level_on_points):
    worst, best = level_on_points[0][0], level_on_points[-1][0]
    assert (better((worst, best)), better((best, worst))) == (1, 0)


def test_a_win_on_cards_names_a_move_only_if_a_stretch_gave_the_winner_something(level_on_points):
    was_named = set()
    for worst in level_on_points[0]:
        for best in level_on_points[-1]:
            most = max(stretch.gain for stretch in _stretches(best, worst))
            named = parting((worst, best))
            assert (named.gain if named else 0) == most
            was_named.add(named is not None)
    assert was_named == {True, False}


def test_a_swap_of_suits_is_no_choice():
    games = tuple(
        finished(classic("6s 6d 1s", "2s 3s 4s", table="7h 10h 11h 12h"), moves)
        for moves in ("6s 2s 6d", "6d 2s 6s")
    )
    assert games[0] != games[1]
    assert (same_game(games), better(games), parting(games)) == (True, None, None)


def test_an_early_difference_that_changes_nothing_is_passed_over():
    def game(moves):
        hands = ("1s 3s 5s", "7s 10s 12s")
        return finished(classic(*hands, table="2h 4h 6h 11h", then="1h 7h 12h 1d 1c 12d"), moves)

    # The order of three drops changes nothing. Then one takes the long run, and one leaves it.
    takes, leaves = game("1s 7s 3s 10s 5s 12s 1h"), game("3s 7s 1s 10s 5s 12s 12h 1d")
    named = parting((takes, leaves))
    assert (named.move, named.seat, named.gain) == (7, 0, margin(takes) - margin(leaves))
    assert parting((leaves, takes)) == named


def test_the_computer_is_named_when_it_opened_the_stretch():
    assert parting(games_of(MET_AGAIN)) == Parting(move=20, seat=1, until=None, gain=18)


def test_a_tie_names_no_move_though_the_games_differ():
    games = games_of(TIED)
    assert (same_game(games), better(games), parting(games)) == (False, None, None)


def test_a_stretch_ends_where_the_games_meet_again():
    first, _ = _stretches(*games_of(MET_AGAIN))
    assert first == Parting(move=13, seat=0, until=16, gain=0)


def test_the_gains_add_up_to_the_final_gap_and_the_largest_is_named():
    for seed in range(30):
        worse, best = games = sorted(two_random_games(seed), key=margin)
        stretches = list(_stretches(best, worse))
        assert sum(stretch.gain for stretch in stretches) == margin(best) - margin(worse)
        for move, seat, *_ in stretches:
            assert best.moves[move - 1].rank != worse.moves[move - 1].rank
            assert seat == list(best.states())[move - 1].turn
        if margin(best) > margin(worse):
            assert parting(games).gain == max(stretch.gain for stretch in stretches)


def test_the_computer_answers_otherwise_only_in_a_position_that_was_reached_otherwise():
    assert other_answer(games_of(MET_AGAIN)) == 20
    games = tuple(
        finished(classic("1s 3s 5s", "7s 10s 12s", table="2h 4h 6h 11h"), moves)
        for moves in ("1s 7s", "1s 10s")
    )
    assert other_answer(games) != 2


def test_the_merit_of_a_card_never_contradicts_the_review_of_either_game():
    def losses(played, move):
        verdicts = finish(review(played.up_to(move), seats=(0,))).verdicts
        return next((each.advice.options for each in verdicts if each.move == move), ())

    kinds = set()
    for seed in range(16):
        loser, winner = games = sorted(two_random_games(seed), key=margin)
        named = parting(games)
        if not named or named.seat or margin(loser) == margin(winner):
            continue
        found = finish(merit(winner, loser, named.move))
        kinds.add(found.kind)
        ranks = [played.moves[named.move - 1].rank for played in (winner, loser)]
        if options := losses(winner, named.move):
            # The review marks the winner's card, so it is never left to pass for the best.
            assert found.kind != "better" or not found.is_best_found
            assert found.is_best_found == (options[0].card.rank == ranks[1])
        if options := losses(loser, named.move):
            assert found.kind != "worse" or options[0].card.rank not in ranks
    assert kinds == {"better", "even", "worse"}


@pytest.mark.parametrize("level", LEVELS)
def test_simulated_friends_meet_the_same_computer_and_the_named_move_mattered(level, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    trials = [import_module("challenges").trial(level, seed) for seed in range(8)]
    faults = {(each.other_replies, each.other_game, each.idle_stretch) for each in trials}
    assert faults == {(0, False, False)}
    assert any(each.replies_after_parting for each in trials)
    assert {each.named.seat for each in trials if each.named} == {0}
