"""Start-up time and bytes of dist/ against stock Pyodide, turn about, on an emulated phone."""

import argparse
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from hosting import Host
from phone import DIST, MEGABITS, new_phone, slow_page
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
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each takes about 90 seconds")
    runs = parser.parse_args().runs
    networks = {
        MEGABITS: ["first visit", "later visit"],
        WEAK_MEGABITS: [f"first at {WEAK_MEGABITS} Mbit/s"],
    }
    ours: dict[str, list[float]] = defaultdict(list)
    theirs: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        stock = shutil.copytree(PYODIDE, Path(name) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE, "utf-8")
        for megabits, visits in list(networks.items()) * runs:
            for folder, samples in ((DIST, ours), (stock, theirs)):
                for figure, value in measure(folder, megabits, visits).items():
                    samples[figure].append(value)

    print(f"{f'median of {runs}':24}{'Ronda':>12}{'stock':>12}{'ratio':>8}")
    for figure, values in ours.items():
        base = median(theirs[figure] or [0])
        comparison = f"{base:12,.0f}{median(values) / base:8.2f}" if base else ""
        print(f"{figure:24}{median(values):12,.0f}{comparison}")
    print(f"{'ronda.html, bytes':24}{(DIST / 'ronda.html').stat().st_size:12,}")


if __name__ == "__main__":
    main()
