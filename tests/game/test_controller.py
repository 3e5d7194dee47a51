import pytest

from ronda import Match, bot, controller
from ronda.cards import notation
from ronda.controller import Controller
from ronda.players import LEVELS, Computer, Person, Scripted
from ronda.slices import finish
from setups import cards, classic, classic_after, play_randomly, quick

ONE, TWO, FOUR, FIVE = cards("1s 2s 4s 5s")
PLAYERS = {"solo": [Person(), Computer("counter")], "local": [Person(), Person()]}


def quick_game(mode):
    return Controller(quick("1s 2s 3s", "4s 5s 6s", table="1h 5h 6h 12h"), PLAYERS[mode])


def classic_game(mode="solo"):
    return Controller(classic("1s 2s 5s", "3s 4s 6s", table="5h 6h 7h 12h"), PLAYERS[mode])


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
    for wrong in (None, *cards("6h")):
        assert game.tap_place(wrong) == ()
        assert game.chosen is None
        game.tap_card(FIVE)
    assert game.tap_place(*cards("5h"))[0].card == FIVE


def test_a_drop_is_played_only_on_an_empty_slot():
    game = classic_game()
    game.tap_card(ONE)
    assert game.tap_place(*cards("5h")) == ()
    game.tap_card(ONE)
    assert game.tap_place(None)[0].card == ONE


def test_the_next_round_waits_for_the_end_of_this_one():
    game = quick_game("solo")
    assert game.next_round() == ()
    play_randomly(game.match)
    assert game.next_round()
    assert (game.match.round_number, game.untouched, len(game.view.hand)) == (2, False, 3)


@pytest.mark.parametrize("seed", range(4))
def test_a_played_card_leaves_a_gap_and_the_others_keep_their_places(seed):
    game = Controller(Match("classic", seed=seed, leader=seed % 2), PLAYERS["local"])
    dealt = {}
    while not game.over:
        view = game.view
        hand = dealt.setdefault((view.deal, view.seat), view.hand)
        assert game.hand_places == tuple(card if card in view.hand else None for card in hand)
        game.reveal()
        for _ in range(2):
            game.tap_card(view.hand[seed % len(view.hand)])


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_plays_at_the_chosen_level(level, monkeypatch):
    asked = []
    monkeypatch.setattr(controller, "bot", lambda name, seed: asked.append(name) or bot(name, seed))
    finish(Controller(classic_after(2, seed=1), [Person(), Computer(level)]).computer_choice())
    assert asked == [level]


def test_the_computers_luck_depends_on_the_seed_and_not_on_how_often_it_thinks():
    def choices(seed):
        match = quick("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h")
        match.play(ONE)
        game = Controller(match, [Person(), Computer("greedy")], seed)
        return frozenset(finish(game.computer_choice()) for _ in range(5))

    assert {choices(seed) for seed in range(20)} == {frozenset([c]) for c in cards("4s 5s 6s")}
    assert all(choices(seed) == choices(seed) for seed in range(5))


def test_the_computer_follows_its_script_and_thinks_for_itself_elsewhere():
    script = classic_after(36, seed=2).round

    def reply(moves):
        match = Match.from_round(script._replace(moves=moves))
        choice = finish(Controller(match, [Person(), Scripted(script, "expert")]).computer_choice())
        return choice, bot("expert").choose(match.view(1))

    followed = [reply(script.moves[:done]) for done in range(1, 12, 2)]
    assert [choice for choice, _ in followed] == list(script.moves[1:12:2])
    assert any(choice != own for choice, own in followed)
    for other in (card for card in script.deck[:3] if card.rank != script.moves[0].rank):
        choice, own = reply((other,))
        assert choice == own


def test_a_script_that_runs_out_hands_over_to_its_level():
    match = classic_after(5, seed=2)
    game = Controller(match, [Person(), Scripted(match.round, "expert")])
    assert finish(game.computer_choice()) == bot("expert").choose(match.view(1))


