import re

import pytest
from playwright.sync_api import expect

from ronda import Match
from ronda.events import Played
from screens import every_screen
from setups import quick
from sitebuild.page import languages
from sitebuild.tools import ROOT
from ui import faces
from ui.words import words_for
from visitor import PLAYABLE

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } }))
    .violations.map((v) => `${v.id}: ${v.nodes.map((node) => node.target)}`)"""


@pytest.mark.parametrize("language", languages())
def test_axe_finds_no_violation_on_any_screen(visitor, language):
    visitor.page.add_script_tag(path=AXE)
    found = {name: visitor.page.evaluate(VIOLATIONS) for name in every_screen(visitor, language)}
    assert {name: violations for name, violations in found.items() if violations} == {}


def tab_to(visitor, selector):
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        if visitor[f"{selector}:focus-visible"].count():
            return
    pytest.fail(f"Tab never reached {selector}")


@pytest.mark.parametrize(("rules", "mode"), [("quick", "solo"), ("classic", "local")])
def test_a_round_by_keyboard_alone_announces_each_play_once(visitor, rules, mode):
    keys, words = visitor.page.keyboard, words_for("en")
    for selector, moves in [
        ("[name=language]", 1),
        ("[name=rules]", rules == "classic"),
        ("#mode", mode == "local"),
    ]:
        tab_to(visitor, selector)
        for _ in range(moves):
            keys.press("ArrowDown")
    tab_to(visitor, "#start")
    keys.press("Enter")
    next_step = f":is({PLAYABLE}, #reveal, #new-round):focus-visible"
    while visitor[next_step].get_attribute("id") != "new-round":
        keys.press("Enter")

    expect(visitor["#announcements"]).to_contain_text("Round over")
    plays = [event for event in visitor.match().view(0).history if isinstance(event, Played)]
    opening, *heard = (line for line in visitor.heard("announcements") if "It would" not in line)
    assert faces.names(words, sorted(Match(rules, seed=7).view(0).table)) in opening
    for play, line in zip(plays, heard, strict=True):
        assert all(faces.name(words, card) in line for card in (play.card, *play.taken))
        assert ("Este +1" in line, "Mesa +1" in line) == (play.este, play.mesa)


def test_focus_stays_out_of_the_game_while_the_modal_is_open(visitor):
    visitor.start()
    visitor.press("#menu")
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        assert visitor["#game :focus"].count() == 0
    visitor.page.keyboard.press("Escape")
    expect(visitor[PLAYABLE].first).to_be_focused()


def test_announcements_wait_for_the_games_own_voice(visit):
    visitor = visit(script="slowVoice = true; performance.now = () => 0").open()
    visitor.start(mode="local")
    visitor.page.wait_for_timeout(400)
    assert visitor.heard("announcements") == []
    visitor.page.evaluate("finishSpeech()")
    expect(visitor["#announcements"]).to_contain_text("عطيو التليفون")


def test_a_screen_reader_can_read_the_table_scores_and_opponents(visitor):
    visitor.choose(language="en")
    visitor.open_record(quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c").to_json())
    tree = visitor["#game"].aria_snapshot()
    for part in ('img "12 of clubs"', 'button "5 of spades"', "Computer 0", '"3 cards in hand"'):
        assert part in tree
    assert "4 of spades" not in tree


def test_the_language_changes_in_mid_game(visitor):
    visitor.start(mode="local")
    visitor.play_card()
    visitor.press("#menu")
    visitor.choose(language="fr")
    visitor.press("#resume")
    expect(visitor["html"]).to_have_attribute("dir", "ltr")
    assert not re.search("[ء-ي]", visitor["#game"].aria_snapshot().partition("- log")[0])
    visitor.play_card()
    assert visitor.heard("speech")[-1][0] == "fr-FR"


def test_cards_keep_their_faces_in_forced_colours_and_stay_still_with_reduced_motion(visit):
    visitor = visit(forced_colors="active", reduced_motion="reduce").open()
    visitor.open_record(quick("5h 1s 2s", "3s 4s 6s", table="5s 5d 7h 12c").to_json())
    expect(visitor['[data-card="5h"] i']).to_have_css("background-color", "rgb(194, 24, 43)")
    expect(visitor['[data-card="5h"]']).to_have_css("transition-duration", "0s")
