"""One match is kept for each game and mode, and one challenge. Only a real loss is asked about."""

import pytest

from ronda import Match
from ronda.link import Shared, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, as_file, seated_at, started
from ui.kit.effects import Download
from ui.shell.match.shelf import ASIDE_PREFIX, MATCH_KEY

ROUND = classic_after(36, seed=2).round
THREE_ROUNDS = classic_after(74, seed=4)


def start(player, mode, rules):
    if not player.dialog:
        player.press("menu")
    return player.choose(mode=mode, rules=rules).press("start")


def accept(player, level="greedy", dealt=ROUND):
    return player.open_link(to_fragment(Shared(dealt, level))).press("accept")


def shelf(player):
    return list(zip(player.values("data-match"), player.values("data-game"), strict=True))


def names(player, control, kind, game, rounds):
    words = player.words
    parts = words(f"game.{game}"), words(f"{kind}.slot"), words("round.number", number=rounds)
    return all(part in player.text(control) for part in parts)


def test_five_matches_are_kept_without_a_question_and_the_later_comes_first():
    player = seated_at(THREE_ROUNDS)
    saves = {("solo", "classic"): player.saved}
    for slot in [("local", "quick"), ("solo", "quick"), ("local", "classic")]:
        saves[slot] = start(player, *slot).play().saved
    saves["challenge", "classic"] = accept(player).play().saved
    latest_first = list(saves)[::-1]
    for kind, game in [*saves, ("solo", "quick"), ("solo", "classic")]:
        player = Player(player.storage)
        assert shelf(player) == latest_first[1:]
        assert player.press_where(match=kind, game=game).dialog is None
        assert player.saved == saves[kind, game]
        latest_first.remove((kind, game))
        latest_first.insert(0, (kind, game))
    assert player.press("menu").values("data-round") == ["2", "1"]
    assert names(player, "match-1", "solo", "quick", 1)
    assert sum(key.startswith(ASIDE_PREFIX) for key in player.storage) == 4


@pytest.mark.parametrize("is_aside", [False, True])
def test_the_question_names_the_match_and_only_yes_gives_it_up(is_aside):
    player = seated_at(THREE_ROUNDS)
    if is_aside:
        start(player, "local", "quick")
    before = dict(player.storage)
    assert names(start(player, "solo", "classic"), "ask-text", "solo", "classic", 3)
    assert player.words("game.quick") not in player.text("ask-text")
    assert (player.press("decline").dialog, player.storage) == ("setup", before)
    assert player.press("start", "confirm").game.untouched
    assert shelf(Player(player.storage)) == [("local", "quick")] * is_aside


@pytest.mark.parametrize("level", ["greedy", None])
def test_any_accepted_link_takes_the_challenges_place(level):
    player = accept(seated_at(THREE_ROUNDS), level).play()
    again = accept(Player(player.storage), level)
    assert names(again, "ask-text", "challenge", "classic", 1)
    assert shelf(again.press("confirm", "menu")) == [("solo", "classic")]


def test_an_untouched_match_is_put_aside_and_replaced_unasked():
    player = start(started(), "local", "quick")
    assert shelf(player.press("menu")) == [("solo", "quick")]
    assert start(player, "solo", "quick").dialog is None
    assert shelf(player.press("menu")) == [("local", "quick")]


def test_the_computers_opening_card_is_no_loss():
    player = accept(Player(), dealt=classic_after(36, seed=3).round).wait()
    assert len(player.game.match.round.moves) == 1
    assert accept(player).dialog is None
    assert seated_at(classic_after(1, seed=3), "local").press("menu", "start").dialog == "ask"


@pytest.mark.parametrize("is_aside", [False, True])
def test_a_file_of_the_very_match_that_is_kept_opens_unasked(is_aside):
    player = seated_at(THREE_ROUNDS)
    saved = player.saved
    if is_aside:
        start(player, "local", "quick")
    assert (player.open_file(saved).dialog, player.saved) == (None, saved)
    assert shelf(Player(player.storage)) == [("local", "quick")] * is_aside


def test_a_long_match_is_read_behind_the_menu_on_the_way_back():
    player = Player(Storage.holding(classic_after(36 * 16 + 2, seed=2)))
    saved = player.saved
    start(player, "local", "quick").press("menu").press_where(match="solo")
    assert player.text("notice") == player.words("notice.loading")
    assert (player.wait().dialog, player.saved) == (None, saved)


def test_with_no_room_for_both_the_old_match_stays_saved_and_the_new_one_waits():
    player = seated_at(THREE_ROUNDS)
    solo = player.saved
    player.storage.room = player.storage.used + 50
    start(player, "local", "quick").play()
    assert (player.offers("download-unsaved"), player.saved) == (True, solo)
    assert shelf(player.press("menu")) == [("solo", "classic")]
    assert shelf(Player(player.storage)) == []
    del player.storage.room
    assert not player.press("resume").play().offers("download-unsaved")
    assert Player(player.storage).press_where(match="solo").saved == solo


def test_going_back_to_a_match_with_ten_characters_of_room_loses_neither():
    solo = classic_after(36 * 7, seed=2)
    family = play_randomly(Match("quick", seed=1))
    player = seated_at(solo).open_file(as_file(family, {"mode": "local"}))
    player.storage.room = player.storage.used + 10
    player.press("menu").press_where(match="solo")
    assert player.game.match.to_json() == solo.to_json()
    reloaded = Player(player.storage).press("resume")
    found = [reloaded.game.match.to_json()]
    found.append(reloaded.press("menu", "match-1").game.match.to_json())
    assert sorted(found) == sorted([solo.to_json(), family.to_json()])


def test_where_nothing_can_be_stored_the_menu_goes_back_until_the_page_closes():
    storage = Storage()
    storage.room = 0
    player = started(storage).play_round()
    solo = player.game.match.to_json()
    assert accept(player).press("menu").press_where(match="solo").game.match.to_json() == solo
    assert shelf(player.press("menu")) == [("challenge", "classic")]


@pytest.mark.parametrize("is_told", [True, False])
def test_the_question_closes_when_another_tab_plays_in_that_match(is_told):
    asking = start(seated_at(THREE_ROUNDS), "solo", "classic")
    newest = Player(asking.storage).press("resume").play().saved
    if is_told:
        asking.app.catch_up()
    else:
        asking.press("confirm")
    assert (asking.dialog, asking.saved) == ("setup", newest)


def test_the_question_stays_while_another_tab_plays_in_another_match():
    asking = start(seated_at(THREE_ROUNDS), "solo", "classic")
    other = start(Player(asking.storage), "local", "quick").play().saved
    asking.app.catch_up()
    assert names(asking, "ask-text", "solo", "classic", 3)
    assert shelf(asking.press("confirm", "menu")) == [("local", "quick")]
    assert asking.press("match-1").saved == other


def test_an_unreadable_match_put_aside_is_kept_until_it_is_discarded():
    player = started(Storage({f"{ASIDE_PREFIX}1": "{"})).play().press("menu")
    saved = player.saved
    assert shelf(player) == []
    assert [each.text for each in player.press("download-kept").effects(Download)] == ["{"]
    assert player.press("discard-kept", "confirm").storage == {MATCH_KEY: saved}
