"""Every screen, at every size and text scale, with and without a notch."""

from functools import cache
from typing import NamedTuple

import pytest

from screens.ways import at, visitor
from setups import classic_after
from sitebuild.page import languages
from sitebuild.tools import ROOT
from stills import DIALOGS, SCREENS, TABLES, Stills
from tabs import as_file

LAYOUT = (ROOT / "tests/layout.js").read_text()
AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } }))
    .violations.map((v) => `${v.id}: ${v.nodes.map((node) => node.target)}`)"""
BOXES = """(selectors) => selectors.map((each) => {
    const { x, y, width, height } = document.querySelector(each).getBoundingClientRect();
    return [x, y, width, height].map(Math.round);
})"""


class Size(NamedTuple):
    width: int
    height: int
    scale: int = 100
    notch: bool = False


# Here nothing at the table scrolls.
ROOMY = [
    Size(360, 640),
    Size(375, 667),
    Size(390, 844, notch=True),
    Size(820, 1180),
    Size(667, 375),
    Size(844, 390, notch=True),
    Size(1280, 620),
    Size(1440, 900),
]
# Here a long sentence may scroll in its place, but the seats, the felt and the hand stay in sight.
LOW = [Size(533, 200), Size(512, 384), Size(780, 290, notch=True), Size(667, 375, 200)]
# Here the table may scroll, but nothing may overlap or be cut.
CRAMPED = [Size(320, 454), Size(320, 568, 130), Size(390, 844, 150, True), Size(360, 640, 200)]
# The first language is tried at every size, and the others where their words have least room.
TIGHTEST = [Size(360, 640), Size(667, 375), Size(533, 200), Size(512, 384), Size(360, 640, 200)]


@pytest.fixture
def stills(browser, host):
    context = browser.new_context(service_workers="block")
    yield Stills(context, host.url)
    context.close()


@cache
def reached(name, language):
    return SCREENS[name](language)


def faults_of(stills, name, size):
    layout = stills.page.evaluate(LAYOUT, stills.insets)
    scrolls = [] if name in DIALOGS or size in CRAMPED else layout["scrolls"]
    if size in LOW:
        is_question = stills.page.evaluate("game.dataset.look")
        scrolls = [each for each in scrolls if each.startswith("game") and not is_question]
    return [*layout["faults"], *(f"it scrolls {each}" for each in scrolls)]


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits(stills, language):
    faults = []
    for size in ROOMY + LOW + CRAMPED if language == languages()[0] else TIGHTEST:
        stills.resize(*size)
        for name in SCREENS:
            stills.draw(reached(name, language))
            where = "{}x{} {}%".format(*size)
            faults += [f"{where} {name}: {fault}" for fault in faults_of(stills, name, size)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", languages())
def test_the_menu_does_not_scroll(stills, language):
    for size, name in [
        ((360, 640), "menu"),
        ((360, 640), "menu-classic"),
        ((390, 760), "under-way"),
    ]:
        stills.resize(*size)
        stills.draw(reached(name, language))
        assert stills.page.evaluate(LAYOUT, {})["scrolls"] == [], name


@pytest.mark.parametrize("mode", ["solo", "local"])
def test_the_hand_the_felt_and_menu_hold_still_through_a_round(stills, mode):
    def moments():
        for player in (
            at("ary", as_file(classic_after(24, seed=8), {"mode": mode})),
            visitor("fr", mode=mode).press("start"),
        ):
            screens = []
            while not player.wait().game.over:
                screens.append(player.screen)
                if player.offers("hint"):
                    screens.append(player.press("hint").wait().screen)
                screens.append(player.play().screen)
            yield [each for each in screens if not each.find("result")], player.screen

    rounds = list(moments())
    for size in (Size(390, 844, notch=True), Size(844, 390, notch=True), Size(1440, 900)):
        stills.resize(*size)
        for screens, end in rounds:
            places = set()
            for screen in screens:
                stills.draw_screen(screen)
                places.add(str(stills.page.evaluate(BOXES, ["#table", "#menu", "#hand"])))
            stills.draw_screen(end)
            assert len(places) == 1, size
            assert str(stills.page.evaluate(BOXES, ["#table", "#menu"]))[:-1] in places.pop()


@pytest.mark.parametrize(("language", "names"), [("ary", TABLES), ("en", DIALOGS)])
def test_axe_finds_no_violation(stills, language, names):
    stills.resize(390, 844)
    stills.page.add_script_tag(path=AXE)
    found = {}
    for name in names:
        stills.draw(reached(name, language))
        found[name] = stills.page.evaluate(VIOLATIONS)
    assert {name: violations for name, violations in found.items() if violations} == {}
