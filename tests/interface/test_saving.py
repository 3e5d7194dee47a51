import json

import pytest

from ronda import Match
from ronda.link import to_fragment
from setups import classic_after
from tabs import Storage, open_tab, play_card, play_round, settle, started, text
from ui.saves import MATCH_KEY
from ui.screen import screen

VERSION_1_SAVE = json.dumps(
    {
        "mode": "local",
        "level": "expert",
        "version": 1,
        "rules": "classic",
        "players": 2,
        "leader": 1,
        "rounds": [
            {
                "deck": " ".join(
                    f"{rank}{suit}" for suit in "shdc" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
                ),
                "moves": "2s",
            }
        ],
    }
)


def test_a_version_1_save_resumes_covered_with_its_mode_and_level():
    app = open_tab(Storage({MATCH_KEY: VERSION_1_SAVE}))
    assert screen(app).shown["resume"]
    app.resume()
    game = app.game
    assert (game.mode, game.level, game.covered, game.match.turn) == ("local", "expert", True, 0)


@pytest.mark.parametrize("rules", ["quick", "classic"])
def test_every_play_is_saved_and_resumes_to_the_same_screen(rules):
    storage = Storage()
    app = started(storage, rules=rules, level="greedy")
    while not app.game.over:
        for step in (play_card, settle):
            step(app)
            again = open_tab(Storage(storage))
            again.resume()
            assert screen(again) == screen(app)


def test_a_save_is_a_record():
    storage = Storage()
    app = play_round(started(storage))
    assert Match.from_json(storage[MATCH_KEY]).to_json() == app.game.match.to_json()


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (VERSION_1_SAVE[:-30], "not valid JSON"),
        (VERSION_1_SAVE.replace('"version": 1', '"version": 2'), "newer version"),
        (VERSION_1_SAVE.replace('"expert"', '"oracle"'), '"level"'),
    ],
)
def test_an_unreadable_save_is_reported_and_kept_aside(save, cause):
    storage = Storage({MATCH_KEY: save})
    app = open_tab(storage)
    assert cause in text(app, "notice")
    assert not screen(app).shown["resume"]
    app.start()
    assert storage[MATCH_KEY] != save
    assert open_tab(storage).saves.kept() == [save]


def test_an_unreadable_save_stays_put_when_there_is_no_room_for_a_copy():
    storage = Storage({MATCH_KEY: "{"})
    storage.full = True
    app = play_round(started(storage))
    assert storage == {MATCH_KEY: "{"}
    assert app.saves.kept() == ["{"]


def test_with_storage_full_the_game_plays_on_and_says_so_once():
    storage = Storage()
    storage.full = True
    app = started(storage)
    assert "cannot save" in text(app, "status")
    play_round(app)
    assert "cannot save" not in text(app, "status")
    assert sum("cannot save" in cue.announcement for cue in app.cues) == 1


def test_a_stale_tab_does_not_undo_the_other_tabs_play():
    storage = Storage()
    first = started(storage, mode="local")
    second = open_tab(storage)
    second.resume()
    play_card(second)
    saved = storage[MATCH_KEY]
    first.reveal()
    assert storage[MATCH_KEY] == saved
    assert "another tab" in text(settle(first), "notice")
    first.resume()
    assert first.game.match.to_json() == second.game.match.to_json()


def test_a_match_is_given_up_only_after_asking():
    storage = Storage()
    play_round(started(storage))
    saved = storage[MATCH_KEY]
    app = started(storage)
    assert (app.dialog, storage[MATCH_KEY]) == ("ask", saved)
    app.close()
    assert (app.dialog, storage[MATCH_KEY]) == ("setup", saved)
    app.start()
    app.confirm()
    assert (app.dialog, app.game.has_progress) == (None, False)


def test_an_opened_record_carries_on_with_the_modals_mode_and_level():
    match = classic_after(40, seed=2)
    app = open_tab(mode="local", level="expert")
    app.open_record(match.to_json().encode())
    game = settle(app).game
    assert (game.match.to_json(), game.mode, game.level) == (match.to_json(), "local", "expert")


def test_a_bad_record_names_round_and_move_and_leaves_the_match_alone():
    storage = Storage()
    app = play_round(started(storage))
    game, saved = app.game, storage[MATCH_KEY]
    app.open_menu()
    app.open_record(VERSION_1_SAVE.replace('"moves": "2s"', '"moves": "2s 12c"').encode())
    assert "Round 1: Move 2: 12c is not in the hand" in text(settle(app), "notice")
    assert (app.game, storage[MATCH_KEY]) == (game, saved)


def test_a_link_never_replaces_a_saved_match_unasked():
    storage = Storage()
    play_round(started(storage))
    saved = storage[MATCH_KEY]
    (shared,) = classic_after(36, seed=1).rounds
    app = open_tab(storage)
    app.open_link(to_fragment(shared))
    app.watch_invitation()
    settle(app).close()
    app.accept_invitation()
    assert (app.dialog, storage[MATCH_KEY]) == ("ask", saved)
    app.confirm()
    assert app.game.match.rounds == [shared._replace(moves=())]
    assert app.game.computer_to_play


def test_a_link_does_not_hide_the_report_of_a_damaged_save():
    app = open_tab(Storage({MATCH_KEY: "{"}))
    app.open_link(to_fragment(*classic_after(36, seed=1).rounds))
    assert "set aside" in text(app, "invite-notice")


def test_a_play_in_another_tab_leaves_a_shared_round_open():
    storage = Storage()
    playing, watching = started(storage), open_tab(storage)
    watching.open_link(to_fragment(*classic_after(36, seed=1).rounds))
    watching.watch_invitation()
    play_card(playing)
    assert watching.follow_other_tab()
    assert watching.dialogs == ["setup", "invite", "replay"]
