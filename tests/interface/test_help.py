"""Classic's help."""

import re

import pytest

from tabs import Player
from ui.shell.language import TERMS


def helped(**settings):
    return Player(rules="classic", **settings).press("help")


def test_it_takes_its_numbers_from_the_rules():
    text = helped().text("help-pictures")
    assert re.findall(r"\w+ \+\d", text) == ["Este +1", "Mesa +1", "Ronda +1", "Tringla +5"]
    assert "each card above 20 is 1 point" in text


@pytest.mark.parametrize(
    ("deck", "names"),
    [("spanish", "Coins Cups Swords Clubs Sota Caballo Rey"), ("french", "Hearts Spades")],
)
def test_it_shows_and_names_the_chosen_deck(deck, names):
    player = helped(deck=deck)
    fans = [node for node in player.nodes() if node.attributes.get("class") == "fan"]
    assert len({str(card) for fan in fans for card in fan.children}) == 40
    assert set(names.split()) <= set(player.text("help-pictures").split())


def test_its_words_explain_themselves_over_the_open_menu():
    player = helped()
    assert player.values("data-term") == [*TERMS]
    for button in player.having("data-term"):
        assert player.press(button.attributes["id"]).screen.open_dialogs == ["setup", "term"]
        assert player.back().screen.open_dialogs == ["setup"]


def test_it_leads_to_the_lessons():
    assert helped().press("help-lessons").screen.dialog == "lesson-list"


def test_it_is_drawn_only_while_it_is_open_and_never_for_quick():
    assert not helped().press("help").region("help-pictures")
    assert not helped().choose(rules="quick").region("help-pictures")
