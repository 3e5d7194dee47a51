import pytest

from ronda import Match
from ronda.events import CallPaid, Dealt, Played, RoundEnded
from ronda.state import Score
from setups import cards, classic, deck, ending, play, play_randomly


def test_the_opening_table_has_four_different_ranks():
    for seed in range(100):
        assert len({card.rank for card in Match("classic", seed=seed).view(0).table}) == 4


def test_a_given_deck_with_a_pair_on_the_table_is_refused():
    with pytest.raises(ValueError, match="four different ranks"):
        classic("1s 2s 3s", "4s 5s 6s", table="7s 7h 10s 11s")


def test_a_round_is_six_deals_each_led_by_the_leader():
    history = play_randomly(Match("classic", seed=1, leader=1)).view(0).history
    assert [event.deal for event in history if isinstance(event, Dealt)] == [1, 2, 3, 4, 5, 6]
    assert [event.seat for event in history if isinstance(event, Played)] == [1, 0] * 18


def test_the_leader_is_dealt_to_first():
    match = Match("classic", decks=[deck("1s 2s 3s 4s 5s 6s 7s 10s 11s 12s")], leader=1)
    assert (match.view(1).hand, match.view(0).hand) == (cards("1s 2s 3s"), cards("4s 5s 6s"))


def test_the_lead_alternates_round_by_round():
    match = Match("classic", seed=1)
    leaders = []
    for _ in range(3):
        leaders.append(match.turn)
        play_randomly(match).next_round()
    assert leaders == [0, 1, 0]
    assert match.view(0).points == (0, 0)


def test_a_run_goes_up_from_the_match_and_10_follows_7():
    match = classic("12s 6s 2s", "1d 3s 4s", table="5h 6h 7h 10h")
    assert play(match, "12s 1d 6s")[0].taken == cards("6h 7h 10h")
    assert match.view(0).captured == (4, 0)


def test_nothing_follows_12():
    match = classic("11s 6s 2s", "1d 3s 4s", table="11h 12h 1h 2h")
    assert match.play("11s")[0].taken == cards("11h 12h")


def test_a_capture_may_be_held_back():
    match = classic("5s 1s 2s", "3s 4s 6s", table="5h 7h 10h 12h")
    assert match.play("1s")[0].taken == ()


def test_este_is_a_point_for_matching_the_card_just_dropped():
    match = classic("1s 2s 3s", "1h 4s 6s", table="5h 7h 10h 12h")
    assert play(match, "1s 1h")[0].este
    assert match.view(0).scores == (Score(), Score(este=1))


def test_sweeping_the_dropped_card_up_in_a_run_is_no_este():
    match = classic("6s 2s 3s", "5s 4s 1s", table="5h 7h 11h 12h")
    (played,) = play(match, "6s 5s")
    assert (played.taken, played.este) == (cards("5h 6s 7h"), False)


def test_a_card_dropped_earlier_gives_no_este():
    match = classic("1s 7s 3s", "4s 1h 6s", table="5h 7h 11h 12h")
    assert not play(match, "1s 4s 7s 1h")[0].este


def test_a_card_dropped_in_the_deal_before_gives_no_este():
    match = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then="6h")
    played = play(match, "1s 4s 2s 5s 3s 6s 6h")[0]
    assert played.taken[:1] == cards("6s")
    assert not played.este


def test_mesa_is_a_point_for_emptying_the_table():
    match = classic("6s 2s 3s", "5s 4s 1s", table="6h 7h 10h 11h")
    assert match.play("6s")[0].mesa
    assert match.view(0).scores == (Score(mesa=1), Score())


def test_mesa_adds_to_an_este():
    match = classic("5s 2s 3s", "5h 4s 1s", table="6h 7h 10h 11h")
    play(match, "5s 5h")
    assert match.view(0).points == (0, 2)


def test_the_last_card_of_the_round_makes_no_mesa_but_may_make_an_este():
    assert ending("5s 5h", table="", captured=(20, 18)).scores == (Score(), Score(este=1))


def test_the_last_card_but_one_still_makes_a_mesa():
    assert ending("5s 2h", table="5h", captured=(17, 20)).scores[0] == Score(mesa=1)


CALLS = {
    "a Ronda alone is 1": ("2s 2h 5s", "3s 4s 6s", (1, 0)),
    "equal Rondas are 1 each": ("2s 2h 5s", "2d 2c 6s", (1, 1)),
    "the bigger Ronda is 2": ("2s 2h 6s", "3s 3h 1s", (0, 2)),
    "a Tringla alone is 5": ("2s 2h 2d", "3s 4s 6s", (5, 0)),
    "the bigger Tringla is 10": ("3s 3h 3d", "2s 2h 2d", (10, 0)),
    "a Tringla against a Ronda is 6": ("6s 6h 3s", "1s 1h 1d", (0, 6)),
    "no call is nothing": ("1s 2s 3s", "4s 5s 6s", (0, 0)),
}


@pytest.mark.parametrize(("first", "second", "points"), CALLS.values(), ids=CALLS)
def test_calls_are_paid_at_the_end_of_the_deal(first, second, points):
    match = classic(first, second, table="7h 10h 11h 12h")
    assert [score.calls for score in play_randomly(match, plays=5).view(0).scores] == [0, 0]
    assert tuple(score.calls for score in play_randomly(match, plays=1).view(0).scores) == points


def test_everyone_hears_the_kind_of_a_call_and_its_rank_only_when_it_is_paid():
    low, high = (
        classic("1s 4s 5s", hand, table="7h 10h 11h 12h") for hand in ("2s 2h 6s", "3s 3h 6s")
    )
    assert low.view(0).calls == (None, "ronda")
    assert low.view(0) == high.view(0)
    assert CallPaid(1, "ronda", 2, 1) in play(low, "1s 2s 4s 2h 5s 6s")


def test_the_last_capturer_gets_the_table_and_that_is_no_mesa():
    state = ending("5s 2h", table="7h 12h", captured=(20, 16), last_capturer=1)
    assert (state.table, state.captured, state.scores) == ((), (20, 20), (Score(), Score()))


def test_each_card_above_20_is_a_point():
    state = ending("5s 2h", table="7h", captured=(20, 17))
    assert (state.captured, state.scores) == ((23, 17), (Score(cards=3), Score()))


def test_more_points_beat_more_cards():
    assert ending("5s 2h", "7h", (20, 17), scores=(Score(), Score(calls=4))).winner == 1


def test_level_points_go_to_more_cards():
    state = ending("5s 2h", "7h", (17, 20), 1, scores=(Score(calls=3), Score()))
    assert state.history[-1] == RoundEnded(1, on_cards=True)


def test_level_points_and_cards_are_a_draw_that_adds_no_win():
    views = (play_randomly(Match("classic", seed=seed), seed).view(0) for seed in range(2000))
    level = next(v for v in views if v.points[0] == v.points[1] and v.captured == (20, 20))
    assert level.wins == (0, 0)
