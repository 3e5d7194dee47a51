"""The keyboard, a screen reader, and the browser's own ways of changing colours."""

import re

import pytest
from playwright.sync_api import expect

from ronda.cards import as_card
from ronda.events import Played
from setups import classic, classic_after, quick
from ui.shell.faces import FRENCH, SPANISH, Faces
from visitor import PLAYABLE

RINGED = """() => afterPaint().then(() => [...document.querySelectorAll("body *")]
    .filter((each) => getComputedStyle(each).outlineStyle !== "none").map((each) => each.id))"""
CONTRAST = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const green = data.filter((_, i) => i % 4 == 1);
    return Math.max(...green) - Math.min(...green);
}"""


def assert_focus_shows(visitor):
    expect(visitor[":focus-visible"]).to_be_in_viewport(ratio=0.95)
    expect(visitor[":focus-visible"]).to_have_css("outline-style", "solid")


def tab_to(visitor, selector):
    for _ in range(25):
        visitor.page.keyboard.press("Tab")
        if visitor[f"{selector}:focus-visible"].count():
            return
    pytest.fail(f"Tab never reached {selector}")


def finish_round_by_keyboard(visitor, presses_to_play):
    """The focus rests where Enter does nothing, one Tab before what comes next."""
    keys, next_step = visitor.page.keyboard, f":is({PLAYABLE}, #reveal, #new-round)"
    while True:
        name = visitor.page.wait_for_selector(next_step).get_attribute("id")
        assert_focus_shows(visitor)
        before = visitor.saved(), visitor.cards("#hand")
        keys.press("Enter")
        assert (visitor.saved(), visitor.cards("#hand")) == before
        keys.press("Tab")
        assert visitor[f"{next_step}:focus"].count()
        assert_focus_shows(visitor)
        if name == "new-round":
            return
        for _ in range(presses_to_play):
            keys.press("Enter")


def assert_announced_once_each(visitor, faces, count):
    """The round's last plays are what was announced, after the table as the player found it."""
    history = visitor.match().view(0).history
    plays = [event for event in history if isinstance(event, Played)][-count:]
    expect(visitor["#announcements"]).to_contain_text(faces.name(plays[-1].card))
    choice = re.escape(faces.words("choice.takes", cards="CARDS")).replace("CARDS", ".*")
    lines = [
        line
        for line in visitor.heard("announcements.splice(0)")
        if not re.fullmatch(choice, line) and line != faces.words("choice.stays")
    ]
    opening, *heard = lines
    *_, found = visitor.match().round.up_to(len(visitor.match().round.moves) - count).states()
    assert faces.names(sorted(found.table)) in opening
    for play, line in zip(plays, heard, strict=True):
        assert all(faces.name(card) in line for card in (play.card, *play.taken))
        for bonus in ("este", "mesa"):
            assert (faces.words(f"score.{bonus}") in line) == (bonus in play.bonuses)


def test_rounds_by_keyboard_alone_announce_each_play_once(visitor):
    keys = visitor.page.keyboard
    visitor.resize(512, 384)
    tab_to(visitor, "[name=language]")
    # The arrow goes on the same way when the text turns round.
    for tag in ("en", "fr", "ar-MA", "en"):
        keys.press("ArrowRight")
        expect(visitor["html"]).to_have_attribute("lang", tag)
    tab_to(visitor, "#start")
    assert_focus_shows(visitor)
    keys.press("Enter")
    finish_round_by_keyboard(visitor, presses_to_play=1)
    assert_announced_once_each(visitor, Faces(visitor.words, FRENCH), count=6)

    visitor.sit_at(classic_after(29, seed=3), mode="local")
    finish_round_by_keyboard(visitor, presses_to_play=2)
    assert_announced_once_each(visitor, Faces(visitor.words, SPANISH), count=7)


