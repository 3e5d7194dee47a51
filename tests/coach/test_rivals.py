import random

import pytest

from ronda import Match, bot
from ronda.coach.review import review
from ronda.coach.rivals import Choice, better, decisive, differences
from ronda.slices import finish
from setups import classic, classic_after, play, play_randomly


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


def test_the_larger_margin_is_the_better_game():
    for seed in range(30):
        first = classic_after(36, seed).round
        second = play_randomly(Match.from_round(first.up_to(0)), seed + 1).round
        if margin(first) != margin(second):
            assert better((first, second)) == (margin(second) > margin(first))
        assert better((first, first)) is None


def test_of_two_games_level_on_points_the_cards_decide():
    dealt = classic_after(0, seed=2).round
    matches = (play_randomly(Match.from_round(dealt), seed) for seed in range(200))
    level = {each.view(0).wins: each.round for each in matches if not margin(each.round)}
    ranked = [level[wins] for wins in ((0, 1), (0, 0), (1, 0)) if wins in level]
    assert (better((ranked[0], ranked[-1])), better((ranked[-1], ranked[0]))) == (1, 0)


def test_a_swap_of_suits_is_no_choice():
    games = tuple(
        finished(classic("6s 6d 1s", "2s 3s 4s", table="7h 10h 11h 12h"), moves)
        for moves in ("6s 2s 6d", "6d 2s 6s")
    )
    assert games[0] != games[1]
    assert (differences(games), better(games), finish(decisive(games))) == ([], None, None)


def test_an_early_difference_that_changes_nothing_is_passed_over():
    def game(moves):
        hands = ("1s 3s 5s", "7s 10s 12s")
        return finished(classic(*hands, table="2h 4h 6h 11h", then="1h 7h 12h 1d 1c 12d"), moves)

    # The order of three drops changes nothing. Then one takes the long run, and one leaves it.
    takes, leaves = game("1s 7s 3s 10s 5s 12s 1h"), game("3s 7s 1s 10s 5s 12s 12h 1d")
    assert differences((takes, leaves))[0] == 0
    assert finish(decisive((takes, leaves))) == Choice(7, game=1)
    assert finish(decisive((leaves, takes))) == Choice(7, game=0)


@pytest.mark.parametrize("seed", range(6))
def test_the_choice_is_a_persons_and_is_a_fork_or_a_slip_that_the_review_marks(seed):
    def game(person):
        match, computer = Match("classic", seed=seed, leader=seed % 2), bot("greedy", 0)
        while match.turn is not None:
            view = match.view(match.turn)
            match.play(computer.choose(view) if match.turn else person(view))
        return match.round

    games = game(bot("counter", 0).choose), game(lambda view: random.Random(1).choice(view.hand))
    move, side = finish(decisive(games))
    assert move - 1 in differences(games)
    assert better(games) in (None, 1 - side)
    tables = [sorted(c.rank for c in list(each.states())[move - 1].table) for each in games]
    marked = [verdict.move for verdict in finish(review(games[side])).verdicts]
    assert tables[0] == tables[1] or move in marked
