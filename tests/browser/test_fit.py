"""Every screen, at every size and text scale, with and without a notch."""

from functools import cache
from typing import NamedTuple

import pytest

from hosting import Host
from screens.ways import at, visitor
from setups import classic_after
from sitebuild.page import languages
from sitebuild.tools import ROOT
from stills import DIALOGS, SCREENS, TABLES, Stills
from tabs import as_file

LAYOUT = (ROOT / "tests/layout.js").read_text()
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# A trace is faint on purpose, and the status says what it shows.
VIOLATIONS = """async () => (await axe.run({ exclude: ".capture:not([data-landing]) > *" },
    { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }))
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
    Size(320, 568),
    Size(375, 553),
    Size(360, 640),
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
TIGHTEST = [
    Size(320, 568),
    Size(375, 553),
    Size(667, 375),
    Size(533, 200),
    Size(512, 384),
    Size(360, 640, 200),
]


@pytest.fixture(scope="module")
def stills(browser, dist):
    with Host(dist) as host, browser.new_context(service_workers="block") as context:
        yield Stills(context, host.url, has_drawings=False)


@cache
def reached(name, language):
    return SCREENS[name](language)


def keep(stills, names, language):
    stills.keep({name: reached(name, language).screen for name in names})


def faults_of(layout, name, language, size):
    scrolls = [] if name in DIALOGS or size in CRAMPED else layout["scrolls"]
    if size in LOW:
        is_question = reached(name, language).having("data-look")
        scrolls = [each for each in scrolls if each.startswith("game") and not is_question]
    return [*layout["faults"], *(f"it scrolls {each}" for each in scrolls)]


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits(stills, language):
    faults = []
    keep(stills, SCREENS, language)
    for size in ROOMY + LOW + CRAMPED if language == languages()[0] else TIGHTEST:
        stills.resize(*size)
        where = "{}x{} {}%".format(*size)
        for name, layout in stills.ask_each(LAYOUT, stills.insets).items():
            faults += [
                f"{where} {name}: {each}" for each in faults_of(layout, name, language, size)
            ]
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
    def moments(player):
        while not player.find("result"):
            yield player.screen
            if player.game.can_play and player.offers("hint"):
                yield player.press("hint").wait().screen
            player.tick() if player.screen.frame.job else player.play()

    for player in (
        at("ary", as_file(classic_after(24, seed=8), {"mode": mode})),
        visitor("fr", mode=mode).press("start"),
    ):
        stills.keep(dict(enumerate(moments(player))))
        for size in (Size(390, 844, notch=True), Size(844, 390, notch=True), Size(1440, 900)):
            stills.resize(*size)
            places = stills.ask_each(BOXES, ["#table", "#menu", "#hand-area"])
            assert len(set(map(str, places.values()))) == 1, size


@pytest.mark.parametrize(("language", "names"), [("ary", TABLES), ("en", DIALOGS)])
def test_axe_finds_no_violation(stills, language, names):
    stills.resize(390, 844)
    stills.page.add_script_tag(path=AXE)
    keep(stills, names, language)
    found = stills.ask_each(VIOLATIONS)
    assert {name: violations for name, violations in found.items() if violations} == {}
