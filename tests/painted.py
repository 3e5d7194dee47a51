"""Checks what a player sees. The DOM alone can hold a message that never reaches the screen."""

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
