"""One press does one thing, and nothing private outlasts its moment."""

import pytest

from faces import FACES
from ronda import Match
from ronda.cards import as_card
from ronda.controller import COMPUTER_PAUSE
from setups import classic, classic_after, deck, play
from tabs import Player, Storage, resumed, seated_at, started
from ui.kit.taps import BURST_SECONDS, Tap
from walk import CHALLENGE


def press_again(player):
    """Enter, on whatever has the focus."""
    return player.app.press(player.screen.frame.focus)


@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize("rules", ["quick", "classic"])
def test_enter_again_does_nothing_after_a_start_a_reveal_a_play_or_a_new_round(rules, mode):
    player = started(rules=rules, mode=mode, level="greedy", seed=5)
    while not player.game.over:
        assert not press_again(player)
        if mode == "local":
            assert not press_again(player.press("reveal"))
        assert player.screen.frame.focus == "rest"
        assert not press_again(player.play())
        player.wait()
    assert player.screen.frame.focus == "rest"
    assert not press_again(player)
    assert not press_again(player.press("new-round"))


def test_a_chosen_card_keeps_the_focus_so_that_enter_twice_plays_it():
    player = started(rules="classic").press("hand-1")
    card = player.game.chosen
    assert press_again(player)
    assert player.game.match.round.moves == (card,)


def test_enter_twice_on_start_confirms_nothing():
    player = started().play().press("menu", "start")
    assert (player.dialog, player.screen.frame.focus) == ("ask", "decline")


@pytest.mark.parametrize("way_back", ["resume", "setup-close", "Escape"])
def test_the_focus_goes_back_to_the_control_that_opened_a_dialog(way_back):
    player = started().play().press("menu")
    assert player.screen.frame.focus == "setup-title"
    assert player.press("start", "decline").screen.frame.focus == "start"
    assert player.app.press(way_back) or player.app.key(way_back)
    assert (player.dialog, player.screen.frame.focus) == (None, "menu")


def test_the_focus_starts_on_the_way_into_the_game():
    storage = Storage()
    assert Player(storage).screen.frame.focus == "start"
    started(storage)
    assert Player(storage).screen.frame.focus == "resume"
    assert Player(storage).press("resume").screen.frame.focus == "rest"


def test_the_computers_play_leaves_the_focus_where_the_player_put_it():
    player = started().play().press("menu", "resume").wait()
    assert player.screen.frame.focus == "menu"
    assert player.play().wait().play().press("menu", "resume").wait().screen.frame.focus == "rest"


@pytest.mark.parametrize(
    "put_down",
    [
        lambda p: p.press("menu"),
        lambda p: p.app.put_down(),
        lambda p: p.open_link("#round="),
        lambda p: p.open_link(CHALLENGE).back(),
    ],
)
def test_a_shared_phone_covers_the_hand_whenever_it_may_change_hands(put_down):
    player = started(rules="classic", mode="local").press("reveal", "hand-0")
    put_down(player)
    assert player.values("data-card", "hand") == player.values("data-run") == []
    assert player.screen.frame.aloud == ""
    player.app.key("Escape")
    assert player.offers("reveal")
    assert player.press("reveal").game.chosen is None


def test_what_a_chosen_card_would_take_is_said_only_while_it_is_chosen():
    player = started(rules="classic", mode="local", seed=48).press("reveal")
    taken = "10"
    by_rank = {card.rank: card for card in player.game.view.hand}
    player.press(player.place_of(by_rank[10]))
    assert player.screen.frame.aloud == player.words("choice.takes", cards=taken)
    player.press(player.place_of(by_rank[6]))
    assert taken not in player.screen.frame.aloud
    player.press(player.place_of(by_rank[6]))
    assert player.screen.frame.aloud == ""
    assert player.words("choice.stays") not in repr(player.heard())


@pytest.mark.parametrize("undo", ["hint", "game", "Escape"])
def test_the_hint_the_felt_and_escape_put_a_chosen_card_back(undo):
    player = started(rules="classic", seed=27).press("hand-0")
    assert player.values("aria-pressed") == ["true", "false", "false"]
    assert player.app.press(undo) or player.app.key(undo)
    assert player.wait().values("aria-pressed") == ["false"] * 3
    assert player.game.untouched


def test_a_chosen_card_is_played_on_its_match_or_on_any_empty_slot():
    player = seated_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"), "local")
    player.press("reveal", "hand-0")
    assert [node.attributes["data-card"] for node in player.having("data-run")] == [
        "5h",
        "6h",
        "7h",
    ]
    assert not player.having("data-dropping")
    assert player.says("choice.capture") in player.text("status")
    player.press("place-5", "reveal", "hand-0")
    assert player.having("data-dropping") == [player.find("table")]
    assert player.text("place-3") == player.says("table.slot", card=FACES.name(as_card("3s")))
    assert player.says("choice.drop") in player.text("status")
    assert player.press("place-10").values("data-card", "table") == ["3s", "12h"]


def gesture(player, *gestures):
    """The cards that are then ringed."""
    for each in gestures:
        player.app.gesture("hand-0", each)
    return [node.attributes["data-card"] for node in player.having("data-run")]


def test_hovering_and_dragging_show_what_a_card_takes_and_only_a_drop_plays_it():
    player = seated_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"))
    assert (gesture(player, "enter"), player.game.chosen) == (["5h", "6h", "7h"], None)
    assert gesture(player, "leave") == gesture(player, "lift", "cancel") == []
    assert player.game.untouched
    player.press("hand-0")
    assert gesture(player, "lift") == ["5h", "6h", "7h"]
    assert (gesture(player, "drop"), player.game.view.captured) == ([], (4, 0))


