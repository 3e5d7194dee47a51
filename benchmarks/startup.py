"""Start-up time and bytes of dist/ beside stock Pyodide and another build, on an emulated phone."""

import argparse
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from hosting import Host
from phone import DIST, MEGABITS, new_phone, slow_page
from ronda.rules import GAMES
from sitebuild.parts import PYODIDE

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import asyncio, dataclasses, enum, json, random");
document.documentElement.dataset.ready = "";
</script>"""
STOPWATCH = """window.times = {};
new MutationObserver((changes) => {
  for (const { attributeName } of changes) times[attributeName] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "open"] });"""
# Presses Start as soon as the page is ready, so that work which was put off cannot hide.
FIRST_CARD = """async (rules) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const find = (selector) => document.querySelector(selector);
  find(`[name=rules][value=${rules}]`).click();
  do await painted(); while (!find("html[data-ready]"));
  const pressed = performance.now();
  find("#start").click();
  do await painted(); while (!find("#hand [data-card]:not([aria-disabled])"));
  return performance.now() - pressed;
}"""
SETTLING_MS = 3000  # for the service worker and the browser's code cache
WEAK_MEGABITS = 3


def measure(folder: Path, megabits: int, visits: list[str]) -> dict[str, float]:
    """These visits, one after the other, on a new phone."""
    figures = {}
    with Host(folder) as host, new_phone() as phone:
        phone.add_init_script(STOPWATCH)
        for visit in visits:
            page = slow_page(phone, megabits)
            page.goto(host.url, wait_until="commit")
            page.wait_for_function("times['data-ready']", polling=250)
            times = page.evaluate("times")
            figures[f"{visit}, ms"] = times["data-ready"]
            if megabits == MEGABITS:
                page.wait_for_timeout(SETTLING_MS)
                figures[f"{visit}, bytes"] = sum(size for _, size in host.sent)
            if visit == "first visit" and "open" in times:
                figures["modal, ms"] = times["open"]
                figures["modal, bytes"] = sum(
                    size
                    for name, size in dict(host.sent).items()
                    if name.endswith((".html", ".woff2"))
                )
            host.sent.clear()
            page.close()
        if "later visit" in visits and "modal, ms" in figures:
            for rules in GAMES:
                figures[f"Start to card, {rules}, ms"] = first_card(phone, host.url, rules)
    return figures


def first_card(phone: BrowserContext, address: str, rules: str) -> float:
    """On a later visit, with no saved match: from Start until a playable card is painted."""
    with slow_page(phone) as page:
        page.add_init_script("localStorage.clear()")
        page.goto(f"{address}?seed=7", wait_until="domcontentloaded")
        return float(page.evaluate(FIRST_CARD, rules))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each takes about 90 seconds")
    parser.add_argument(
        "--also", type=Path, metavar="FOLDER", help="another built site, such as a release's dist/"
    )
    parser.add_argument("--no-stock", action="store_true", help="saves over half of the time")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if args.also and not (args.also / "index.html").is_file():
        parser.error(f"{args.also} is not a built site: it has no index.html")
    networks = {
        MEGABITS: ["first visit", "later visit"],
        WEAK_MEGABITS: [f"first at {WEAK_MEGABITS} Mbit/s"],
    }
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as name:
        stock = shutil.copytree(PYODIDE, Path(name) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE, "utf-8")
        given = {"Ronda": DIST, "also": args.also, "stock": None if args.no_stock else stock}
        sites = {site: folder for site, folder in given.items() if folder}
        for run in range(args.runs):
            for megabits, visits in networks.items():
                # The order turns round, so that a machine that is slowing down favours no site.
                for site in list(sites)[:: -1 if run % 2 else 1]:
                    for figure, value in measure(sites[site], megabits, visits).items():
                        samples[site][figure].append(value)
        for site, folder in sites.items():
            if (one_file := folder / "ronda.html").exists():
                samples[site]["ronda.html, bytes"].append(one_file.stat().st_size)
    report(samples, args.runs)


def report(columns: dict[str, dict[str, list[float]]], runs: int) -> None:
    """One table. Each column after the first is followed by the first's ratio to it."""
    (name, own), *others = columns.items()
    headings = "".join(f"{other:>12}{'ratio':>7}" for other, _ in others)
    print(f"{f'median of {runs}':28}{name:>12}{headings}")
    for figure, values in own.items():
        row = f"{figure:28}{median(values):12,.0f}"
        for _, samples in others:
            base = median(samples.get(figure) or [0])
            row += f"{base:12,.0f}{median(values) / base:7.2f}" if base else " " * 19
        print(row.rstrip())


if __name__ == "__main__":
    main()
