"""A match: its save, a save that cannot be read, full storage, and a second tab."""

import json

import pytest

from ronda import Match, record
from ronda.cards import DECK, notation
from setups import classic_after
from tabs import Player, Storage, as_file, seated_at, started
from ui.kit.effects import Download, KeepStorage, Reload
from ui.shell.match.keys import KEPT_PREFIX, OLD_KEY, OLD_PREFIX, key_of

MATCH_KEY = key_of("quick", "solo")
SAVE = {
    "mode": "local",
    "level": "expert",
    "version": 1,
    "rules": "classic",
    "players": 2,
    "leader": 1,
    "rounds": [{"deck": notation(DECK), "moves": "2s"}],
}
LONG_MATCH = classic_after(36 * 16 + 2, seed=2)


def save_with(**keys):
    return json.dumps(SAVE | keys)


def downloads(player, control):
    return [effect.text for effect in player.press(control).effects(Download)]


def full_storage():
    storage = Storage()
    storage.room = 0
    return storage


def test_a_save_resumes_covered_with_its_mode_and_level():
    player = Player(Storage({OLD_KEY: save_with()})).press("resume")
    assert (player.game.covered, player.game.match.turn) == (True, 0)
    assert '"mode": "local", "level": "expert"' in player.play().saved


def test_four_players_are_never_solo():
    assert seated_at(Match("quick", 4), "solo").game.person is None


def test_a_save_is_a_record_and_the_browser_is_asked_to_keep_it():
    player = started().play_round()
    assert Match.from_json(player.saved).to_json() == player.game.match.to_json()
    assert len(player.effects(KeepStorage)) == 1


def test_unknown_keys_outlast_plays_a_reload_and_a_download():
    unknown = {"theme": {"felt": ["blue", None]}, "note": 'a {"deck" and "moves" ✓'}
    first_round = SAVE["rounds"][0] | {"clock": [3, 4]}
    player = Player(Storage({OLD_KEY: save_with(**unknown, rounds=[first_round])}))
    player.press("resume").play_round().press("new-round", "menu")
    player.choose(rules="quick").press("start")
    player = Player(player.storage).choose(rules="classic").press("resume").play()
    for text in (player.saved, *downloads(player.press("menu"), "download")):
        save = json.loads(text)
        assert {key: save[key] for key in unknown} == unknown
        assert [each.get("clock") for each in save["rounds"]] == [[3, 4], None]


@pytest.mark.parametrize("key", [MATCH_KEY, OLD_KEY, f"{OLD_PREFIX}1"])
@pytest.mark.parametrize(
    ("save", "fault", "detail"),
    [
        ('{"version": 1, "rules"', "not_json", "1:23"),
        (save_with(level="oracle"), "field", "(level: greedy | counter | expert)"),
        ('{"rounds": ' + "[" * 7000, "too_deep", "100"),
    ],
    ids=["cut off", "unknown level", "too deep"],
)
def test_an_unreadable_save_is_reported_until_a_match_starts_and_then_kept(
    save, fault, detail, key
):
    player = Player(Storage({key: save})).wait()
    told = player.text("notice")
    assert told.startswith(player.words("notice.save"))
    assert player.words(f"fault.{fault}", detail="|").partition("|")[0] in told
    assert detail in told
    assert (player.offers("resume"), player.screen.frame.focus) == (False, "notice")
    assert player.storage == {key: save}
    assert player.press("start", "menu").text("notice") == ""
    assert player.saved != save
    assert downloads(Player(player.storage), "download-kept") == [save]


@pytest.mark.parametrize(("control", "dialog"), [("start", None), ("resume", "setup")])
def test_a_wrong_move_late_in_a_long_save_is_found_before_anything_replaces_it(control, dialog):
    storage, key = Storage.holding(LONG_MATCH), key_of("classic", "solo", "greedy")
    damaged = storage[key] = storage[key].replace('"}]}', ' 99s"}]}')
    player = Player(storage).press(control).wait()
    assert player.dialog == dialog
    assert dialog is None or player.words("notice.save") in player.text("notice")
    assert downloads(Player(storage).wait(), "download-kept") == [damaged]


def test_a_newer_save_asks_for_a_reload_and_is_kept_once():
    player = started().play()
    for plays in range(10):
        newer = player.storage[MATCH_KEY] = save_with(version=2, plays=plays)
        player.app.catch_up()
        assert player.text("notice").startswith(player.words("notice.newer"))
        assert player.storage[MATCH_KEY] == newer
    assert len(player.press("reload").effects(Reload)) == 1
    player.press("start").play_round()
    again = Player(player.storage).press("start", "confirm", "menu")
    assert list(again.storage.values()).count(newer) == 1
    assert downloads(again, "download-kept") == [newer]


def test_an_unreadable_save_is_discarded_only_after_confirming():
    player = Player(Storage({MATCH_KEY: "{", "neighbour": "x"})).press("discard-kept")
    assert player.text("ask-title") == player.words("files.discard_title")
    assert player.press("decline").storage[MATCH_KEY] == "{"
    assert player.press("discard-kept", "confirm").storage == {"neighbour": "x"}
    assert (player.text("notice"), player.offers("download-kept")) == ("", False)
    assert player.screen.frame.focus == "setup-title"


def test_the_question_about_discarding_closes_when_another_tab_changes_that_save():
    player = Player(Storage({MATCH_KEY: save_with(version=2)})).press("discard-kept")
    newer = player.storage[MATCH_KEY] = save_with(version=2, plays=1)
    assert (player.press("confirm").dialog, player.storage[MATCH_KEY]) == ("setup", newer)


