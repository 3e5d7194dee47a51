"""What a tap costs in dist/: CPU time at full speed, and then its delay on an emulated phone."""

import argparse
import statistics
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from hosting import Host
from phone import DIST, new_phone, slow_page, spread
from ronda.controller import COMPUTER_PAUSE
from ui.kit.taps import BURST_SECONDS

PLAYABLE = "#hand button:not([aria-disabled])"
TARGET = "#table button"
PLAYS_IN_A_ROUND = 18
# Long enough for a tap's paint and its sound, and too short for the computer's reply.
SETTLE_MS = 400
PARTS = {
    "whole": "TaskDuration",
    "script": "ScriptDuration",
    "style": "RecalcStyleDuration",
    "layout": "LayoutDuration",
}
# The computer has answered, and every picture has passed.
QUIET = f"""new Promise((done) => {{
  const has = (selector) => document.querySelector(selector);
  const look = () => has("{PLAYABLE}, #new-round") && !has("[data-beat], #shout") && done();
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, {{ subtree: true, attributes: true, childList: true }});
  window.stopWatching = () => watcher.disconnect();
  look();
}}).then(stopWatching)"""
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


def aim(page: Page, selector: str) -> list[float]:
    """Waits for a control, and gives its centre."""
    # No locators: their scripts would run on the page's CPU, and count as its tasks.
    while not (spot := page.evaluate(CENTRE, selector)):
        page.wait_for_timeout(100)
    return list(spot)


def tap(page: Page, selector: str) -> None:
    spot = aim(page, selector)
    page.wait_for_timeout(1000 * BURST_SECONDS)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(1000 * COMPUTER_PAUSE if selector == TARGET else 100)


def start_classic(page: Page, url: str, level: str) -> None:
    page.goto(f"{url}?seed=1")
    page.wait_for_selector("html[data-ready]")
    page.check("[name=rules][value=classic]")
    page.check(f"[name=level][value={level}]")
    page.press("#start", "Enter")
    page.wait_for_timeout(3000)


class Meter:
    """Counts the CPU time of a page's main thread, which a busy machine hardly disturbs."""

    def __init__(self, phone: BrowserContext, url: str) -> None:
        self.page = phone.new_page()
        self.plays: list[dict[str, float]] = []
        self._devtools = phone.new_cdp_session(self.page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        # Easy thinks for no time to speak of, so the count is the play's own.
        start_classic(self.page, url, "greedy")

    def play(self) -> None:
        """Chooses a card, and counts from the tap that plays it: its own picture, and the turn."""
        self.page.touchscreen.tap(*aim(self.page, PLAYABLE))
        self.page.wait_for_timeout(1000 * BURST_SECONDS)
        spot, before = aim(self.page, TARGET), self._milliseconds()
        self.page.touchscreen.tap(*spot)
        self.page.wait_for_timeout(SETTLE_MS)
        play = {part: now - before[part] for part, now in self._milliseconds().items()}
        self.page.evaluate(QUIET)
        self.page.wait_for_timeout(SETTLE_MS)
        self.plays.append(play | {"turn": self._milliseconds()["whole"] - before["whole"]})

    def median(self, part: str) -> float:
        return statistics.median(play[part] for play in self.plays)

    def _milliseconds(self) -> dict[str, float]:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in metrics}
        return {part: 1000 * seconds[name] for part, name in PARTS.items()}


def report_cpu(phone: BrowserContext, urls: dict[Path, str], rounds: int) -> None:
    """The sites take turns, play by play, in the same game."""
    meters = {site: Meter(phone, url) for site, url in urls.items()}
    for _ in range(rounds):
        for _ in range(PLAYS_IN_A_ROUND):
            for meter in meters.values():
                meter.play()
        for meter in meters.values():
            tap(meter.page, "#new-round")
    for site, meter in meters.items():
        parts = ", ".join(f"{part} {meter.median(part):.1f} ms" for part in PARTS)
        share = meters[DIST].median("whole") / meter.median("whole")
        compared = "" if site == DIST else f"; dist/ takes {share:.2f} of that"
        print(f"{site}: CPU time of a play, medians of {len(meter.plays)}: {parts}{compared}")
        print(f"  with the computer's answer and every picture: {meter.median('turn'):.1f} ms")
        meter.page.evaluate("localStorage.clear()")  # or the next Start would ask about this match
        meter.page.close()


def tap_bare_button(page: Page) -> list[float]:
    page.goto(BARE_PAGE)
    for _ in range(BARE_TAPS // 2):
        tap(page, "button")
    taps: list[float] = page.evaluate("times.taps")
    return taps


def report_delays(phone: BrowserContext, url: str, rounds: int) -> None:
    page = slow_page(phone)
    page.add_init_script(STOPWATCH)
    bare_taps = tap_bare_button(page)
    start_classic(page, url, "expert")
    page.evaluate("times = { taps: [], thinking: [], tasks: [] }")
    for _ in range(rounds):
        for _ in range(PLAYS_IN_A_ROUND):
            tap(page, PLAYABLE)
            tap(page, TARGET)
        tap(page, "#new-round")
    times = page.evaluate("times")
    bare_taps += tap_bare_button(page)
    page.close()

    in_time = sum(time <= 1000 * COMPUTER_PAUSE for time in times["thinking"])
    print(f"tap to painted result: {spread(times['taps'])}")
    print(f"the same for a bare button: {spread(bare_taps)}")
    print(f"the expert's thinking: {spread(times['thinking'])}")
    print(f"inside the pause: {in_time / len(times['thinking']):.1%}")
    print(f"tasks over 50 ms: {len(times['tasks'])}, most {max(times['tasks'], default=0):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--also", type=Path, nargs="*", default=[], help="other builds to measure")
    parser.add_argument("--cpu-only", action="store_true", help="leave out the emulated phone")
    args = parser.parse_args()
    with ExitStack() as stack, new_phone() as phone:
        urls = {site: stack.enter_context(Host(site)).url for site in (DIST, *args.also)}
        report_cpu(phone, urls, args.rounds)
        for site, url in () if args.cpu_only else urls.items():
            print(f"{site}, on the emulated phone:")
            report_delays(phone, url, args.rounds)


if __name__ == "__main__":
    main()
