"""The names of those who pass a phone round."""

import json

import pytest

from ronda import Match
from ronda.link import NAME_LETTERS
from tabs import Player, as_file, started
from ui.kit.effects import WriteText


def typed(player, *names):
    player.press("rename")
    return player.choose(**{f"seat-{seat}": name for seat, name in enumerate(names)})


def test_only_a_passed_phone_has_names():
    assert not started().offers("rename")
    assert "names" not in json.loads(started(mode="local").saved)


def test_names_are_saved_with_the_match_and_show_wherever_a_seat_is_named():
    player = typed(started(mode="local", players="4"), "Amal", " Driss\u202e ", "", "<b>")
    assert json.loads(player.press("renamed").saved)["names"] == ["Amal", "Driss", "", "<b>"]
    player = Player(player.storage).press("resume")
    assert all(name in player.text("scores") for name in ("Amal", "Driss", "Player 3", "<b>"))
    assert "Driss" in player.play().text("status")
    assert "Amal" in player.play_round().text("result")
    assert player.press("new-round", "rename").values("value", "naming") == [
        "Amal",
        "Driss",
        "",
        "<b>",
    ]


def test_closing_the_dialog_changes_nothing_and_an_empty_name_brings_the_number_back():
    player = typed(started(mode="local"), "Amal").press("renamed")
    assert "Amal" in typed(player, "Sara").back().text("scores")
    assert "Player 1" in typed(player, "").press("renamed").text("scores")
    assert "names" not in json.loads(player.saved)


def test_a_name_is_cut_as_a_links_is():
    player = typed(started(mode="local"), "a" * 40)
    assert player.effects(WriteText) == [WriteText("seat-0", "a" * NAME_LETTERS)]
    assert player.press("renamed").game.seats.names == ("a" * NAME_LETTERS, "")


@pytest.mark.parametrize(
    ("names", "read"), [("Amal", ()), ([3, "x\n" * 99], ("", " ".join("x" * 12))), ({"0": "a"}, ())]
)
def test_a_files_names_are_held_to_the_same_limits(names, read):
    player = Player().open_file(as_file(Match(seed=1), {"mode": "local", "names": names}))
    assert player.game.seats.names == read
    assert json.loads(typed(player, "Sara", "").press("renamed").saved)["names"] == ["Sara", ""]


def test_the_dialog_closes_when_another_tab_plays_on():
    player = typed(started(mode="local"), "Amal")
    saved = Player(player.storage).press("resume").play().saved
    assert (player.press("renamed").dialog, player.saved) == ("setup", saved)


def test_enter_accepts_the_names():
    player = typed(started(mode="local"), "Amal")
    assert player.app.key("Enter")
    assert (player.dialog, json.loads(player.saved)["names"]) == (None, ["Amal", ""])
