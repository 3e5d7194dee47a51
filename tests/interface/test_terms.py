"""The words of the game explain themselves, and disturb nothing."""

import re

import pytest

from setups import classic
from sitebuild.page import languages, messages
from tabs import nodes, seated_at
from ui.kit.nodes import el, read_aloud
from ui.shell.language import TERMS, words_for
from ui.shell.terms.buttons import explained


def with_rondas(mode="solo"):
    return seated_at(classic("5s 5h 1s", "2s 2h 3s", table="5d 7h 10h 12h"), mode)


def tap_word(player, term):
    button = next(
        node for node in player.having("data-term") if node.attributes["data-term"] == term
    )
    player.press(button.attributes["id"])
    return button.attributes["id"]


def drawn(*children):
    status = explained(el("div", *children), "status")
    return [node for node in nodes([status]) if "data-term" in node.attributes]


def test_a_word_opens_its_sentence_and_gives_the_focus_back():
    player = with_rondas()
    word = tap_word(player, "ronda")
    assert player.says("terms.ronda") in player.text("term")
    assert len(player.having("data-run", "term")) == 2
    assert player.press("term").dialog is None
    assert player.screen.frame.focus == word


def test_a_word_leaves_a_shared_phones_hand_and_its_chosen_card_as_they_are():
    player = with_rondas("local").press("reveal", "hand-0")
    tap_word(player, "ronda")
    assert player.back().press("hand-0").game.view.captured == (2, 0)


def test_tab_stops_at_each_word_once():
    este, mesa = (words_for("en").rich(f"score.{name}") for name in ("este", "mesa"))
    buttons = drawn(el("p", *este, *mesa), el("p", *este))
    assert [button.attributes.get("tabindex") for button in buttons] == [None, None, "-1"]


def test_no_word_is_a_stop_between_the_resting_focus_and_the_button_that_goes_on():
    covered = seated_at(classic("5s 1s 1h", "5d 4s 3s", table="6h 7h 10h 12h"), "local")
    covered.play("5s").play("5d").press("reveal").app.put_down()
    over = with_rondas().play_round()
    for player, part in ((covered, "status"), (over, "result")):
        assert {word.attributes.get("tabindex") for word in player.having("data-term", part)} == {
            "-1"
        }
    assert "tabindex" not in covered.press("reveal").having("data-term", "own")[0].attributes


def test_a_word_stays_plain_in_a_button_a_picture_and_speech():
    este = words_for("en").rich("score.este")
    assert drawn(el("button", el("b", *este)), el("div", *este, role="img")) == []
    assert read_aloud(este) == words_for("en")("score.este")


@pytest.mark.parametrize("language", languages())
def test_each_word_in_brackets_is_a_word_of_the_game(language):
    words = words_for(language)
    for message in messages(language).values():
        for form in [message] if isinstance(message, str) else message.values():
            for word in re.findall(r"\[(.+?)\]", form):
                names = [words(f"word.{term}").lower() for term in TERMS]
                assert sum(name in word.lower() for name in names) == 1, form
