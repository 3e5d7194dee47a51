"""The menu's choices."""

import json

import pytest

from tabs import Player, Storage, started
from ui.shell.settings import SETTINGS_KEY, Settings


def stored(player):
    return json.loads(player.storage[SETTINGS_KEY])


def applying(player):
    """The labels of the choices whose `data-when` holds, which `js/form.js` then offers."""
    form = {f"{name}={value}" for name, value in player.screen.form.items()}
    return {
        node.attributes["data-label"].removesuffix(".label")
        for node in player.having("data-when")
        if "data-label" in node.attributes and set(node.attributes["data-when"].split()) <= form
    }


def test_a_tab_stores_only_what_its_player_changes():
    player = Player(rules="classic")
    Player(player.storage).choose(language="fr")
    player.choose(level="greedy", language="en").press("sound", "start")
    changed = {"language": "fr", "level": "greedy", "sound": False}
    assert stored(player) == {"version": 1} | Settings()._asdict() | changed


@pytest.mark.parametrize("text", ["[", "[1]", "null", '{"a"', '{"a": ' + "[" * 7000])
def test_damaged_settings_are_written_afresh(text):
    assert stored(Player(Storage({SETTINGS_KEY: text})).press("sound"))["sound"] is False


@pytest.mark.parametrize("choice", [{"mode": "solo"}, {"rules": "classic"}])
def test_solo_and_classic_are_for_two(choice):
    player = Player().choose(mode="local", players="4").choose(**choice).press("start")
    assert player.game.match.round.players == 2


def test_a_look_at_classic_does_not_undo_four_players():
    player = Player().choose(mode="local", players="4", rules="classic").choose(rules="quick")
    assert player.press("start").game.match.round.players == 4


def test_the_form_offers_what_belongs_to_the_chosen_game():
    player, optional = Player(), {"deck", "level", "players"}
    assert applying(player) & optional == set()
    assert applying(player.choose(rules="classic")) & optional == {"deck", "level"}
    assert applying(player.choose(mode="local")) & optional == {"deck"}
    assert applying(player.choose(rules="quick")) & optional == {"players"}


def test_help_opens_into_view_and_sound_says_its_state():
    player = Player().press("help", "sound")
    assert (player.screen.form["help"], player.screen.frame.in_view[0]) == (True, "help-text")
    assert player.text("sound") == player.words("menu.sound_false")
    player.press("help", "sound")
    assert (player.screen.form["help"], player.screen.frame.in_view) == (False, None)
    assert player.text("sound") == player.words("menu.sound_true")


def test_a_match_starts_as_chosen():
    game = started(rules="classic", level="expert").game
    assert (game.classic, game.level, game.person) == (True, "expert", 0)


@pytest.mark.parametrize("way_back", ["outside", "setup-close", ""])
def test_a_choice_that_starts_no_match_is_dropped_here_and_from_storage(way_back):
    player = started(rules="classic").press("menu")
    player.choose(level="expert", mode="local", rules="quick", players="4", language="fr")
    player.press(way_back) if way_back else player.back()
    kept = {
        "mode": "solo",
        "rules": "classic",
        "level": "counter",
        "language": "fr",
    }
    assert kept.items() <= stored(player).items()
    assert kept.items() <= player.screen.form.items()
