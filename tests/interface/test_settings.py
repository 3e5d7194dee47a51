"""The menu's choices, and the rows that it holds open until Python arrives."""

import re

import pytest

from ronda import Match
from ronda.link import Shared, to_fragment
from setups import classic_after, play_randomly
from tabs import Player, Storage, nodes, seated_at, started
from ui.kit.effects import Remember

LINK = to_fragment(Shared(classic_after(36, seed=2).round, "greedy"))


def stored(player):
    return dict(item for effect in player.effects(Remember) for item in effect.choices.items())


def applying(player):
    """The labels of the choices whose `data-when` holds, which `js/form.js` then offers."""
    form = {f"{name}={value}" for name, value in player.screen.form.items()}
    return {
        node.attributes["data-label"].removesuffix(".label")
        for node in player.having("data-when")
        if "data-label" in node.attributes and set(node.attributes["data-when"].split()) <= form
    }


def test_a_tab_stores_only_what_its_player_changes():
    player = Player(rules="classic").choose(level="greedy", language="en").press("sound", "start")
    assert stored(player) == {"level": "greedy", "sound": False}


@pytest.mark.parametrize("choice", [{"mode": "solo"}, {"rules": "classic"}])
def test_solo_and_classic_are_for_two(choice):
    player = Player().choose(mode="local", players="4").choose(**choice).press("start")
    assert (player.game.match.round.players, stored(player)["players"]) == (2, "2")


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


@pytest.mark.parametrize("way_back", ["resume", "setup-close", ""])
def test_a_choice_that_starts_no_match_is_dropped_here_and_from_storage(way_back):
    player = started(rules="classic").press("menu")
    player.choose(level="expert", mode="local", rules="quick", players="4", language="fr")
    player.press(way_back) if way_back else player.back()
    kept = {
        "mode": "solo",
        "players": "2",
        "rules": "classic",
        "level": "counter",
        "language": "fr",
    }
    assert stored(player) == kept
    assert kept.items() <= player.screen.form.items()


def test_resume_says_which_match_it_opens():
    match = classic_after(36 * 3, seed=2)
    player = Player(Storage.holding(match, level="expert"))
    score = "{} : {}".format(*match.view(0).wins)
    told = [player.words("game.classic"), player.words("level.expert"), score]
    assert player.text("resume-match") == " · ".join(told)


def accepted():
    return Player().open_link(LINK).press("accept")


def without_rounds_seen(player):
    del player.storage["ronda.seen"]
    return player


VISITS = {
    "none": Player,
    "a Quick round": lambda: seated_at(play_randomly(Match("quick", 4, seed=1))),
    "a Classic round but one card": lambda: seated_at(classic_after(35, seed=1), "local"),
    "a Classic round": lambda: seated_at(classic_after(36, seed=2)),
    "a match put aside": lambda: seated_at(classic_after(36, seed=2)).open_file(
        Match("quick", seed=1).to_json()
    ),
    "an invitation": lambda: Player().open_link(LINK),
    "a challenge begun": lambda: accepted().play(),
    "a challenge finished": lambda: accepted().play_round(),
    "only its save stored": lambda: without_rounds_seen(accepted().play_round()),
    "a rematch": lambda: accepted().play_round().press("rematch"),
}


@pytest.mark.parametrize("visit", VISITS)
def test_a_row_is_held_open_before_python_exactly_when_python_fills_it(visit):
    storage = VISITS[visit]().storage
    entries = [f"{key}={value}" for key, value in storage.items()]
    player = Player(storage)
    built = {node.id: node for node in nodes([player.app.as_built().layers["menu-layer"]])}

    def is_held_open(node):
        # JavaScript writes "any character" in a way of its own.
        pattern = node.attributes["data-if-stored"].replace("[^]", r"[\s\S]")
        return any(re.search(pattern, entry) for entry in entries)

    assert is_held_open(built["setup"]) == player.offers("resume")
    for row in ("match-row", "shelf-row"):
        is_filled = any(node.tag == "button" for node in player.nodes(row))
        assert any(map(is_held_open, built[row].children)) == is_filled, row
