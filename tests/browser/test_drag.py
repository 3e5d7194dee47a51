"""A drag does what the hand meant, with the browser's own touch and mouse events.

What follows from the events alone is in `interface/test_drag.py`.
"""

import pytest
from playwright.sync_api import expect

from painted import assert_painted
from setups import classic
from visitor import HASTY, MEANT, lasting_visit

UPRIGHT = (390, 844)
CARD, FINGER, THUMB = "#hand-0", 1, 0
TABLE_BEFORE, TABLE_AFTER = ["5h", "6h", "7h", "12h"], ["12h"]
LEFT = {"button": "left", "buttons": 1}
IS_IN_ITS_PLACE = "card => !card.style.translate && !card.hasAttribute('data-dragged')"


def run_to_take():
    return classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h")


@pytest.fixture(scope="module")
def phone(browser, dist):
    with lasting_visit(browser, dist, has_touch=True, reduced_motion="reduce") as visitor:
        yield visitor


@pytest.fixture
def player(phone):
    """With a card in hand that takes a run of three."""
    phone.resize(*UPRIGHT)
    phone.mouse("mouseMoved", (0, 0))
    phone.sit_at(run_to_take(), mode="local")
    phone.press("#reveal")
    return phone


def lift_by_finger(player, card=CARD):
    player.touch("touchStart", {FINGER: player.centre(card)}, after=MEANT)
    player.touch("touchMove", {FINGER: player.centre("#table")})
    expect(player[card]).to_have_attribute("data-dragged", "")


def lift_by_mouse(player):
    """Returns the spot on the felt where the card then is."""
    start, felt = player.centre(CARD), player.centre("#table")
    player.mouse("mouseMoved", start, after=MEANT)
    player.mouse("mousePressed", start, clickCount=1, **LEFT)
    player.mouse("mouseMoved", felt, **LEFT)
    expect(player[CARD]).to_have_attribute("data-dragged", "")
    return felt


def release_mouse(player, spot):
    player.mouse("mouseReleased", spot, button="left", clickCount=1)


def assert_played(player):
    assert player.cards("#table") == TABLE_AFTER
    expect(player["[data-dragged]"]).to_have_count(0)


def assert_back_in_the_hand(player):
    player.page.evaluate("afterPaint()")
    assert player.cards("#table") == TABLE_BEFORE
    assert player[CARD].evaluate(IS_IN_ITS_PLACE)
    assert player['#hand [aria-pressed="true"]'].count() == 0
    assert player.words("choice.let_go") not in player["#status"].inner_text()


def test_a_card_in_the_air_rings_its_capture_and_asks_to_be_let_go(player):
    player.tap("#hand-1")
    expect(player["#status"]).to_have_text(player.words("choice.drop"))
    lift_by_finger(player)
    assert player.centre(CARD) == pytest.approx(player.centre("#table"), abs=8)
    expect(player["#table [data-run]"]).to_have_count(3)
    expect(player["#status"]).to_have_text(player.words("choice.let_go"))
    assert_painted(player["#status .turn"])
    player.touch("touchEnd")
    assert_played(player)


def test_a_mouse_shows_where_a_card_would_go_and_drags_it_there(player):
    player.mouse("mouseMoved", player.centre("#hand-1"))
    expect(player["#table [data-run]"]).to_have_attribute("data-rank", "1")
    release_mouse(player, lift_by_mouse(player))
    assert_played(player)
    expect(player["#reveal"]).to_be_visible()


def test_a_touch_that_the_phone_takes_away_puts_the_card_back(player):
    lift_by_finger(player)
    player.touch("touchCancel")
    assert_back_in_the_hand(player)


def test_a_drag_does_not_scroll_a_page_that_is_too_low_for_the_table(player):
    player.resize(320, 340)
    x, y = player.centre(CARD)
    scrolled = player["#title"].bounding_box()
    assert scrolled["y"] < 0
    player.touch("touchStart", {FINGER: (x, y - 20)}, after=MEANT)
    player.touch("touchMove", {FINGER: (x, y + 20)})
    expect(player[CARD]).to_have_attribute("data-dragged", "")
    player.page.evaluate("afterPaint()")
    assert player["#title"].bounding_box() == scrolled
    player.touch("touchEnd")


def test_a_tap_right_after_a_flick_acts(player):
    (x, start), (_, end) = player.centre(CARD), player.centre("#table")
    player.touch("touchStart", {FINGER: (x, start)}, after=MEANT)
    for step in range(1, 7):
        player.touch("touchMove", {FINGER: (x, start + (end - start) * step / 6)})
    player.touch("touchEnd")
    assert_played(player)
    player.tap_at(player.centre("#reveal"), after=HASTY)
    assert player.cards("#hand") == ["3s", "4s", "6s"]


def test_a_resting_thumb_does_not_stop_a_drag(player):
    thumb = {THUMB: player.centre("#hand-2")}
    felt = {FINGER: player.centre("#table")}
    player.touch("touchStart", thumb, after=MEANT)
    player.touch("touchStart", thumb | {FINGER: player.centre(CARD)}, after=MEANT)
    player.touch("touchMove", thumb | felt)
    player.touch("touchEnd", felt)
    table = player.cards("#table")
    player.touch("touchEnd")
    assert table == TABLE_AFTER


@pytest.mark.parametrize("first_up", ["right", "left"])
def test_a_right_click_puts_the_card_back(player, first_up):
    felt = lift_by_mouse(player)
    player.mouse("mousePressed", felt, button="right", buttons=3, clickCount=1)
    still_down, last_up = (1, "left") if first_up == "right" else (2, "right")
    player.mouse("mouseReleased", felt, button=first_up, buttons=still_down, clickCount=1)
    player.mouse("mouseReleased", felt, button=last_up, clickCount=1)
    assert_back_in_the_hand(player)


def test_escape_puts_the_card_back(player):
    felt = lift_by_mouse(player)
    player.page.keyboard.press("Escape")
    release_mouse(player, felt)
    assert_back_in_the_hand(player)


def test_turning_the_phone_puts_the_card_back(player):
    lift_by_finger(player)
    player.resize(*reversed(UPRIGHT))
    player.touch("touchMove", {FINGER: player.centre("#table")})
    player.touch("touchEnd")
    assert_back_in_the_hand(player)
