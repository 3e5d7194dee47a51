"""What release 6ef1970 stored opens whole. Its own code wrote the samples, as it was played."""

import json
from pathlib import Path

import pytest

from ronda import Match
from ronda.link import from_fragment
from tabs import Player, Storage
from ui.kit.effects import Download

SAMPLES = json.loads(Path(__file__).with_name("stored_by_6ef1970.json").read_text("utf-8"))
LINK = json.loads(SAMPLES["a challenge in play"]["ronda.match"])["challenge"]


def visitor(sample):
    return Player(Storage(SAMPLES[sample]))


def download(player):
    (file,) = player.press("menu", "download").effects(Download)
    return json.loads(file.text)


def sent(player):
    return from_fragment("#" + player.press("share").text("link").partition("#")[2])


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_match_opens_with_all_its_keys_and_is_stored_once(sample):
    stored, player = SAMPLES[sample], visitor(sample)
    assert player.text("notice") == ""
    in_play = json.loads(stored["ronda.match"])
    assert download(player.press("resume")) == in_play
    aside = {key: json.loads(text) for key, text in stored.items() if ".aside." in key}
    for key, save in aside.items():
        player = Player(player.storage).press_where(match=key.split(".")[-1], game=save["rules"])
        assert download(player) == save
    saves = [text for text in player.storage.values() if '"rounds"' in text]
    assert len(saves) == len(aside) + 1
    assert all(save in map(json.loads, saves) for save in [in_play, *aside.values()])


@pytest.mark.parametrize(
    ("sample", "mode", "kept", "other"),
    [
        ("a challenge in play", "solo", "classic", "quick"),
        ("a multiplayer match in play", "solo", "quick", "classic"),
        ("a challenge in play", "local", "quick", "classic"),
        ("a Classic multiplayer match aside", "local", "classic", "quick"),
    ],
)
def test_a_match_put_aside_takes_the_slot_of_its_own_game(sample, mode, kept, other):
    assert visitor(sample).choose(mode=mode, rules=kept).press("start").dialog == "ask"
    player = visitor(sample).choose(mode=mode, rules=other).press("start", "menu")
    match = player.press_where(match=mode, game=kept).game.match
    assert match.to_json() == Match.from_json(SAMPLES[sample][f"ronda.aside.{mode}"]).to_json()


def test_the_name_the_marks_of_help_and_the_unreadable_save_are_still_there():
    player = visitor("a challenge in play")
    (kept,) = player.press("download-kept").effects(Download)
    assert kept.text == SAMPLES["a challenge in play"]["ronda.kept.78159491"]
    reply = sent(player.press("resume"))
    assert (reply.name, reply.aids, reply.answers) == ("سارة", ("seen",), from_fragment(LINK))


def test_a_challenge_left_in_mid_round_is_finished_unmarked():
    player = visitor("a multiplayer match in play").press_where(match="challenge")
    reply = sent(player.play_round())
    assert (reply.aids, reply.answers) == ((), from_fragment(LINK))


def test_a_score_that_only_the_rounds_seen_hold_can_be_sent():
    player = visitor("a solo match in play")
    link = player.storage["ronda.seen"].split()[1]
    assert sent(player.open_link(LINK)) == from_fragment(link)
    assert sent(visitor("a solo match in play").press("last-comparison")) == from_fragment(link)
