"""The menu works before Python arrives, and holds still when it does."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda import Match
from screens.menu import fullest_menu
from setups import classic_after, play_randomly
from tabs import Storage, as_file
from ui.shell.language import LANGUAGES, words_for
from ui.shell.match.keys import OLD_KEY, OLD_PREFIX, every_match, key_of
from ui.shell.settings import SETTINGS_KEY

HARD = {"version": 1, "rules": "classic", "level": "expert"}
SIZES = [(360, 640), (844, 390), (1440, 900)]
CONTROLS = """async () => {
    await document.fonts.ready;
    setup.scrollTop = 0;
    const controls = [...setup.querySelectorAll("button, select, input")];
    return Object.fromEntries(controls.filter((each) => each.checkVisibility()).map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [each.id, [x, y, width, height].map(Math.round)];
    }));
}"""
RESUMES_WITH = """choices => {
    for (const [name, value] of Object.entries(choices)) {
        const field = document.getElementById(`${name}-${value}`) ?? document.getElementById(name);
        Object.assign(field, { value, checked: true });
        field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    return resume.checkVisibility();
}"""
SET_OPACITY = "(picture, opacity) => { picture.style.opacity = opacity }"
CHOOSE_LANGUAGE = "language => document.getElementById(`language-${language}`).click()"


def quick_match():
    return play_randomly(Match("quick", seed=7), plays=2)


EARLIER_VISITS = {
    "none": (dict, []),
    "all seven": (
        lambda: fullest_menu("ary").storage | {SETTINGS_KEY: json.dumps(HARD)},
        list(every_match()),
    ),
    "an earlier release's": (
        lambda: {
            OLD_KEY: as_file(classic_after(36 * 16, seed=2), {"mode": "solo", "level": "expert"}),
            f"{OLD_PREFIX}1": as_file(Match("quick", 4), {"mode": "local", "level": "expert"}),
            f"{OLD_PREFIX}2": as_file(
                classic_after(2, seed=2), {"mode": "solo", "level": "greedy", "challenge": True}
            ),
        },
        [key_of("classic-solo-expert"), key_of("quick-local-4")],
    ),
}


def resumable(visitor):
    """The keys of the choices for which the gold button says Resume."""
    found = set()
    for key, choices in every_match().items():
        if visitor.page.evaluate(RESUMES_WITH, choices):
            found.add(key)
    return found


def places_of_controls(visitor):
    places = {}
    for size in SIZES:
        visitor.resize(*size)
        for language in LANGUAGES:
            visitor.page.evaluate(CHOOSE_LANGUAGE, language)
            for name, box in visitor.page.evaluate(CONTROLS).items():
                places[size, language, name] = box
    return places


@pytest.mark.parametrize("earlier", EARLIER_VISITS)
def test_the_gold_button_is_right_before_python_and_no_control_moves_when_it_comes(visit, earlier):
    stored, saved = EARLIER_VISITS[earlier]
    visitor = visit().holding(stored()).open_without_python()
    assert visitor["#level-expert"].is_checked() == visitor["#resume"].is_visible() == bool(saved)
    assert resumable(visitor) == set(saved)
    visitor.choose(mode="solo", level="expert")
    before = places_of_controls(visitor)
    assert all((*each, "start") in before for each in product(SIZES, LANGUAGES))
    visitor.let_python_arrive()
    if saved:
        expect(visitor["#resume-match"]).not_to_be_empty()
    after = places_of_controls(visitor)
    moved = {key: (box, after.get(key)) for key, box in before.items() if after.get(key) != box}
    assert moved == {}
    assert resumable(visitor) == set(saved)


def assert_picture_shows(locator):
    """It may still be on its way."""
    locator.page.wait_for_load_state("load")
    with_picture = locator.screenshot()
    locator.evaluate(SET_OPACITY, "0")
    assert locator.screenshot() != with_picture
    locator.evaluate(SET_OPACITY, "")


def test_choices_help_and_language_work_before_python_and_start_waits_for_it(visit):
    visitor = visit(has_touch=True).open_without_python()
    for picture in (".quick-fan", ".classic-fan"):
        assert_picture_shows(visitor[picture])
    for control in ("#start", "#sound", "#help", "#lessons"):
        assert_pressable(visitor[control])

    visitor.tap("#language-fr")
    words = words_for("fr")
    expect(visitor["html"]).to_have_attribute("dir", "ltr")
    expect(visitor["#start"]).to_have_text(words("menu.start_false"))
    visitor.choose(mode="local", players="4")
    visitor.tap("#rules-classic")
    expect(visitor["#players"]).to_have_value("2")
    expect(visitor["#players"]).to_be_disabled()
    assert_picture_shows(visitor[".spanish-ace"])
    visitor.tap("#deck-french")
    visitor.tap("#help")
    expect(visitor["#help-text"]).to_contain_text(words("menu.help_classic"))
    assert_painted(visitor["#help-text p"].first)

    visitor.tap("#lessons")
    visitor.tap("#start")
    expect(visitor["#loading-text"]).to_have_text(words("menu.loading_true"))
    assert_painted(visitor["#loading-text"])
    visitor.let_python_arrive()
    assert_pressable(visitor["#reveal"])
    expect(visitor["#reveal"]).to_contain_text(words("hand.reveal"))
    expect(visitor["#game"]).to_have_attribute("data-deck", "french")
    assert visitor.match().round == Match("classic", seed=7).round


def test_resume_waits_for_python_and_no_notice_moves_it(visit):
    match = quick_match()
    visitor = visit().holding(Storage.holding(match, "local")).open_without_python()
    visitor.click("#resume")
    visitor.let_python_arrive()
    assert_pressable(visitor["#reveal"])
    assert visitor.match().round == match.round

    for size in SIZES:
        visitor.resize(*size)
        visitor.press("#menu")
        before = visitor["#resume"].bounding_box()
        visitor.pick_file(b"no match")
        expect(visitor["#notice"]).to_have_text(visitor.words("fault.not_record"))
        assert_painted(visitor["#notice"])
        assert visitor["#resume"].bounding_box() == before
        visitor.click("#resume")


def test_the_first_menu_keeps_its_help_open_and_never_takes_back(visit):
    visitor = visit().open_without_python()
    visitor.choose(rules="classic")
    visitor.click("#help")
    entries = visitor.page.evaluate("history.length")
    # On Android, Back closes a modal dialog in place of leaving the page.
    assert visitor[":modal"].count() == 0
    visitor.let_python_arrive()
    expect(visitor["#help"]).to_have_attribute("aria-expanded", "true")
    expect(visitor["#help-pictures .fan"]).to_have_count(4)
    for _ in range(3):
        visitor.page.keyboard.press("Escape")
    visitor.click("#help")
    assert_pressable(visitor["#start"])
    assert visitor[":modal"].count() == 0
    assert visitor.page.evaluate("history.length") == entries
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"
