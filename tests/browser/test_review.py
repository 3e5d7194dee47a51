"""The review and its practice, where they rest on the browser's slider, keys and focus."""

import pytest
from playwright.sync_api import expect

from coach_checks import SLIP_IN_THE_SIXTH_DEAL
from painted import assert_painted, assert_pressable
from ronda import Match
from ronda.coach.review import review
from ronda.slices import finish
from visitor import lasting_visit

MARKED_MOVE = 31


@pytest.fixture(scope="module")
def phone(browser, dist):
    with lasting_visit(browser, dist, viewport={"width": 360, "height": 640}) as visitor:
        visitor.choose(language="en")
        yield visitor


@pytest.fixture
def reviewer(phone):
    phone.sit_at(Match.from_round(SLIP_IN_THE_SIXTH_DEAL))
    phone.click("#review")
    return phone


def assert_at_move(reviewer, move):
    expect(reviewer["#replay-steps"]).to_have_text(reviewer.words("review.move", move=move))
    assert reviewer["#replay-slider"].input_value() == str(move)


def test_the_slider_follows_the_arrows_after_it_was_dragged(reviewer):
    box, mouse = reviewer["#replay-slider"].bounding_box(), reviewer.page.mouse
    middle = box["y"] + box["height"] / 2
    mouse.move(box["x"] + 8, middle)
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2, middle, steps=4)
    mouse.up()
    move = int(reviewer["#replay-slider"].input_value())
    assert 15 < move < 22
    assert_at_move(reviewer, move)
    reviewer.page.keyboard.press("ArrowRight")
    assert_at_move(reviewer, move + 1)
    for _ in range(2):
        reviewer.click("#replay-previous")
    assert_at_move(reviewer, move - 1)


def test_keys_move_through_the_round_and_escape_leaves_it(reviewer):
    # A French keyboard's 2, without Shift.
    reviewer.page.evaluate(
        "dispatchEvent(new KeyboardEvent('keydown', {key: 'é', code: 'Digit2'}))"
    )
    assert_at_move(reviewer, 7)
    reviewer.page.keyboard.press("End")
    assert_painted(reviewer["#replay #result strong"].first)
    reviewer.page.keyboard.press("Escape")
    expect(reviewer["#review"]).to_be_focused()


def test_a_marked_move_is_answered_and_practised_and_the_save_stays_as_it_was(reviewer):
    verdicts = finish(review(SLIP_IN_THE_SIXTH_DEAL)).verdicts
    verdict = next(each for each in verdicts if each.move == MARKED_MOVE)
    state = list(SLIP_IN_THE_SIXTH_DEAL.states())[MARKED_MOVE - 1]
    hand, saved = state.hands[verdict.seat], reviewer.saved()
    reviewer.click(f'#replay [data-verdict="{MARKED_MOVE}"]')
    expect(reviewer["#replay [data-option]"]).to_have_count(len(hand))
    expect(reviewer["#replay [data-option]"].first).to_be_hidden()
    for card, outcome in [(verdict.played, "wrong"), (verdict.advice.best, "right")]:
        reviewer.click(f'#replay button[data-card="{card}"]')
        expect(reviewer["#answer"]).to_have_attribute("data-outcome", outcome)
        assert_painted(reviewer["#answer"])
    assert_pressable(reviewer["#to-lesson"])
    reviewer.click("#show-answer")
    assert_painted(reviewer["#replay [data-option] b"].first)

    reviewer.click("#try-again")
    assert reviewer.cards("body") == list(map(str, (*sorted(state.table), *hand)))
    reviewer.play_round()
    reviewer.click("#leave-practice")
    expect(reviewer["#try-again"]).to_be_focused()
    assert reviewer.saved() == saved