def test_a_swap_of_suits_does_not_end_a_script():
    start = classic("1s 1h 5s", "3s 4s 6s", table="5h 6h 7h 12h").round
    script = Scripted(start._replace(moves=cards("1s 4s")), "expert")
    assert script.reply(start._replace(moves=cards("1h"))) == FOUR
    assert script.reply(start._replace(moves=cards("5s"))) is None


def after(start, moves):
    return start._replace(moves=cards(moves))


def choice_in(played, computer, seed=None):
    game = Controller(Match.from_round(played), [Person(), computer], seed)
    return finish(game.computer_choice())


def test_a_script_replies_in_its_position_however_that_was_reached():
    start = classic("1s 3s 5s", "7s 10s 12s", table="2h 4h 6h 11h").round
    script = Scripted(after(start, "1s 7s 3s 10s 5s 12s"), "greedy")
    # The same cards lie on the table, but another has just been dropped.
    assert script.reply(after(start, "3s 7s 1s")) is None
    assert script.reply(after(start, "3s 10s 1s 7s 5s")) == cards("12s")[0]


def test_a_script_replies_with_the_card_of_a_pair_that_is_left():
    start = classic("1s 2s 3s", "6s 6d 4s", table="7h 10h 11h 12h").round
    script = Scripted(after(start, "1s 6s 2s 6d"), "greedy")
    assert script.reply(after(start, "1s 6d 2s")) == cards("6s")[0]


@pytest.mark.parametrize("level", LEVELS)
def test_off_its_script_neither_the_seed_nor_a_suit_sways_the_computer(level):
    # Its first 6 captures, and leaves it an even choice between a 4 and the other 6.
    for table in ("6h 10h 11h 12h", "6h 1h 11h 12h", "6h 7h 11h 12h"):
        start = classic("1s 2s 3s", "6s 4s 6d", table=table).round
        twins = after(start, "1s 6s 2s"), after(start, "1s 6d 2s")
        computer = Scripted(start, level)
        chosen = {choice_in(played, computer, seed).rank for played in twins for seed in range(4)}
        assert len(chosen) == 1


def test_off_its_script_the_computers_luck_differs_from_deck_to_deck():
    def choice(then):
        start = classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h", then=then).round
        return choice_in(after(start, "1s"), Scripted(start, "greedy"))

    # Two friends may be on different releases, so these dice must not change.
    assert notation(choice(f"{rank}d") for rank in range(1, 8)) == "5s 6s 5s 5s 6s 4s 4s"


def test_on_other_cards_a_scripted_computer_has_the_ordinary_luck():
    scripted = Scripted(classic_after(36, seed=2).round, "greedy")
    played = after(classic("1s 2s 3s", "4s 5s 6s", table="7h 10h 11h 12h").round, "1s")
    for seed in range(10):
        assert choice_in(played, scripted, seed) == choice_in(played, Computer("greedy"), seed)


@pytest.mark.parametrize(
    ("rules", "level", "replies"),
    [
        ("quick", "greedy", "4s 5c 5s"),
        ("classic", "greedy", "6d 10h 6c 3h 5s 10s 1d 1s 7c 11h 3c 4d 12s 7d 11c 2s 12h 4s"),
        ("classic", "counter", "6c 10h 6d 3h 5s 10s 1s 1d 7c 11h 3c 4d 11c 12s 7d 12h 2s 4s"),
    ],
)
def test_a_seed_gives_the_game_that_it_gave_in_the_release(rules, level, replies):
    match = Match(rules, seed=7)
    game = Controller(match, [Person(), Computer(level)], seed=7)
    while not game.over:
        match.play(match.view(0).hand[0])
        game.computer_plays(finish(game.computer_choice()))
    assert notation(match.round.moves[1::2]) == replies


def test_the_person_may_sit_in_the_second_seat():
    game = Controller(Match("classic", seed=1), [Computer("greedy"), Person()])
    assert (game.view.seat, game.computer_to_play) == (1, True)
    assert game.computer_plays(finish(game.computer_choice()))[0].seat == 0
    assert game.can_play
