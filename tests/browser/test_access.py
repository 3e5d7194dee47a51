"""The keyboard, a screen reader, and the browser's own ways of changing colours."""

import re

import pytest
from playwright.sync_api import expect

from painted import assert_pressable, assert_whole_rings, look_at, takes_a_press
from ronda.cards import as_card
from ronda.events import Played
from setups import classic, classic_after, quick
from ui.shell.faces import FRENCH, Faces
from visitor import PLAYABLE, lasting_visit

RINGED = """() => afterPaint().then(() => [...document.querySelectorAll("body *")]
    .filter((each) => getComputedStyle(each).outlineStyle !== "none").map((each) => each.id))"""
CONTRAST = """(pixels) => {
    const { data } = pixels.getImageData(0, 0, pixels.canvas.width, pixels.canvas.height);
    const green = data.filter((_, i) => i % 4 == 1);
    return Math.max(...green) - Math.min(...green);
}"""


@pytest.fixture(scope="module")
def shared(browser, dist):
    with lasting_visit(browser, dist, has_touch=True) as visitor:
        yield visitor


def assert_focus_shows(visitor):
    ring = visitor[".rest:focus-within, :focus-visible:not(#rest, #between)"]
    expect(ring).to_be_in_viewport(ratio=0.95)
    expect(ring).to_have_css("outline-style", "solid")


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
        expect(visitor["#game[data-beat]"]).to_have_count(0)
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


def assert_announced_once_each(visitor, count):
    """The round's last plays are what was announced, in order."""
    history = visitor.match().view(0).history
    plays = [event for event in history if isinstance(event, Played)][-count:]
    heard = " ".join(visitor.heard("announcements.splice(0)"))
    told = re.findall(r"(?:drops? (\d+)|(\d+) takes)", heard)
    assert ["".join(ranks) for ranks in told] == [str(play.card.rank) for play in plays]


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
    assert_announced_once_each(visitor, count=6)

    visitor.sit_at(classic_after(29, seed=3), mode="local")
    finish_round_by_keyboard(visitor, presses_to_play=2)
    assert_announced_once_each(visitor, count=7)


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


def test_a_screen_reader_finds_the_table_in_the_chosen_language_and_nothing_private(shared):
    visitor = shared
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
    private = words("choice.takes", cards="5")
    expect(visitor["#announcements"]).to_contain_text(private)
    visitor.play_card("1s")
    assert private not in visitor["#announcements"].text_content()
    visitor.press("#reveal")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert visitor.cards("#hand") == []


def test_a_dialog_empties_the_log_and_the_focus_comes_back_by_way_of_a_blank(shared):
    shared.sit_at(classic("5s 5d 2s", "3s 4s 6s", table="5h 10d 7h 12c"))
    shared.play_card("2s")
    expect(shared["#announcements"]).to_contain_text(shared.words("heard.drop", "you", rank=2))
    # The computer's answer is announced after its paint, which must not come after the dialog's.
    shared.page.wait_for_selector(PLAYABLE)
    shared.page.evaluate("afterPaint()")
    shared.page.evaluate(
        "focused = []; addEventListener('focusin', (e) => focused.push(e.target.id))"
    )
    for opener, title in (("#menu", "#setup-title"), ("#own [data-term]", "#term-title")):
        shared.press(opener)
        expect(shared[title]).to_be_focused()
        expect(shared["#announcements"]).to_be_empty()
        shared.page.evaluate("focused = []")
        shared.page.keyboard.press("Escape")
        shared.page.wait_for_function("focused.at(-2) === 'between'")
        expect(shared[opener]).to_be_focused()


def test_no_edge_of_the_menu_cuts_off_a_focus_ring(shared):
    shared.sit_at(classic_after(6 * 36, seed=0))
    shared.press("#menu")
    assert_whole_rings(shared["#rounds button"])
    assert_whole_rings(shared["#setup-foot :is(:checked, button)"])
    shared.press("#lessons")
    shared.press("#learn-match")
    shared.press("#menu")
    assert_whole_rings(shared["#top-row button"])
    shared.press("#resume")


def test_no_edge_of_the_review_cuts_off_a_focus_ring(shared):
    shared.sit_at(classic_after(36, seed=0))
    shared.press("#review")
    shared["#next-mistake"].wait_for()
    assert shared["#replay-marks"].evaluate("row => row.scrollWidth > row.clientWidth")
    assert_whole_rings(shared["#replay-marks button"])
    shared.press("#next-mistake")
    assert_whole_rings(shared[".steps button"])
    shared.page.keyboard.press("Escape")


def test_the_button_that_tells_is_one_key_from_the_hand_and_shows_only_then(shared):
    shared.sit_at(classic("1s 5d 2s", "3s 4s 6s", table="5h 10d 7h 12c"))
    assert not takes_a_press(shared["#tell"])
    shared.page.keyboard.press("Shift+Tab")
    assert_pressable(shared["#tell:focus"])
    shared.page.keyboard.press("Enter")
    hand = shared.words("heard.hand", ranks=shared.words("list.separator").join("152"))
    expect(shared["#announcements > :last-child"]).to_contain_text(hand)


def test_cards_keep_their_faces_in_forced_colours_and_stay_still_with_reduced_motion(visit):
    visitor = visit(forced_colors="active", reduced_motion="reduce").open()
    visitor.sit_at(quick("5h 1s 2s", "3s 4s 6s", table="5s 5d 7h 12c"))
    expect(visitor['#hand [data-card="5h"] svg']).to_have_css("fill", "rgb(194, 24, 43)")
    expect(visitor['[data-card="5h"]']).to_have_css("transition-duration", "0s")
    visitor.sit_at(quick("5h 1s 2s", "3s 4s 6s", table="5s 5d 7h 12h"), mode="local")
    visitor.play_card("5h")
    visitor.press("#reveal")
    expect(visitor["[data-taken]"].first).to_have_css("outline-style", "dashed")
    assert float(visitor["[data-last]"].evaluate("last => getComputedStyle(last).opacity")) < 0.3
    assert_spanish_ranks_show(visitor)


def assert_spanish_ranks_show(visitor):
    """Each is looked at in its corner, away from the picture."""
    visitor.sit_at(classic("5s 1c 2s", "3s 4s 6s", table="5h 1d 7c 12s"))
    for card in visitor["#table .printed"].all():
        box = card.bounding_box()
        corner = {"x": box["x"] + 6, "y": box["y"] + 6, "width": 12, "height": 14}
        assert look_at(visitor.page, visitor.page.screenshot(clip=corner), CONTRAST) > 120
    assert visitor["#table .printed"].count() == 4


def test_a_suit_is_recoloured_with_its_rank_when_the_browser_darkens_the_page(visit):
    visitor = visit(color_scheme="light").open()
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    visitor.sit_at(quick("5s 1c 2s", "3s 4s 6s", table="5h 5d 7h 12c"))
    for part in ('[data-card="5s"] b', '[data-card="5s"] svg', '[data-card="1c"] svg'):
        assert look_at(visitor.page, visitor[part].screenshot(), CONTRAST) > 120
    assert_spanish_ranks_show(visitor)