def test_no_ring_shows_until_a_key_and_the_focus_stays_out_of_the_game_behind_the_menu(visit):
    visitor = visit(has_touch=True).open()
    keys = visitor.page.keyboard
    assert visitor.page.evaluate(RINGED) == []
    for control in ("#rules-quick", "#start", PLAYABLE, "#menu", "#resume"):
        visitor.tap(control)
        assert visitor.page.evaluate(RINGED) == [], f"after {control}"
    keys.press("Shift+Tab")
    assert_focus_shows(visitor)
    visitor.click("#title")
    assert visitor.page.evaluate(RINGED) == []

    visitor.press("#menu")
    assert_focus_shows(visitor)
    visitor.press("#start")
    keys.press("Enter")
    expect(visitor["#start"]).to_be_focused()
    assert_focus_shows(visitor)
    for _ in range(20):
        keys.press("Tab")
        assert visitor["#game :focus"].count() == 0
    keys.press("Escape")
    expect(visitor["#menu"]).to_be_focused()
    assert_focus_shows(visitor)


def test_a_screen_reader_finds_the_table_in_the_chosen_language_and_nothing_private(visitor):
    visitor.sit_at(quick("5s 1s 2s", "3s 4s 6s", table="5h 5d 7h 12c"))
    visitor.press("#menu")
    visitor.choose(language="fr")
    visitor.press("#resume")
    words, tree = visitor.words, visitor["#game"].aria_snapshot()
    lying, held, hidden = (Faces(words, FRENCH).name(as_card(card)) for card in ("12c", "5s", "4s"))
    for part in (
        f'img "{lying}"',
        f'button "{held}"',
        f"{words('player.name', 'computer')} 0",
        words("count.held", count=3),
    ):
        assert " ".join(part.split()) in tree
    assert hidden not in tree
    assert not re.search("[ء-ي]", tree)
    visitor.play_card()
    assert visitor.heard("speech")[-1][0] == "fr-FR"

    visitor.sit_at(classic("5s 1s 2s", "3s 4s 6s", table="5h 10d 7h 12c"), mode="local")
    visitor.press("#reveal")
    visitor.press('#hand [data-card="5s"]')
    private = words("choice.takes", cards=Faces(words, SPANISH).name(as_card("5h")))
    expect(visitor["#announcements"]).to_contain_text(private)
    visitor.play_card("1s")
    assert private not in visitor["#announcements"].text_content()
    visitor.press("#reveal")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert visitor.cards("#hand") == []


def test_cards_keep_their_faces_in_forced_colours_and_stay_still_with_reduced_motion(visit):
    visitor = visit(forced_colors="active", reduced_motion="reduce").open()
    visitor.sit_at(quick("5h 1s 2s", "3s 4s 6s", table="5s 5d 7h 12c"))
    expect(visitor['#hand [data-card="5h"] svg']).to_have_css("fill", "rgb(194, 24, 43)")
    expect(visitor['[data-card="5h"]']).to_have_css("transition-duration", "0s")
    assert_spanish_ranks_show(visitor)


def assert_spanish_ranks_show(visitor):
    """Each is looked at in its corner, away from the picture."""
    visitor.sit_at(classic("5s 1c 2s", "3s 4s 6s", table="5h 1d 7c 12s"))
    for card in visitor["#table .printed"].all():
        box = card.bounding_box()
        corner = {"x": box["x"] + 6, "y": box["y"] + 6, "width": 12, "height": 14}
        assert visitor.page.evaluate(CONTRAST, list(visitor.page.screenshot(clip=corner))) > 120
    assert visitor["#table .printed"].count() == 4


def test_a_suit_is_recoloured_with_its_rank_when_the_browser_darkens_the_page(visit):
    visitor = visit(color_scheme="light").open()
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    visitor.sit_at(quick("5s 1c 2s", "3s 4s 6s", table="5h 5d 7h 12c"))
    for part in ('[data-card="5s"] b', '[data-card="5s"] svg', '[data-card="1c"] svg'):
        assert visitor.page.evaluate(CONTRAST, list(visitor[part].screenshot())) > 120
    assert_spanish_ranks_show(visitor)
