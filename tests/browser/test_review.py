"""The review, where it rests on the browser's slider, touch, keys, focus and history."""

import pytest
from playwright.sync_api import expect

from coach_checks import SLIP_IN_THE_SIXTH_DEAL
from painted import assert_painted, assert_pressable
from ronda import Match
from ronda.coach.review import review
from ronda.slices import finish
from visitor import MEANT, lasting_visit

MARKED_MOVE, STEPS = 31, 37
MARK = f'#replay [data-verdict="{MARKED_MOVE}"]'


@pytest.fixture(scope="module")
def phone(browser, dist):
    options = {"viewport": {"width": 375, "height": 553}, "has_touch": True}
    with lasting_visit(browser, dist, **options) as visitor:
        visitor.choose(language="en")
        visitor.sit_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL))
        yield visitor


@pytest.fixture
def reviewer(phone):
    phone.tap("#review")
    phone[MARK].wait_for()
    yield phone
    phone.page.keyboard.press("Escape")
    expect(phone["#review"]).to_be_focused()


def assert_at_move(reviewer, move):
    expect(reviewer["#table-label"]).to_have_text(reviewer.words("review.move", move=move))
    assert reviewer["#replay-slider"].input_value() == str(move)


def spot_of(reviewer, move):
    """Above the line, where no marked move lies."""
    box = reviewer["#chart"].bounding_box()
    return box["x"] + box["width"] * move / STEPS, box["y"] + 3


def swipe(reviewer, *moves):
    first, *others = (spot_of(reviewer, move) for move in moves)
    reviewer.touch("touchStart", {0: first}, after=MEANT)
    for spot in others:
        reviewer.touch("touchMove", {0: spot})
    reviewer.touch("touchEnd")


def test_a_finger_moves_through_the_round_on_the_chart_and_back_leads_to_the_summary(reviewer):
    swipe(reviewer, 2, 10, 20)
    assert_at_move(reviewer, 20)
    swipe(reviewer, 20, 12, 4)
    assert_at_move(reviewer, 4)
    reviewer.tap("#replay-previous")
    assert_at_move(reviewer, 3)
    reviewer.page.go_back()
    assert_painted(reviewer["#chart [data-fate] b"])
    reviewer.tap_at(spot_of(reviewer, 14))
    assert_at_move(reviewer, 14)
    reviewer.tap(MARK)
    assert_at_move(reviewer, MARKED_MOVE)


def test_a_tap_also_moves_where_the_slider_takes_none(reviewer):
    reviewer["#replay-slider"].evaluate("slider => { slider.style.pointerEvents = 'none' }")
    x, _ = spot_of(reviewer, 8)
    reviewer.tap_at((x, reviewer.centre("#chart")[1]))
    assert_at_move(reviewer, 8)


def test_keys_move_through_the_round_and_leave_the_focus_on_the_chart(reviewer):
    # A French keyboard's 2, without Shift.
    reviewer.page.evaluate(
        "dispatchEvent(new KeyboardEvent('keydown', {key: 'é', code: 'Digit2'}))"
    )
    expect(reviewer["#chart input"]).to_be_focused()
    reviewer.page.keyboard.press("ArrowRight")
    assert_at_move(reviewer, 8)
    reviewer.page.keyboard.press("End")
    assert_painted(reviewer["#replay #result [data-won]"])


def test_a_marked_move_is_answered_by_a_drag_and_by_a_tap(reviewer):
    verdicts = finish(review(SLIP_IN_THE_SIXTH_DEAL, (0,))).verdicts
    verdict = next(each for each in verdicts if each.move == MARKED_MOVE)
    reviewer.tap(MARK)
    expect(reviewer["#replay [data-option]"]).to_have_count(len(verdict.advice.options))
    expect(reviewer["#replay [data-option]"].first).to_be_hidden()

    wrong = reviewer.centre(f'#hand [data-card="{verdict.played}"]')
    reviewer.touch("touchStart", {0: wrong}, after=MEANT)
    reviewer.touch("touchMove", {0: reviewer.centre("#table")})
    reviewer.touch("touchEnd")
    expect(reviewer["#answer"]).to_have_attribute("data-outcome", "wrong")
    assert_painted(reviewer["#answer"])
    reviewer.tap("#table")
    assert_painted(reviewer["[data-tag=tried] b"])

    reviewer.tap(f'#replay button[data-card="{verdict.advice.best}"]')
    expect(reviewer["#answer"]).to_have_attribute("data-outcome", "right")
    assert_painted(reviewer["[data-tag=played] b"])
    assert_pressable(reviewer["#to-lesson"])
    reviewer.tap("#show-answer")
    assert_painted(reviewer["#replay [data-option] b"].first)
