"""Classic's help."""

import re

import pytest

from tabs import Player
from ui.shell.language import TERMS


def helped(**settings):
    return Player(rules="classic", **settings).press("help")


def test_it_takes_its_numbers_from_the_rules():
    player = helped()
    text = player.text("help-pictures")
    worths = {"este": 1, "mesa": 1, "ronda": 1, "tringla": 5}
    told = [f"{player.words(f'word.{term}')} +{points}" for term, points in worths.items()]
    assert re.findall(r"\w+ \+\d", text) == told
    assert re.findall(r"\d+", player.words("menu.help_end")) == ["20", "1"]
    assert player.words("menu.help_end") in text


@pytest.mark.parametrize("deck", ["spanish", "french"])
def test_it_shows_and_names_the_chosen_deck(deck):
    player = helped(deck=deck)
    fans = [node for node in player.nodes() if node.attributes.get("class") == "fan"]
    assert len({str(card) for fan in fans for card in fan.children}) == 40
    text = player.text("help-pictures")
    assert all(player.words(f"menu.{deck}_{suit}") in text for suit in "shdc")
    assert (player.words("card.rank", count=11) in text) == (deck == "spanish")


def test_its_words_explain_themselves_over_the_open_menu():
    player = helped()
    assert player.values("data-term") == [*TERMS]
    for button in player.having("data-term"):
        assert player.press(button.id).screen.dialogs == ("setup", "term")
        assert player.back().screen.dialogs == ("setup",)


def test_it_is_drawn_only_while_it_is_open_and_never_for_quick():
    assert not helped().press("help").find("help-pictures").children
    assert not helped().choose(rules="quick").find("help-pictures").children
