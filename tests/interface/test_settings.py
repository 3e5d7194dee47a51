import pytest

from setups import classic_after
from tabs import Player, Storage, started
from ui.kit.effects import Remember


def stored(player):
    return dict(item for effect in player.effects(Remember) for item in effect.choices.items())


def test_a_tab_stores_only_what_its_player_changes():
    player = Player().choose(level="greedy", language="en").press("sound", "start")
    assert stored(player) == {"level": "greedy", "sound": False}


@pytest.mark.parametrize("choice", [{"mode": "solo"}, {"rules": "classic"}])
def test_solo_and_classic_are_for_two(choice):
    player = Player().choose(mode="local", players="4")
    assert player.screen.frame.marks["players"] == {"disabled": None}
    assert player.choose(**choice).screen.settings.players == stored(player)["players"] == "2"
    assert player.screen.frame.marks["players"] == {"disabled": ""}


def showing(player):
    return {
        name for name, marks in player.screen.frame.marks.items() if marks.get("hidden", "") is None
    }


def test_the_form_shows_what_belongs_to_the_chosen_game():
    player = Player()
    assert showing(player) == {"help-quick"}
    assert showing(player.choose(rules="classic")) == {"decks", "help-classic", "levels"}
    assert showing(player.choose(mode="local")) == {"decks", "help-classic"}
    assert player.screen.frame.marks["about-game"] == {"data-text": "blurb.classic"}
    assert showing(player.press("start", "menu")) == {
        "decks",
        "help-classic",
        "resume",
        "setup-close",
    }


def test_help_opens_into_view_and_sound_says_its_state():
    player = Player().press("help", "sound")
    assert "help-text" in showing(player)
    assert player.screen.frame.in_view[0] == "help-text"
    assert player.screen.frame.marks["help"] == {"aria-expanded": "true"}
    assert player.screen.frame.marks["sound"] == {"data-text": "sound.off"}
    player.press("help", "sound")
    assert ("help-text" in showing(player), player.screen.frame.in_view) == (False, None)
    assert player.screen.frame.marks["sound"] == {"data-text": "sound.on"}


def test_a_match_starts_as_chosen():
    game = started(rules="classic", level="expert").game
    assert (game.classic, game.level, game.person) == (True, "expert", 0)
    assert started(mode="local", players="4").screen.frame.marks["game"]["data-players"] == "4"


@pytest.mark.parametrize("way_back", ["resume", "setup-close", ""])
def test_a_choice_that_starts_no_match_is_dropped_here_and_from_storage(way_back):
    player = started(rules="classic").press("menu")
    assert player.screen.frame.marks["setup"]["data-same"] == ""
    player.choose(level="expert", mode="local", rules="quick", players="4", language="fr")
    assert player.screen.frame.marks["setup"]["data-same"] is None
    player.press(way_back) if way_back else player.back()
    kept = {
        "mode": "solo",
        "players": "2",
        "rules": "classic",
        "level": "counter",
        "language": "fr",
    }
    assert stored(player) == kept
    assert player.screen.settings[:5] == tuple(kept.values())


def test_resume_says_which_match_it_opens():
    match = classic_after(36 * 3, seed=2)
    player = Player(Storage.holding(match, level="expert"))
    assert player.text("resume-match") == "Classic · Hard · {} : {}".format(*match.view(0).wins)
