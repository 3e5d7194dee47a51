import re

import pytest
from playwright.sync_api import expect

from faces import FACES
from ronda import Match
from ronda.events import Played
from screens import every_screen
from setups import classic, quick
from sitebuild.tools import ROOT
from visitor import PLAYABLE

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } }))
    .violations.map((v) => `${v.id}: ${v.nodes.map((node) => node.target)}`)"""


@pytest.mark.parametrize("language", ["ary", "en"])
def test_axe_finds_no_violation_on_any_screen(visitor, language):
    visitor.page.add_script_tag(path=AXE)
    found = {name: visitor.page.evaluate(VIOLATIONS) for name in every_screen(visitor, language)}
    assert {name: violations for name, violations in found.items() if violations} == {}


def assert_focus_shows(visitor):
    expect(visitor[":focus-visible"]).to_be_in_viewport(ratio=0.95)
    expect(visitor[":focus-visible"]).to_have_css("outline-style", "solid")


def tab_to(visitor, selector):
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        if visitor[f"{selector}:focus-visible"].count():
            return
    pytest.fail(f"Tab never reached {selector}")


@pytest.mark.parametrize(("rules", "mode"), [("quick", "solo"), ("classic", "local")])
def test_a_round_by_keyboard_alone_announces_each_play_once(visitor, rules, mode):
    keys = visitor.page.keyboard
    visitor.page.set_viewport_size({"width": 512, "height": 384})
    assert_focus_shows(visitor)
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
    while (
        visitor.page.wait_for_selector(f"{PLAYABLE}, #reveal, #result").get_attribute("id")
        != "result"
    ):
        assert_focus_shows(visitor)
        before = visitor.saved(), visitor.cards("#hand")
        keys.press("Enter")
        assert (visitor.saved(), visitor.cards("#hand")) == before
        keys.press("Tab")
        assert visitor[f":is({PLAYABLE}, #reveal):focus"].count()
        assert_focus_shows(visitor)
        for _ in range(2 if rules == "classic" else 1):
            keys.press("Enter")
    keys.press("Enter")
    assert_focus_shows(visitor)
    keys.press("Tab")
    expect(visitor["#new-round"]).to_be_focused()

    expect(visitor["#announcements"]).to_contain_text("Round over")
    plays = [event for event in visitor.match().view(0).history if isinstance(event, Played)]
    opening, *heard = (line for line in visitor.heard("announcements") if "It would" not in line)
    faces = FACES._replace(deck=visitor["#game"].get_attribute("data-deck"))
    assert faces.names(sorted(Match(rules, seed=7).view(0).table)) in opening
    for play, line in zip(plays, heard, strict=True):
        assert all(faces.name(card) in line for card in (play.card, *play.taken))
        assert ("Este +1" in line, "Mesa +1" in line) == (play.este, play.mesa)


def test_focus_stays_out_of_the_game_while_the_modal_is_open(visitor):
    visitor.start(mode="local")
    visitor.play_card()
    visitor.press("#menu")
    assert_focus_shows(visitor)
    visitor.press("#start")
    visitor.page.keyboard.press("Enter")
    expect(visitor["#start"]).to_be_focused()
    assert_focus_shows(visitor)
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        assert visitor["#game :focus"].count() == 0
    visitor.page.keyboard.press("Escape")
    expect(visitor["#menu"]).to_be_focused()
    assert_focus_shows(visitor)


def test_an_arrow_key_goes_through_the_languages_without_turning_round(visitor):
    visitor["[name=language]:checked"].focus()
    for tag in ("en", "fr", "ar-MA", "en"):
        visitor.page.keyboard.press("ArrowRight")
        expect(visitor["html"]).to_have_attribute("lang", tag)


def test_nothing_private_stays_in_the_page_when_the_phone_is_passed(visit):
    visitor = visit().open("?seed=48")
    visitor.start(rules="classic", mode="local", language="en")
    visitor.press("#reveal")
    visitor.press('#hand [data-card^="10"]')
    expect(visitor["#announcements"]).to_contain_text("It would take Sota (10) of coins")
    for _ in range(2):
        visitor.press('#hand [data-card^="6"]')
    assert "would take" not in visitor["body"].text_content().partition('{"')[0]
    visitor.press("#reveal")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert visitor.cards("#hand") == []


def test_announcements_wait_for_the_games_own_voice(visit):
    visitor = visit(script="slowVoice = true; performance.now = () => 0").open()
    visitor.start(mode="local")
    visitor.page.wait_for_timeout(400)
    assert visitor.heard("announcements") == []
    visitor.page.evaluate("finishSpeech()")
    expect(visitor["#announcements"]).to_contain_text("دور لاعب 1")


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
    assert not re.search("[ء-ي]", visitor["#game"].aria_snapshot())
    visitor.play_card()
    assert visitor.heard("speech")[-1][0] == "fr-FR"


def test_cards_keep_their_faces_in_forced_colours_and_stay_still_with_reduced_motion(visit):
    visitor = visit(forced_colors="active", reduced_motion="reduce").open()
    visitor.open_record(quick("5h 1s 2s", "3s 4s 6s", table="5s 5d 7h 12c").to_json())
    expect(visitor['[data-card="5h"] svg']).to_have_css("fill", "rgb(194, 24, 43)")
    expect(visitor['[data-card="5h"]']).to_have_css("transition-duration", "0s")
    assert_spanish_ranks_show(visitor)


CONTRAST = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const green = data.filter((_, i) => i % 4 == 1);
    return Math.max(...green) - Math.min(...green);
}"""


def assert_spanish_ranks_show(visitor):
    """Each is looked at in its corner, away from the picture."""
    visitor.open_record(classic("5s 1c 2s", "3s 4s 6s", table="5h 1d 7c 12s").to_json())
    for card in visitor["#table .printed"].all():
        box = card.bounding_box()
        corner = {"x": box["x"] + 6, "y": box["y"] + 6, "width": 12, "height": 14}
        assert visitor.page.evaluate(CONTRAST, list(visitor.page.screenshot(clip=corner))) > 120
    assert visitor["#table .printed"].count() == 4


def test_a_suit_is_recoloured_with_its_rank_when_the_browser_darkens_the_page(visit):
    visitor = visit(color_scheme="light").open()
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    visitor.open_record(quick("5s 1c 2s", "3s 4s 6s", table="5h 5d 7h 12c").to_json())
    for part in ('[data-card="5s"] b', '[data-card="5s"] svg', '[data-card="1c"] svg'):
        assert visitor.page.evaluate(CONTRAST, list(visitor[part].screenshot())) > 120
    assert_spanish_ranks_show(visitor)
