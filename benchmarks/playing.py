"""Taps, the expert's thinking and long tasks in dist/, on an emulated phone."""

import argparse
from pathlib import Path

from playwright.sync_api import Page

from hosting import Host
from phone import DIST, new_phone, slow_page, spread
from ronda.controller import COMPUTER_PAUSE
from ui.kit.taps import DOUBLE_TAP_SECONDS

PLAYABLE = "#hand button:not([aria-disabled])"
# What a tap costs under this emulation with no game behind it.
BARE_PAGE = """data:text/html,<meta name="viewport" content="width=device-width">
<button onclick="this.textContent++">0</button>"""
BARE_TAPS = 60  # half before the game, and half after
CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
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
  const thinking = () => document.querySelector("#hand [aria-disabled]");
  queueMicrotask(() => (since = thinking() && performance.now()));
};
new PerformanceObserver((list) => {
  times.tasks.push(...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });"""


def tap(page: Page, selector: str) -> None:
    # No locators: their scripts would run on the slowed CPU, and count as the page's tasks.
    while not (spot := page.evaluate(CENTRE, selector)):
        page.wait_for_timeout(300)
    page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(100 if selector in (PLAYABLE, "button") else 1000 * COMPUTER_PAUSE)


def tap_bare_button(page: Page) -> list[float]:
    page.goto(BARE_PAGE)
    for _ in range(BARE_TAPS // 2):
        tap(page, "button")
    taps: list[float] = page.evaluate("times.taps")
    return taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--site", type=Path, default=DIST, help="another build to measure")
    args = parser.parse_args()
    with Host(args.site) as host, new_phone() as phone:
        phone.add_init_script(STOPWATCH)
        page = slow_page(phone)
        bare_taps = tap_bare_button(page)
        page.goto(f"{host.url}?seed=1")
        page.wait_for_selector("html[data-ready]")
        page.check("[name=rules][value=classic]")
        page.check("[name=level][value=expert]")
        page.press("#start", "Enter")
        page.wait_for_timeout(3000)
        page.evaluate("times = { taps: [], thinking: [], tasks: [] }")
        for _ in range(args.rounds):
            for _ in range(18):
                tap(page, PLAYABLE)
                tap(page, "#table button")
            tap(page, "#new-round")
        times = page.evaluate("times")
        bare_taps += tap_bare_button(page)

    in_time = sum(time <= 1000 * COMPUTER_PAUSE for time in times["thinking"])
    print(f"tap to painted result: {spread(times['taps'])}")
    print(f"the same for a bare button: {spread(bare_taps)}")
    print(f"the expert's thinking: {spread(times['thinking'])}")
    print(f"inside the pause: {in_time / len(times['thinking']):.1%}")
    print(f"tasks over 50 ms: {len(times['tasks'])}, most {max(times['tasks'], default=0):.0f} ms")


if __name__ == "__main__":
    main()
