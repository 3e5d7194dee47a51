from ronda import Match
from ronda.controller import Controller
from ronda.events import CallPaid, Played
from ronda.slices import finish
from setups import cards, classic, deck, play_randomly, quick

ONE, TWO, FOUR, FIVE = cards("1s 2s 4s 5s")


def quick_game(mode):
    return Controller(quick("1s 2s 3s", "4s 5s 6s", table="1h 5h 6h 12h"), mode, "counter")


def classic_game(mode="solo"):
    return Controller(classic("1s 2s 5s", "3s 4s 6s", table="5h 6h 7h 12h"), mode, "counter")


def test_the_person_cannot_play_in_the_computers_turn():
    game = quick_game("solo")
    assert game.tap_card(ONE)
    assert game.computer_to_play
    assert game.view.seat == 0
    assert game.tap_card(TWO) == game.tap_card(FOUR) == ()


def test_quicks_computer_plays_its_first_match_whatever_the_level():
    game = quick_game("solo")
    game.tap_card(ONE)
    assert finish(game.computer_choice()) == FIVE


def test_the_computer_cannot_play_in_the_persons_turn():
    assert quick_game("solo").computer_plays(ONE) == ()


def test_on_one_device_each_hand_is_covered_until_its_owner_taps():
    game = quick_game("local")
    assert game.tap_card(ONE) == ()
    game.reveal()
    assert game.tap_card(ONE)
    assert (game.covered, game.view.seat, game.computer_to_play) == (True, 1, False)


def test_four_players_are_never_solo():
    assert Controller(Match("quick", 4), "solo", "counter").mode == "local"


def test_choosing_a_card_shows_its_run_and_another_card_changes_the_choice():
    game = classic_game()
    assert game.tap_card(FIVE) == ()
    assert game.would_take == cards("5h 6h 7h")
    assert game.tap_card(ONE) == ()
    assert (game.chosen, game.would_take) == (ONE, ())


def test_tapping_the_chosen_card_again_plays_it():
    game = classic_game()
    game.tap_card(FIVE)
    assert game.tap_card(FIVE)[0].card == FIVE
    assert game.chosen is None


def test_a_capture_is_played_only_on_its_matching_card():
    game = classic_game()
    assert game.tap_place(*cards("5h")) == ()
    game.tap_card(FIVE)
    assert game.tap_place(None) == game.tap_place(*cards("6h")) == ()
    assert game.tap_place(*cards("5h"))[0].card == FIVE


def test_a_drop_is_played_only_on_an_empty_slot():
    game = classic_game()
    game.tap_card(ONE)
    assert game.tap_place(*cards("5h")) == ()
    assert game.tap_place(None)[0].card == ONE


def test_a_new_deal_does_not_wipe_out_the_news_of_the_last():
    match = Match("classic", leader=1, decks=[deck("1s 2s 3s", "4s 4h 6s", "7s 10s 11s 12s")])
    game = Controller(play_randomly(match, plays=7), "solo", "counter")
    assert CallPaid(0, "ronda", 4, 1) in game.news
    assert game.news[-1].seat == 1


def test_the_computers_reply_does_not_hide_the_persons_points():
    game = Controller(classic("5s 2s 3s", "1s 4s 6s", table="5h 6h 7h 10h"), "solo", "counter")
    game.tap_card(FIVE)
    game.tap_card(FIVE)
    game.computer_plays(ONE)
    assert [(e.seat, e.mesa) for e in game.news if isinstance(e, Played)] == [(0, True), (1, False)]


def test_only_solo_classic_has_hints():
    local = classic_game("local")
    local.reveal()
    games = [classic_game(), local, quick_game("solo")]
    assert [game.can_hint for game in games] == [True, False, False]


def test_only_finished_rounds_are_offered_as_a_record():
    game = quick_game("solo")
    assert game.next_round() == ()
    assert game.finished_rounds == []
    play_randomly(game.match)
    game.next_round()
    assert [len(played.moves) for played in game.finished_rounds] == [6]
