"""Both games' tables, with both decks, at every size and text scale."""

import pytest

from sitebuild.page import languages
from sitebuild.tools import ROOT
from stills import Stills, tables

SCALES = (100, 130, 150, 175, 200)
UPRIGHT = [(320, 454, 100), (320, 568, 130), (390, 844, 100), (768, 1024, 100)]
UPRIGHT += [(360, 640, scale) for scale in SCALES]
SIDEWAYS = [(512, 384, 100), (568, 320, 100), (780, 290, 100), (1280, 620, 100), (1920, 1080, 100)]
SIDEWAYS += [(*size, scale) for size in ((667, 375), (740, 300)) for scale in SCALES]
LAYOUT = (ROOT / "tests/layout.js").read_text()
HEIGHT_OF = """(selector) => {
    const parts = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const boxes = parts.map((part) => part.getBoundingClientRect());
    return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
}"""


def wanted_in_sight(player, width, height, scale):
    """An upright screen with large text may scroll, and so may a feature's long message."""
    if player.screen.frame.marks["game"]["data-talking"] is not None:
        return "#table, #status, #hand" if scale == 100 and height > 600 else None
    if scale == 100 and height > 600:
        return "#game"
    if width > height:
        return "#scores, #new-round" if player.game.over else "#game [data-last], #table, #hand"
    return None


@pytest.mark.parametrize("language", languages())
def test_a_table_fits_and_what_matters_is_in_sight_together(visit, language):
    stills, faults = Stills(visit(), language), []
    players = list(tables(language))
    for width, height, scale in UPRIGHT + SIDEWAYS:
        stills.resize(width, height, scale)
        for name, player in players:
            stills.draw(player)
            found = stills.page.evaluate(LAYOUT)["faults"]
            wanted = wanted_in_sight(player, width, height, scale)
            if wanted and (needed := stills.page.evaluate(HEIGHT_OF, wanted)) > height:
                found.append(f"needs {needed:.0f}px")
            faults += [f"{width}x{height} {scale}% {name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
