from collections import defaultdict

import pytest

from screens import every_screen
from sitebuild.page import languages
from sitebuild.tools import ROOT

SIZES = [(320, 568), (390, 844), (667, 375), (768, 1024), (1440, 900)]
# 1440 by 900 and 667 by 375 at 200% zoom, where the page may scroll down but not sideways.
ZOOMED = [(720, 450), (333, 187)]
LAYOUT = (ROOT / "tests/layout.js").read_text()


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_at_every_size_and_nothing_jumps(visitor, language):
    faults, places = [], defaultdict(set)
    for name in every_screen(visitor, language):
        for size in SIZES + ZOOMED:
            visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
            layout = visitor.page.evaluate(LAYOUT, size in SIZES)
            faults += [f"{size} {name}: {fault}" for fault in layout["faults"]]
            places[size].add(layout["places"])
    assert not faults, "\n".join(faults)
    assert {size: seen for size, seen in places.items() if len(seen) > 1} == {}
