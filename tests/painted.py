"""Checks what a player sees. The DOM alone can hold a message that never reaches the screen."""

import base64
import time

from playwright.sync_api import expect

from visitor import PATIENCE_MS

# An observer is called only when the browser draws a frame, and a test's clock leaves it alone.
WATCH_FOR_A_FRAME = """() => {
    window.hasDrawn = false;
    new IntersectionObserver(() => { window.hasDrawn = true }).observe(document.documentElement);
}"""
TAKES_A_PRESS = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
SET_INK = "(element, colour) => { element.style.webkitTextFillColor = colour }"
UNPAINTED_SIDES_OF_THE_RING = """(pixels) => {
    const ringed = document.querySelector(":focus + .face") ?? document.activeElement;
    const out = parseFloat(getComputedStyle(ringed).outlineOffset) + 1;
    const { left, right, top, bottom } = ringed.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const sides = {
        left: [left - out, y],
        right: [right + out, y],
        top: [x, top - out],
        bottom: [x, bottom + out],
    };
    const isWhite = ([x, y]) =>
        pixels.getImageData(x - 1, y - 1, 3, 3).data.some((blue, i) => i % 4 == 2 && blue > 230);
    return Object.keys(sides).filter((side) => !isWhite(sides[side]));
}"""


def assert_painted(locator, has_scripts=True):
    """The element's words are on the screen: its pixels change when they are made transparent."""
    expect(locator).to_be_visible()
    page = locator.page
    if has_scripts:
        _wait_for_a_frame(page)
    # Playwright's own screenshot waits for the page to finish loading, which a cut one never does.
    # The session stays open, since closing it would end an emulated loss of signal.
    devtools = page.context.new_cdp_session(page)
    area = {"clip": locator.bounding_box() | {"scale": 1}, "optimizeForSpeed": True}
    with_words = devtools.send("Page.captureScreenshot", area)
    locator.evaluate(SET_INK, "transparent")
    without_words = devtools.send("Page.captureScreenshot", area)
    locator.evaluate(SET_INK, "")
    assert with_words != without_words, f"{locator} leaves no mark on the screen"


def assert_pressable(locator):
    """The control is painted, and nothing covers it or makes it inert."""
    assert_painted(locator)
    assert takes_a_press(locator), f"a press on {locator} lands on something else"


def assert_whole_rings(locator):
    """Tab leads from the first of these controls to the last, and nothing cuts off a ring."""
    page, cut = locator.page, {}
    locator.first.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    for control in locator.all():
        expect(control).to_be_focused()
        png = page.screenshot(animations="disabled")
        if sides := look_at(page, png, UNPAINTED_SIDES_OF_THE_RING):
            cut[control.get_attribute("id")] = sides
        page.keyboard.press("Tab")
    assert locator.count()
    assert not cut, f"these sides of the rings are cut off: {cut}"


def look_at(page, png, script):
    """What a JavaScript function makes of a screenshot, which it gets as a canvas's context."""
    return page.evaluate(f"png => canvasOf(png).then({script})", base64.b64encode(png).decode())


def takes_a_press(locator):
    return locator.evaluate(TAKES_A_PRESS)


def tap(locator):
    """Presses the place where the control is painted."""
    assert_pressable(locator)
    box = locator.bounding_box()
    locator.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _wait_for_a_frame(page):
    """A screenshot of a page that draws nothing would never come."""
    page.evaluate(WATCH_FOR_A_FRAME)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.evaluate("window.hasDrawn"):
        assert time.monotonic() < deadline, "the browser draws nothing"
        page.wait_for_timeout(10)
