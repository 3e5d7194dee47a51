"""A hasty second tap does nothing more, and a meant one is never lost."""

import pytest
from playwright.sync_api import expect

from painted import assert_pressable
from ronda import Match
from ronda.events import Played
from setups import classic_after, play_randomly
from visitor import HASTY, PATIENCE_MS, lasting_visit

SIZES = [(390, 844), (360, 640), (820, 1180), (1440, 900)]
NEXT_CONTROL_AT = """([x, y]) =>
    document.elementFromPoint(x, y).closest("#reveal, #new-round, #hand button")?.id ?? ''"""
LAST_PLAYS = """all => Object.fromEntries(all.map((play) => [
    play.dataset.last, [...play.querySelectorAll("[data-taken]")].map((card) => card.dataset.taken)
]))"""
SLIDE_UNDER = """(control, [x, y]) => {
    const [across, down] = centreInView(control);
    control.style.translate = `${x - across}px ${y - down}px`;
}"""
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


def assert_shows_the_last_plays(visitor):
    view = visitor.match().view(0)
    plays = [event for event in view.history if isinstance(event, Played)][-len(view.wins) :]
    wanted = {play.card.id: [card.id for card in play.taken] for play in plays}
    assert visitor["#game [data-last]"].evaluate_all(LAST_PLAYS) == wanted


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
    for by_slot in (True, False):
        step(phone, "#reveal")
        if rules == "classic":
            phone.tap("#hand button")
        step(phone, "#table button" if by_slot and rules == "classic" else "#hand button")
        assert_shows_the_last_plays(phone)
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
