import pytest
from playwright.sync_api import expect

from screens import every_screen
from sitebuild.page import languages
from sitebuild.tools import ROOT

UPRIGHT = [(320, 454), (320, 568), (360, 640), (390, 844), (768, 1024)]
ON_ITS_SIDE = [
    (512, 384),
    (568, 320),
    (667, 331),
    (780, 290),
    (720, 450),
    (1280, 620),
    (1920, 1080),
]
# With larger text the page may scroll down, but nothing may overlap or be cut.
LARGE_TEXT = [(360, 640, 175), (360, 640, 200), (320, 568, 130), (780, 360, 200)]
LAYOUT = (ROOT / "tests/layout.js").read_text()


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_at_every_size_and_text_scale(visitor, language):
    faults = []
    for name in every_screen(visitor, language):
        for width, height, scale in [(*size, 100) for size in UPRIGHT + ON_ITS_SIDE] + LARGE_TEXT:
            visitor.page.set_viewport_size({"width": width, "height": height})
            layout = visitor.page.evaluate(LAYOUT, scale)
            faults += [f"{width}x{height} {scale}% {name}: {fault}" for fault in layout["faults"]]
    assert not faults, "\n".join(faults)


def test_whatever_opens_on_a_short_screen_is_in_view(visitor):
    visitor.choose(rules="classic")
    for width, height in [(320, 454), (667, 331), (780, 290)]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor["#help"].click()
        expect(visitor["#help-classic p"].first).to_be_in_viewport(ratio=0.99)
        visitor["#help"].click()
    visitor.choose(rules="quick", mode="local", players="4")
    for width, height in [(320, 454), (512, 384), (780, 290)]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.press("#start")
        for part in ("#table", "#reveal", "#hand"):
            expect(visitor[part]).to_be_in_viewport(ratio=0.99)
        visitor.press("#menu")
    expect(visitor["html"]).to_have_css("overscroll-behavior-y", "none")
    expect(visitor["#table .card"].first).to_have_css("user-select", "none")
