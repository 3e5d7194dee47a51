"""Taps, the expert's thinking and long tasks in dist/, on an emulated phone."""

import argparse

from playwright.sync_api import Page

from hosting import Host
from phone import DIST, new_phone, slow_page, spread
from ronda.controller import COMPUTER_PAUSE
from ui.taps import DOUBLE_TAP_SECONDS

PLAYABLE = "#hand button:not([aria-disabled])"
# What a tap costs under this emulation with no game behind it.
BARE_PAGE = """data:text/html,<meta name="viewport" content="width=device-width">
<button onclick="this.textContent++">0</button>"""
BARE_TAPS = 60
# The computer has finished thinking when it sets the timer for what is left of its pause.
STOPWATCH = """window.times = { taps: [], thinking: [], tasks: [] };
let since;
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => times.taps.push(performance.now() - timeStamp);
  port2.postMessage("painted");
}), true);
function stop() {
  if (since) times.thinking.push(performance.now() - since);
  since = undefined;
}
const { setTimeout } = window, { setItem } = Storage.prototype;
window.setTimeout = (task, delay) => (delay > 20 && stop(), setTimeout(task, delay));
Storage.prototype.setItem = function (key, text) {
  setItem.call(this, key, text);
  stop();
  queueMicrotask(() => (since = document.querySelector("#seats [data-turn]") && performance.now()));
};
new PerformanceObserver((list) => {
  times.tasks.push(...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });"""


def tap(page: Page, selector: str) -> None:
    box = page.locator(selector).first.bounding_box()
    assert box
    page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # Keeps Playwright's own polling off the slowed CPU while the computer thinks.
    page.wait_for_timeout(100 if selector == PLAYABLE else 1000 * COMPUTER_PAUSE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    rounds = parser.parse_args().rounds
    with Host(DIST) as host, new_phone() as phone:
        phone.add_init_script(STOPWATCH)
        page = slow_page(phone)
        page.goto(f"{host.url}?seed=1")
        page.wait_for_selector("html[data-ready]")
        page.check("[name=rules][value=classic]")
        page.check("[name=level][value=expert]")
        page.press("#start", "Enter")
        page.wait_for_timeout(3000)
        page.evaluate("times = { taps: [], thinking: [], tasks: [] }")
        for _ in range(rounds):
            for _ in range(18):
                tap(page, PLAYABLE)
                tap(page, "#table button")
            tap(page, "#new-round:visible")
        times = page.evaluate("times")
        page.goto(BARE_PAGE)
        for _ in range(BARE_TAPS):
            tap(page, "button")
        bare_taps = page.evaluate("times.taps")

    in_time = sum(time <= 1000 * COMPUTER_PAUSE for time in times["thinking"])
    print(f"tap to painted result: {spread(times['taps'])}")
    print(f"the same for a bare button: {spread(bare_taps)}")
    print(f"the expert's thinking: {spread(times['thinking'])}")
    print(f"inside the pause: {in_time / len(times['thinking']):.1%}")
    print(f"tasks over 50 ms: {len(times['tasks'])}, most {max(times['tasks'], default=0):.0f} ms")


if __name__ == "__main__":
    main()