def test_discarding_an_unreadable_save_leaves_the_match_alone():
    player = started(Storage({MATCH_KEY: "{"})).play()
    saved = player.saved
    assert Player(player.storage).press("discard-kept", "confirm").saved == saved
    assert not any(key.startswith(KEPT_PREFIX) for key in player.storage)


def test_an_unreadable_save_with_no_room_for_a_copy_blocks_saving_until_it_is_discarded():
    damaged = "{" + " " * 900
    storage = Storage({MATCH_KEY: damaged})
    storage.room = 1500
    player = started(storage).play_round()
    assert (player.saved, player.offers("download-unsaved")) == (damaged, True)
    assert downloads(player.press("menu"), "download-kept") == [damaged]
    player.press("discard-kept", "confirm", "resume")
    assert Match.from_json(player.saved).turn is None
    assert not player.offers("download-unsaved")


def test_saving_goes_on_once_there_is_room_to_copy_the_unreadable_save():
    storage = full_storage()
    storage[MATCH_KEY] = "{"
    player = started(storage)
    del storage.room
    assert len(Match.from_json(player.play().saved).round.moves) == 1
    assert downloads(player.press("menu"), "download-kept") == ["{"]


def test_the_warning_lasts_as_long_as_saving_fails_and_offers_the_download():
    player = started(mode="local")
    player.storage.room = 0
    for _ in range(3):
        assert player.words("files.refused") in player.play().text("game")
    warning = player.words("unsaved.refused")
    assert [cue.announcement for cue in player.heard()].count(warning) == 1
    (text,) = downloads(player, "download-unsaved")
    assert len(Match.from_json(text).round.moves) == 3
    assert player.words("files.refused") in player.text("game")
    assert player.press("menu").text("notice") == f"{warning} Quick · Two players"
    del player.storage.room
    assert not player.press("resume").play().offers("download-unsaved")
    assert len(Match.from_json(player.saved).round.moves) == 4


def test_blocked_storage_is_announced_at_the_start():
    player = started(full_storage())
    assert player.heard()[-1].announcement == player.words("unsaved.refused")


def test_a_match_too_large_to_read_back_plays_on_and_is_still_kept(monkeypatch):
    player = seated_at(LONG_MATCH, "local")
    saved = player.saved
    monkeypatch.setattr(record, "MAX_BYTES", len(saved))
    assert player.words("files.too_large") in player.play().play().text("game")
    assert player.saved == saved
    played = player.game.match.to_record()
    (text,) = downloads(player, "download-unsaved")
    assert Match.from_json(text).to_record() == played
    player.press("menu").choose(rules="quick").press("start")
    assert player.words("files.too_large") in player.text("game")
    assert (
        player.press("menu").choose(rules="classic").press("resume").game.match.to_record()
        == played
    )


def test_a_stale_tab_does_not_undo_the_other_tabs_play():
    first = started(mode="local").press("reveal")
    second = Player(first.storage).press("resume").play()
    saved, moved = second.saved, first.words("notice.other_tab")
    assert (first.press("hand-0").saved, first.text("notice")) == (saved, moved)
    second.play()
    assert first.press("sound").text("notice") == moved
    first.app.catch_up()
    assert first.press("resume").game.match.to_json() == second.game.match.to_json()
    assert first.press("menu").text("notice") == ""


def test_a_notice_lies_below_resume():
    player = Player(Storage.holding(LONG_MATCH))
    order = [node.id for node in player.nodes("setup")]
    assert order.index("resume") < order.index("notice")


def test_a_tab_that_was_not_playing_simply_offers_the_other_tabs_match():
    idle = Player()
    started(idle.storage).play()
    idle.app.catch_up()
    assert idle.press("start").dialog == "ask"
    assert idle.press("decline").text("notice") == ""


def test_a_match_that_storage_refuses_is_there_until_the_page_closes_and_saved_once_it_can_be():
    player = started(full_storage()).play_round()
    solo = player.game.match.to_json()
    player.press("menu").choose(mode="local").press("start")
    assert len(downloads(player, "download-unsaved")) == 2
    assert player.press("menu").choose(mode="solo").press("resume").game.match.to_json() == solo
    del player.storage.room
    assert player.press("menu").text("notice") == ""
    assert len(Player(player.storage).app.tab.session.keys()) == 2


def test_unsaved_plays_and_another_tabs_plays_in_the_same_match_are_both_kept():
    player = started(full_storage(), mode="local").play()
    del player.storage.room
    other = started(player.storage, seed=8, mode="local").play().saved
    player.app.catch_up()
    assert len(Match.from_json(player.play().saved).round.moves) == 2
    assert Player(player.storage, mode="local").press("resume").saved == other
    assert Player(player.storage).press("open-match", "spare-1").saved == player.saved


def test_a_tab_that_could_not_save_asks_before_it_replaces_another_tabs_match():
    player = started(full_storage())
    del player.storage.room
    saved = started(player.storage, seed=8).play().saved
    assert player.press("menu", "start").dialog == "ask"
    assert player.press("decline").storage[MATCH_KEY] == saved


def test_marks_of_help_that_are_no_round_numbers_are_dropped():
    match = classic_after(2, seed=2)
    player = Player().open_file(as_file(match, {"hinted": [1, "2", [3], True], "seen": 1}))
    save = json.loads(player.saved)
    assert (save["hinted"], "seen" in save) == ([1], False)
