import json

import pytest
from ui.shell.match.store import MATCH_KEY

from ronda import Match, record
from setups import as_file, classic_after
from tabs import Player, Storage, seated_at, started
from ui.features.files import transfer as files
from ui.kit.effects import Download, KeepStorage, PickFile

DECK = " ".join(f"{rank}{suit}" for suit in "shdc" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12))
VERSION_1_SAVE = json.dumps(
    {
        "mode": "local",
        "level": "expert",
        "version": 1,
        "rules": "classic",
        "players": 2,
        "leader": 1,
        "rounds": [{"deck": DECK, "moves": "2s"}],
    }
)
LONG_MATCH = classic_after(36 * 16 + 2, seed=2)


def downloads(player, control):
    return [effect.text for effect in player.press(control).effects(Download)]


def test_a_version_1_save_resumes_covered_with_its_mode_and_level():
    player = Player(Storage({MATCH_KEY: VERSION_1_SAVE})).press("resume")
    assert (player.game.covered, player.game.match.turn) == (True, 0)
    assert '"mode": "local", "level": "expert"' in player.play().saved


def test_four_players_are_never_solo():
    assert seated_at(Match("quick", 4), "solo").game.person is None


def test_a_save_is_a_record_and_the_browser_is_asked_to_keep_it():
    player = started().play_round()
    assert Match.from_json(player.saved).to_json() == player.game.match.to_json()
    assert len(player.effects(KeepStorage)) == 1


def test_a_long_save_is_read_behind_a_usable_modal_and_an_early_resume_is_kept():
    player = Player(Storage.holding(LONG_MATCH))
    assert player.text("notice") == "Reading the match…"
    assert player.press("start").screen.dialog == "ask"
    assert player.press("decline", "resume").game is None
    assert player.wait().game.match.to_json() == LONG_MATCH.to_json()
    assert player.screen.dialog is None
    unasked = Player(player.storage).wait()
    assert (unasked.game, unasked.text("notice")) == (None, "")


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (VERSION_1_SAVE[:-30], "damaged or cut off, at line:column 1:"),
        (VERSION_1_SAVE.replace('"version": 1', '"version": 2'), "newer version"),
        (VERSION_1_SAVE.replace('"expert"', '"oracle"'), "(level: greedy | counter | expert)"),
        ("[" * 7000, "nested more than 100 levels"),
    ],
    ids=range(4),
)
def test_an_unreadable_save_is_reported_once_and_kept(save, cause):
    storage = Storage({MATCH_KEY: save})
    player = Player(storage).wait()
    assert player.text("notice").startswith("The saved match could not be opened.")
    assert cause in player.text("notice")
    assert (player.offers("resume"), player.screen.frame.focus, player.saved) == (
        False,
        "notice",
        save,
    )
    assert Player(storage).wait().text("notice") == ""
    assert player.press("start", "menu").text("notice") == ""
    assert player.saved != save
    assert downloads(Player(storage), "download-kept") == [save]


def test_a_tab_that_is_closing_does_not_use_up_the_report():
    closing = Player()
    closing.storage[MATCH_KEY] = "{"
    closing.app.put_down()
    assert "could not be opened" in Player(closing.storage).text("notice")


def test_a_kept_save_is_discarded_only_after_confirming_and_then_stays_gone():
    storage = Storage({MATCH_KEY: "{", "neighbour": "x"})
    player = Player(storage).press("discard-kept")
    assert player.text("ask").startswith("Discard the unreadable save? It will be gone")
    assert len(player.press("decline").storage) == 3
    assert player.press("discard-kept", "confirm").storage == {"neighbour": "x"}
    assert (player.text("notice"), player.offers("download-kept")) == ("", False)
    assert player.screen.frame.focus == "setup-title"


def test_discarding_a_kept_save_leaves_the_match_alone():
    player = started(Storage({MATCH_KEY: "{"})).play()
    saved = player.saved
    assert Player(player.storage).press("discard-kept", "confirm").saved == saved


def test_an_unreadable_save_with_no_room_for_a_copy_blocks_saving_until_it_is_discarded():
    damaged = "{" + " " * 900
    storage = Storage({MATCH_KEY: damaged})
    storage.room = 1500
    player = started(storage).play_round()
    assert player.saved == damaged
    assert "old save is in the way. Discard it from the menu" in player.text("status")
    assert downloads(player.press("menu"), "download-kept") == [damaged]
    player.press("discard-kept", "confirm", "resume")
    assert Match.from_json(player.saved).turn is None
    assert "cannot save" not in player.text("status")


def test_saving_goes_on_once_there_is_room_to_copy_the_unreadable_save():
    storage = Storage({MATCH_KEY: "{"})
    storage.room = 1
    player = started(storage)
    del storage.room
    assert len(Match.from_json(player.play().saved).round.moves) == 1
    assert downloads(player.press("menu"), "download-kept") == ["{"]


def test_the_warning_lasts_as_long_as_saving_fails_and_offers_the_download():
    player = started(mode="local")
    player.storage.room = 0
    for _ in range(3):
        assert "cannot save the match: its storage is full" in player.play().text("status")
    assert sum("cannot save" in cue.announcement for cue in player.heard()) == 1
    (text,) = downloads(player, "download-unsaved")
    assert len(Match.from_json(text).round.moves) == 3
    assert "cannot save" in player.press("menu").text("notice")
    del player.storage.room
    assert "cannot save" not in player.press("resume").play().text("status")
    assert len(Match.from_json(player.saved).round.moves) == 4


def test_blocked_storage_is_announced_at_the_start():
    storage = Storage()
    storage.room = 0
    assert "cannot save" in started(storage).heard()[-1].announcement


