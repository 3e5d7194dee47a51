"""A hasty second tap does nothing more, a meant one is never lost, and Back closes one thing."""

import re

import pytest
from playwright.sync_api import expect

from ronda.events import Played
from ronda.link import Shared, to_fragment
from setups import classic_after

SIZES = [(390, 844), (320, 454), (780, 290), (512, 384)]
# A word of the game may come under it, but only explains itself, and ignores a double tap.
UNDER_THE_FINGER = """([x, y]) =>
    document.elementFromPoint(x, y).closest("button:not(.term)")?.id ?? ''"""
LAST_PLAYS = """all => Object.fromEntries(all.map((play) => [
    play.dataset.last, [...play.querySelectorAll("[data-taken]")].map((card) => card.dataset.taken)
]))"""


def tap(visitor, selector):
    """Returns the button that then lies under the finger."""
    spot = visitor.centre(selector)
    visitor.page.touchscreen.tap(*spot)
    return visitor.page.evaluate(UNDER_THE_FINGER, spot)


def assert_shows_what_happened(visitor):
    view = visitor.match().view(0)
    plays = [event for event in view.history if isinstance(event, Played)][-len(view.wins) :]
    wanted = {play.card.id: [card.id for card in play.taken] for play in plays}
    assert visitor["#game [data-last]"].evaluate_all(LAST_PLAYS) == wanted
    if view.turn is None:
        counts = visitor["#result li"].all_text_contents()
        assert all(f"{n} card" in text for n, text in zip(view.captured, counts, strict=True))
        winner = f"Player {view.wins.index(1) + 1} wins" if any(view.wins) else "A draw"
        expect(visitor["#result .headline"]).to_have_text(winner)


@pytest.mark.parametrize(("rules", "players"), [("quick", "2"), ("quick", "4"), ("classic", "")])
def test_no_step_of_a_round_leaves_the_next_under_the_finger(visit, rules, players):
    visitor = visit(has_touch=True).open("?seed=5")
    visitor.choose(mode="local", language="en", **{"players": players} if players else {})
    for number, (width, height) in enumerate(SIZES):
        visitor.page.set_viewport_size({"width": width, "height": height})
        if rules == "classic":
            visitor.open_record(classic_after(28, seed=number).to_json())
        else:
            visitor.press("#start")
        while not visitor["#result"].count():
            assert tap(visitor, "#reveal") == ""
            if rules == "classic":
                tap(visitor, "#hand button")
            by_slot = rules == "classic" and number % 2
            assert tap(visitor, "#table button" if by_slot else "#hand button") == ""
            assert_shows_what_happened(visitor)
        assert tap(visitor, "#new-round") == ""
        visitor.press("#menu")
        if rules == "quick":
            assert tap(visitor, "#start") != "confirm"
            assert tap(visitor, "#confirm") != "reveal"
            visitor.press("#menu")


def test_a_button_that_a_dialog_would_leave_under_the_finger_steps_aside(visit):
    visitor = visit(has_touch=True).open()
    visitor.start(mode="local")
    x, y = visitor.centre("#reveal")
    visitor.press("#menu")
    shift = y - visitor.centre("#resume")[1]
    visitor["#setup"].evaluate("(modal, y) => { modal.style.translate = `0 ${y}px` }", shift)
    assert tap(visitor, "#resume") == ""
    assert visitor.centre("#reveal")[0] != x
    tap(visitor, "#reveal")
    assert len(visitor.cards("#hand")) == 3


def test_a_card_that_a_dialog_leaves_under_the_finger_is_not_played(visit):
    visitor = visit(has_touch=True).open()
    visitor.start()
    x, y = visitor.centre("#hand-1")
    visitor.press("#menu")
    shift = [x - visitor.centre("#resume")[0], y - visitor.centre("#resume")[1]]
    visitor["#setup"].evaluate(
        "(modal, [x, y]) => { modal.style.translate = `${x}px ${y}px` }", shift
    )
    for _ in range(2):
        visitor.page.touchscreen.tap(x, y)
    expect(visitor["#setup"]).to_be_hidden()
    assert visitor.match().round.moves == ()
    visitor.page.wait_for_timeout(1000)
    visitor.page.touchscreen.tap(x, y)
    assert len(visitor.match().round.moves) >= 1


def test_back_closes_the_top_place_and_leaves_the_page_from_the_bare_table(visitor):
    def back_shows(selector):
        visitor.page.evaluate("history.back()")
        expect(visitor[selector]).to_be_visible()

    def at_depth(depth):
        visitor.page.wait_for_function("depth => history.state === depth", arg=depth)

    match = classic_after(36, seed=2)
    visitor.open_record(match.to_json())
    for control in ("#review", "[data-verdict]", "#try-again", "#menu"):
        visitor.press(control)
    back_shows("#game:not(:has(~ [open])) #leave-practice")
    back_shows("#try-again")
    visitor.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'é', code: 'Digit2'}))")
    expect(visitor["#replay-steps"]).to_contain_text("2/6")
    visitor.open_link(to_fragment(Shared(match.round)))
    at_depth(1)
    visitor.press("#invite-close")
    for control in ("#menu", "#resume") * 3 + ("#menu", "#start"):
        visitor.press(control)
    at_depth(2)
    visitor.reload()
    at_depth(0)
    visitor.press("#resume")
    assert "#" not in visitor.page.url
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"


def test_a_start_tapped_while_loading_is_guarded_too(visit):
    visitor, held = visit(has_touch=True), []
    visitor.page.route(re.compile(r"/python\."), lambda route: held.append(route))
    visitor.page.goto(visitor.url, wait_until="domcontentloaded")
    visitor.choose(mode="local")
    # The reveal button will come up at about this height.
    visitor["#setup"].evaluate(
        """(modal) => {
            const [from, to] = ["start", "status"].map((id) => document.getElementById(id));
            const middle = (box) => box.y + box.height / 2;
            const shift = middle(to.getBoundingClientRect()) - middle(from.getBoundingClientRect());
            modal.style.translate = `0 ${shift}px`;
        }"""
    )
    spot = visitor.centre("#start")
    visitor.page.touchscreen.tap(*spot)
    held[0].continue_()
    expect(visitor.ready()["#reveal"]).to_have_attribute("data-aside", re.compile("left|right"))
    visitor.page.touchscreen.tap(*spot)
    assert visitor.cards("#hand") == []