def test_a_digit_chooses_the_card_in_that_place():
    player = seated_at(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"))
    assert player.app.key("2")
    assert (player.game.chosen.id, player.screen.frame.focus) == ("1s", "hand-1")
    assert press_again(player)
    assert not player.wait().app.key("2")


def test_the_hand_is_disabled_while_the_computer_plays():
    player = started().play()
    assert player.values("aria-disabled", "hand") == ["true"] * 2
    assert len(player.press("hand-1").game.match.round.moves) == 1
    assert player.wait().values("aria-disabled", "hand") == []


def test_the_computer_pauses_and_does_not_play_behind_the_menu():
    player = started().play()
    assert player.screen.frame.job.pause == COMPUTER_PAUSE
    assert player.press("menu").screen.frame.job is None
    assert player.press("resume").screen.frame.job.pause == COMPUTER_PAUSE


def test_a_stray_tap_does_not_restart_the_computers_thinking():
    player = started(rules="classic").play()
    key = player.screen.frame.job.key
    slot = next(name for name in player.screen.live if name.startswith("place-"))
    assert player.press(slot, "hint", "hand-1").screen.frame.job.key == key
    assert player.wait().play().screen.frame.job.key != key


@pytest.mark.parametrize("seed", range(8))
def test_a_seeded_computer_replies_alike_whatever_is_touched_and_across_a_reload(seed):
    calm = started(rules="classic", level="greedy", seed=seed)
    busy = started(rules="classic", level="greedy", seed=seed)
    for _ in range(6):
        calm.play().wait()
        list(busy.play().screen.frame.job.start())
        busy = Player(busy.press("menu", "resume").storage, seed).press("resume").wait()
    assert busy.saved == calm.saved


def tap(player, control, x=100, time=0):
    return player.app.press(control, Tap(x, 100, time))


@pytest.mark.parametrize(
    ("match", "mode", "control"),
    [
        (Match(seed=1), "solo", "hand-1"),
        (classic_after(36, seed=1), "solo", "new-round"),
        (classic_after(36, seed=1), "solo", "share"),
    ],
)
def test_what_a_closing_dialog_leaves_under_the_finger_takes_no_repeat(match, mode, control):
    player = seated_at(match, mode).press("menu")
    assert tap(player, "resume")
    assert not any(tap(player, control, x=110, time=time) for time in (0.1, 0.6))
    assert tap(player, control, x=110, time=0.7 + BURST_SECONDS)


def test_a_third_tap_does_not_choose_the_card_that_was_dealt_under_the_finger():
    player = resumed(classic_after(5, seed=1))
    spot = player.place_of(player.game.view.hand[0])
    assert [tap(player, spot, time=time) for time in (0, 0.2, 0.4)] == [True, True, False]
    assert tap(player.wait(), spot, time=0.4 + COMPUTER_PAUSE + BURST_SECONDS)
    assert player.game.chosen


def test_asking_whether_a_tap_is_a_repeat_changes_nothing():
    player = started().press("menu")
    assert tap(player, "resume")
    assert player.app.is_repeat("hand-0", Tap(100, 100, BURST_SECONDS - 0.1))
    assert tap(player, "hand-0", time=BURST_SECONDS + 0.1)


def test_a_key_ends_a_burst_of_taps():
    player = started().press("menu")
    assert tap(player, "resume")
    assert tap(player.press("menu", "resume"), "hand-0", time=0.1)


def test_no_run_of_taps_uncovers_a_hand_and_a_tap_after_a_pause_does():
    player = seated_at(Match(seed=1), "local").press("menu")
    assert tap(player, "resume")
    assert not any(tap(player, "reveal", time=step * BURST_SECONDS / 2) for step in range(1, 20))
    assert tap(player, "reveal", time=11 * BURST_SECONDS)


def test_back_closes_one_place_at_a_time_and_the_bare_table_has_none():
    assert Player().screen.depth == 0
    player = started().play().press("menu", "start")
    seen = [(player.dialog, player.screen.depth)]
    seen += [(player.back().dialog, player.screen.depth) for _ in range(2)]
    assert seen == [("ask", 2), ("setup", 1), (None, 0)]


def test_an_action_keeps_its_keyword_arguments():
    player = Player().act(lambda tab, **named: tab.choose(**named), language="fr")
    assert player.app.tab.settings.language == "fr"


def test_only_a_field_of_the_screen_takes_a_change():
    player = started().press("menu")
    assert not player.app.change("colour", "red")
    assert not player.app.change("start", "classic")
    assert not player.app.press("rules-classic")
    assert player.app.tab.settings.rules == "quick"


def test_a_repeated_tap_confirms_no_question():
    player = started().play().press("menu")
    assert tap(player, "start")
    assert not tap(player, "confirm", time=BURST_SECONDS - 0.1)
    assert tap(player, "decline", time=6)


def test_with_no_game_behind_it_the_menu_does_not_close():
    player = Player()
    player.app.key("Escape")
    assert player.dialog == "setup"
    assert not player.offers("setup-close")
    assert not player.offers("resume")
    assert player.press("start", "menu").offers("setup-close")


def test_a_control_behind_a_dialog_does_nothing():
    player = started().press("menu")
    assert not any(map(player.app.press, ["hand-0", "menu", "no-such-control", None]))
    assert not player.app.key("Home")


def test_without_a_seed_the_computer_varies_its_play():
    def first_drop():
        match = Match("classic", leader=1, decks=[deck("5s 1s 2s", "3s 4s 6s", "5h 7h 10h 11h")])
        play(match, "5s 3s")
        return seated_at(match, seed=None).wait().game.match.round.moves[2]

    assert len({first_drop() for _ in range(30)}) == 2