def test_a_match_too_large_to_read_back_is_not_saved_and_plays_on(monkeypatch):
    player = seated_at(LONG_MATCH, "local")
    saved = player.saved
    monkeypatch.setattr(record, "MAX_BYTES", len(saved))
    assert player.press("menu", "resume").saved == saved
    assert "grown too large" in player.play().play().text("status")
    assert player.saved == saved
    (text,) = downloads(player, "download-unsaved")
    assert Match.from_json(text).to_json() == player.game.match.to_json()


def test_a_stale_tab_does_not_undo_the_other_tabs_play():
    first = started(mode="local").press("reveal")
    second = Player(first.storage).press("resume").play()
    saved = second.saved
    assert first.press("hand-0").saved == saved
    assert "another tab" in first.text("notice")
    second.play()
    assert "another tab" in first.press("sound").text("notice")
    assert first.press("resume").game.match.to_json() == second.game.match.to_json()
    assert first.press("menu").text("notice") == ""


def test_a_tab_that_was_not_playing_simply_offers_the_other_tabs_match():
    idle = Player()
    started(idle.storage).play()
    idle.app.catch_up()
    assert idle.press("start").screen.dialog == "ask"
    assert idle.press("decline").text("notice") == ""


def test_a_press_on_a_menu_that_another_tab_has_outdated_only_brings_it_up_to_date():
    stale = Player(Storage.holding(classic_after(72, seed=2)))
    Player(stale.storage, rules="classic").press("start", "confirm").play()
    assert stale.press("round-1").screen.dialog == "setup"
    assert stale.values("data-round") == []


def test_unsaved_plays_outlast_another_tabs_save_and_do_not_overwrite_it():
    player = started(mode="local")
    player.storage.room = 0
    player.play()
    del player.storage.room
    saved = started(player.storage, rules="classic").saved
    player.app.catch_up()
    assert len(player.play().game.match.round.moves) == 2
    assert ("another tab has saved" in player.text("status"), player.saved) == (True, saved)
    assert player.press("menu", "start", "confirm").saved != saved


def test_a_tab_that_could_not_save_asks_before_it_replaces_another_tabs_match():
    storage = Storage()
    storage.room = 0
    player = started(storage)
    del storage.room
    saved = started(storage, rules="classic").play().saved
    assert "another tab has saved" in player.press("menu", "start").text("ask")
    assert player.press("decline").saved == saved


def test_a_long_unreadable_save_is_kept_even_if_a_new_match_does_not_wait_for_it():
    damaged = Storage.holding(LONG_MATCH)[MATCH_KEY][:-9]
    player = Player(Storage({MATCH_KEY: damaged})).press("start", "confirm", "menu")
    assert downloads(player, "download-kept") == [damaged]


def test_a_save_that_changes_while_it_is_read_is_read_again():
    player = Player(Storage.holding(LONG_MATCH))
    job = player.screen.frame.job
    player.storage.update(Storage.holding(classic_after(36 * 16, seed=4)))
    player.act(job.then, None)
    assert player.wait().press("resume").game.over


def test_a_match_is_given_up_only_after_asking_and_an_untouched_one_without():
    player = started().play_round().press("menu")
    saved = player.saved
    assert (player.press("start").screen.dialog, player.saved) == ("ask", saved)
    assert (player.press("decline").screen.dialog, player.saved) == ("setup", saved)
    assert player.press("start", "confirm").game.untouched
    assert player.press("menu", "start").screen.dialog is None


@pytest.mark.parametrize("terms", [{"mode": "local"}, {"level": "expert"}])
@pytest.mark.parametrize("plays", [1, 36, 75])
def test_a_downloaded_file_brings_the_whole_match_to_another_device(plays, terms):
    here = seated_at(classic_after(plays, seed=1), **terms).press("menu")
    assert ("hidden cards" in here.text("more")) == (plays != 36)
    (download,) = here.press("download").effects(Download)
    there = Player(level="counter").open_file(download.text)
    assert (download.name, there.saved) == ("ronda-classic.json", here.saved)


@pytest.mark.parametrize("extra", [{}, {"challenge": "#round=1"}])
def test_a_plain_record_carries_on_with_the_modals_mode_and_level(extra):
    match = classic_after(40, seed=2)
    text = json.dumps(json.loads(match.to_json()) | extra)
    saved = Player(mode="local", level="expert").open_file(text).saved
    assert saved == as_file(match, {"mode": "local", "level": "expert"})


@pytest.mark.parametrize(
    ("data", "notice"),
    [
        (b"", "This is not a Ronda match."),
        ('{"version": 3}', "This is not a Ronda match."),
        ("[" * 7000, "This is not a Ronda match: it is nested more than 100 levels deep."),
        (None, "This file could not be opened."),
        (
            VERSION_1_SAVE.replace('"moves": "2s"', '"moves": "2s 12c"'),
            "This file could not be opened. Round 1: Move 2: "
            "12c is not in the hand of the player whose turn it is.",
        ),
    ],
    ids=range(5),
)
def test_a_bad_file_says_why_changes_nothing_and_is_forgotten_after_a_good_one(data, notice):
    player = started().play_round()
    game, saved = player.game, player.saved
    assert player.open_file(data).text("notice") == notice
    assert (player.game, player.saved, player.screen.frame.in_view[0]) == (game, saved, "notice")
    assert player.open_file(VERSION_1_SAVE).press("decline").text("notice") == ""


def test_a_file_is_picked_and_then_read_until_the_menu_closes():
    player = started().press("menu", "open")
    assert len(player.effects(PickFile)) == 1
    assert (
        player.act(files.open_file, VERSION_1_SAVE.encode()).text("notice") == "Reading the match…"
    )
    assert not player.press("resume").wait().game.classic
