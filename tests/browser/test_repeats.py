"""A hasty second tap does nothing more, and a meant one is never lost."""

import pytest
from playwright.sync_api import expect

from painted import assert_pressable, takes_a_press
from ronda import Match
from setups import classic_after, play_randomly
from visitor import HASTY, PATIENCE_MS, lasting_visit

SIZES = [(390, 844), (360, 640), (1440, 900)]
NEXT_CONTROL_AT = """([x, y]) =>
    document.elementFromPoint(x, y).closest("#reveal, #new-round, #hand button")?.id ?? ''"""
SLIDE_UNDER = """(control, [x, y]) => {
    const [across, down] = centreInView(control);
    control.style.translate = `${x - across}px ${y - down}px`;
}"""
COVER_ALL = """(control) => {
    control.style.cssText = "position: fixed; z-index: 99; inset: 0; width: 100%; max-width: none";
}"""
MENU_STATE = "[setup.open, setup.innerText, document.querySelector('#ask')]"
UNCLIPPED = "#status, #ask { overflow: visible !important; contain: none !important }"
SITUATION = """() => [
    Object.entries(localStorage).sort(),
    [...document.querySelectorAll("#hand [data-card], dialog[open]")].map((each) => each.id),
]"""


@pytest.fixture(scope="module")
def phone(browser, dist):
    with lasting_visit(browser, dist, has_touch=True, reduced_motion="reduce") as visitor:
        yield visitor


def assert_repeats_do_nothing(visitor, spot, taps=1):
    before = visitor.page.evaluate(SITUATION)
    for _ in range(taps):
        visitor.tap_at(spot, after=HASTY)
    assert visitor.page.evaluate(SITUATION) == before


def step(visitor, selector):
    before = visitor.page.evaluate(SITUATION)
    spot = visitor.tap(selector)
    assert visitor.page.evaluate(SITUATION) != before, f"a tap on {selector} did nothing"
    assert visitor.page.evaluate(NEXT_CONTROL_AT, spot) == "", f"after {selector}"
    assert_repeats_do_nothing(visitor, spot)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(("rules", "players"), [("quick", 2), ("quick", 4), ("classic", 2)])
def test_no_step_of_a_round_leaves_the_next_under_the_finger(phone, rules, players, size):
    seed = SIZES.index(size)
    if rules == "classic":
        match = classic_after(34, seed)
    else:
        match = play_randomly(Match(rules, players, seed=seed), seed, plays=3 * players - 2)
    phone.resize(*size)
    phone.sit_at(match, mode="local")
    step(phone, "#reveal")
    if rules == "classic":
        phone.tap("#hand button")
    step(phone, "#table button" if rules == "classic" else "#hand button")
    phone.play_card()
    assert_pressable(phone["#new-round"])
    step(phone, "#new-round")
    assert_pressable(phone["#reveal"])


@pytest.mark.parametrize(
    ("mode", "tapped", "risky"),
    [
        ("local", "#resume", "#reveal"),
        ("solo", "#resume", "#hand button"),
        ("solo", "#start", "#confirm"),
    ],
)
def test_a_burst_never_reaches_what_its_first_tap_put_under_the_finger(phone, mode, tapped, risky):
    """The risky control is moved there, as some size of screen or text might have it."""
    phone.resize(*SIZES[0])
    phone.sit_at(play_randomly(Match("quick", seed=7), plays=2), mode=mode)
    phone.press("#menu")
    spot = phone.tap(tapped)
    unclipped = phone.page.add_style_tag(content=UNCLIPPED)
    control = phone[risky].first.element_handle()
    control.evaluate(SLIDE_UNDER, spot)
    assert_repeats_do_nothing(phone, spot, taps=6)

    before = phone.page.evaluate(SITUATION)
    phone.tap_at(spot)
    assert phone.page.evaluate(SITUATION) != before
    control.evaluate("control => { control.style.translate = '' }")
    unclipped.evaluate("style => style.remove()")


def test_quick_taps_on_different_controls_all_act(phone):
    phone.resize(*SIZES[0])
    phone.sit_at(Match("quick", seed=7), mode="local")
    phone.tap("#reveal")
    for selector in ("#hand button", "#reveal", "#hand button", "#menu"):
        phone.tap_at(phone.centre(selector), after=HASTY)
    assert len(phone.match().round.moves) == 2
    expect(phone["#setup"]).to_be_visible()


@pytest.mark.parametrize(
    ("first", "tapped"),
    [("#language-ary", "#language-en"), ("#help", "#help"), ("#rules-classic", "#rules-quick")],
)
def test_a_double_tap_in_the_menu_reaches_no_control_that_comes_under_it(phone, first, tapped):
    phone.resize(390, 664)
    phone.sit_at(play_randomly(Match("quick", seed=7), plays=2))
    phone.sit_at(classic_after(40, seed=2))
    phone.press("#menu")
    phone.tap(first)
    spot = phone.tap(tapped)
    for risky in ("#download", "#start", "#language-fr", "#outside"):
        before = phone.page.evaluate(MENU_STATE)
        phone[risky].evaluate(COVER_ALL)
        phone.tap_at(spot, after=HASTY)
        phone[risky].evaluate("control => { control.style.cssText = '' }")
        assert phone.page.evaluate(MENU_STATE) == before, risky
    phone.choose(language="ary")


def test_the_way_back_stays_in_sight_and_a_tap_outside_takes_it_once(phone):
    phone.resize(390, 664)
    phone.sit_at(classic_after(40, seed=2))
    phone.press("#menu")
    phone.press("#help")
    phone["#setup"].evaluate("menu => { menu.scrollTop = menu.scrollHeight }")
    assert takes_a_press(phone["#setup-close"])
    phone.tap("#setup-close")
    phone.resize(1440, 900)
    spot = phone.tap("#menu")
    assert_repeats_do_nothing(phone, spot)
    phone.tap_at(spot)
    expect(phone["#setup"]).to_be_hidden()
    assert_repeats_do_nothing(phone, spot)


def test_a_start_tapped_while_loading_is_guarded_too(visit):
    visitor = visit(has_touch=True).open_without_python()
    visitor.choose(mode="local")
    spot = visitor.tap("#start")
    visitor.let_python_arrive()
    visitor.page.add_style_tag(content=UNCLIPPED)
    visitor["#reveal"].evaluate(SLIDE_UNDER, spot)
    assert_repeats_do_nothing(visitor, spot)
    visitor.tap_at(spot, after=PATIENCE_MS / 1000)
    assert len(visitor.cards("#hand")) == 3
