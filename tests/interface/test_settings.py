import json

import pytest

from tabs import Player, Storage, started
from ui.setup.settings import Settings
from ui.storage import SETTINGS_KEY

VERSION_1_SETTINGS = (
    '{"version": 1, "mode": "local", "players": "4", "rules": "quick", "level": "expert", '
    '"language": "fr", "sound": false}'
)


def stored(player):
    return json.loads(player.storage[SETTINGS_KEY])


def test_choices_are_stored_as_version_1():
    player = Player().choose(mode="local", players="4", level="expert", language="fr")
    assert stored(player.press("sound")) == json.loads(VERSION_1_SETTINGS)


def test_a_tab_stores_only_what_its_player_changes():
    storage = Storage({SETTINGS_KEY: VERSION_1_SETTINGS})
    stale = Player(storage)
    assert storage[SETTINGS_KEY] == VERSION_1_SETTINGS
    assert stored(stale.choose(level="greedy")) == json.loads(VERSION_1_SETTINGS) | {
        "level": "greedy"
    }
    assert list(stored(stale.press("start")).values()) == [
        1,
        "solo",
        "2",
        "quick",
        "greedy",
        "fr",
        False,
    ]


@pytest.mark.parametrize("damaged", ["{", "[]", "[" * 7000])
def test_damaged_settings_are_written_afresh(damaged):
    player = Player(Storage({SETTINGS_KEY: damaged})).choose(language="fr")
    assert stored(player) == {"version": 1, **Settings(language="fr")._asdict()}


@pytest.mark.parametrize("choice", [{"mode": "solo"}, {"rules": "classic"}])
def test_solo_and_classic_are_for_two(choice):
    player = Player().choose(mode="local", players="4")
    assert player.screen.marks["players"] == {"disabled": None}
    assert player.choose(**choice).screen.settings.players == stored(player)["players"] == "2"
    assert player.screen.marks["players"] == {"disabled": ""}


def showing(player):
    return {name for name, marks in player.screen.marks.items() if marks.get("hidden", "") is None}


def test_the_form_shows_what_belongs_to_the_chosen_game():
    player = Player()
    assert showing(player) == {"help-quick"}
    assert showing(player.choose(rules="classic")) == {"help-classic", "levels"}
    assert showing(player.choose(mode="local")) == {"help-classic"}
    assert player.screen.marks["about-game"] == {"data-text": "blurb.classic"}
    assert showing(player.press("start", "menu")) == {"help-classic", "resume", "setup-close"}


def test_help_opens_into_view_and_sound_says_its_state():
    player = Player().press("help", "sound")
    assert "help-text" in showing(player)
    assert player.screen.in_view[0] == "help-text"
    assert player.screen.marks["help"] == {"aria-expanded": "true"}
    assert player.screen.marks["sound"] == {"data-text": "sound.off"}
    player.press("help", "sound")
    assert ("help-text" in showing(player), player.screen.in_view) == (False, None)
    assert player.screen.marks["sound"] == {"data-text": "sound.on"}


def test_a_match_starts_as_chosen():
    game = started(rules="classic", level="expert").game
    assert (game.classic, game.level, game.mode) == (True, "expert", "solo")
    assert started(mode="local", players="4").screen.marks["game"]["data-players"] == "4"


@pytest.mark.parametrize("way_back", ["resume", "setup-close"])
def test_the_menu_goes_back_to_describing_the_match_in_play(way_back):
    player = started(rules="classic").press("menu")
    player.choose(level="expert", mode="local", rules="quick", players="4", language="fr")
    assert player.press(way_back).screen.settings[:5] == ("solo", "2", "classic", "counter", "fr")
