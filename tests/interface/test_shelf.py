"""One match of each kind is kept, and the question says what is kept and what is lost."""

import pytest
from ui.shell.match.store import ASIDE_KEYS, MATCH_KEY

from ronda import record
from ronda.link import Shared, to_fragment
from ronda.slices import finish
from setups import classic_after
from tabs import Player, Storage, seated_at, started
from ui.kit.effects import Download
from ui.kit.storage import set_all

ROUND = classic_after(36, seed=2).round
KEPT = "The current match is kept: you can go back to it from the menu."
LOST = "The current match and its score will be lost."


def start(player, mode):
    if not player.screen.dialog:
        player.press("menu")
    return player.choose(mode=mode).press("start")


def accept(player, level="greedy"):
    return player.open_link(to_fragment(Shared(ROUND, level))).press("accept")


def solo_with_reviews():
    return seated_at(classic_after(74, seed=4))


def test_a_solo_match_outlasts_a_challenge_and_a_family_game_with_its_reviews():
    player = solo_with_reviews()
    saves = {"solo": player.saved}
    assert accept(player).text("ask-text") == KEPT
    saves["challenge"] = player.press("confirm").play().saved
    assert start(player, "local").text("ask-text") == KEPT
    saves["local"] = player.press("confirm").play().saved
    for kind in ("solo", "challenge", "local", "solo"):
        player = Player(player.storage)
        assert player.press(f"match-{kind}").screen.dialog is None
        assert player.saved == saves[kind]
        assert set(player.press("menu").values("data-match")) == saves.keys() - {kind}
    assert player.values("data-round") == ["2", "1"]
    assert player.text("match-challenge") == "Back to the challenge Classic · round 1"
    assert ASIDE_KEYS["solo"] not in player.storage


@pytest.mark.parametrize("level", ["greedy", None])
def test_any_accepted_link_takes_the_challenges_place(level):
    player = accept(solo_with_reviews(), level).press("confirm").play()
    assert accept(Player(player.storage), level).text("ask-text") == LOST
    assert player.press("menu").values("data-match") == ["solo"]


def test_a_match_put_aside_is_replaced_only_after_asking_even_from_an_untouched_one():
    player = start(solo_with_reviews(), "local").press("confirm")
    before = dict(player.storage)
    lost = "The solo match that you put aside will be lost."
    assert start(player, "solo").text("ask-text") == lost
    assert player.press("decline", "resume").storage == before
    assert start(player.play(), "solo").text("ask-text") == f"{KEPT} {lost}"
    assert player.press("confirm", "menu").values("data-match") == ["local"]


def test_an_untouched_match_is_put_aside_and_replaced_unasked():
    player = start(started(), "local")
    assert player.press("menu").values("data-match") == ["solo"]
    assert start(player, "solo").screen.dialog is None


def test_a_long_match_is_read_behind_the_menu_on_the_way_back():
    player = Player(Storage.holding(classic_after(36 * 16 + 2, seed=2)))
    saved = player.saved
    assert start(player, "local").text("ask-text") == KEPT
    assert player.press("confirm", "menu", "match-solo").text("notice") == "Reading the match…"
    player.act(player.screen.frame.job.then, finish(player.screen.frame.job.start()))
    assert (player.screen.dialog, player.saved) == (None, saved)


def test_with_no_room_for_both_the_old_match_stays_saved_and_the_new_one_waits():
    player = solo_with_reviews()
    solo = player.saved
    player.storage.room = sum(map(len, player.storage.values())) + 50
    start(player, "local").press("confirm").play()
    assert ("cannot save" in player.text("status"), player.saved) == (True, solo)
    assert player.press("menu").values("data-match") == ["solo"]
    assert Player(player.storage).values("data-match") == []
    del player.storage.room
    assert player.press("resume").play().storage[ASIDE_KEYS["solo"]] == solo
    assert "cannot save" not in player.text("status")


def test_going_back_needs_no_spare_room():
    player = start(solo_with_reviews(), "local").press("confirm").play()
    solo, local = player.storage[ASIDE_KEYS["solo"]], player.saved
    player.storage.room = sum(map(len, player.storage.values()))
    player.press("menu", "match-solo")
    assert (player.saved, player.storage[ASIDE_KEYS["local"]]) == (solo, local)


def test_where_nothing_can_be_stored_the_menu_goes_back_until_the_page_closes():
    storage = Storage()
    storage.room = 0
    player = started(storage).play_round()
    solo = player.game.match.to_json()
    assert "only until this page closes" in accept(player).text("ask-text")
    assert player.press("confirm", "menu", "match-solo").game.match.to_json() == solo
    assert player.press("menu").values("data-match") == ["challenge"]


def test_a_match_too_large_to_read_back_is_not_promised(monkeypatch):
    player = solo_with_reviews()
    monkeypatch.setattr(record, "MAX_BYTES", len(player.saved) - 1)
    assert start(player, "local").text("ask-text") == LOST


def test_a_play_in_another_tab_while_the_question_shows_is_put_aside_too():
    asking = start(solo_with_reviews(), "local")
    other = Player(asking.storage).press("resume").play()
    newest = other.saved
    assert asking.press("confirm").saved == newest
    assert asking.press("confirm").storage[ASIDE_KEYS["solo"]] == newest
    other.app.catch_up()
    assert other.press("match-solo").saved == newest


@pytest.mark.parametrize(
    ("mode", "told", "kept"),
    [("local", "is kept in the menu", ["solo", "local"]), ("solo", "will be lost", ["solo"])],
)
def test_a_tab_that_could_not_save_says_what_becomes_of_another_tabs_match(mode, told, kept):
    storage = Storage()
    storage.room = 0
    player = started(storage).play()
    del storage.room
    started(storage, mode=mode).play()
    assert accept(player).text("ask-text") == f"{KEPT} The match that another tab has saved {told}."
    assert Player(player.press("confirm").storage).values("data-match") == kept


def test_an_unreadable_match_put_aside_is_reported_and_kept_until_it_is_discarded():
    player = started(Storage({ASIDE_KEYS["local"]: "{"})).play()
    saved = player.saved
    assert "could not be opened" in player.press("menu", "match-local").text("notice")
    assert [each.text for each in player.press("download-kept").effects(Download)] == ["{"]
    assert player.press("discard-kept", "confirm").storage == {MATCH_KEY: saved}


def test_several_values_are_stored_together_or_not_at_all():
    storage = Storage(a="12345", b="1")
    storage.room = 6
    with pytest.raises(OSError, match="quota"):
        set_all(storage, {"a": "", "c": "1", "b": "123456"})
    assert storage == {"a": "12345", "b": "1"}
    set_all(storage, {"b": "123456", "a": ""})
    assert storage == {"b": "123456"}
