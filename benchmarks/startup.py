"""Start-up time and bytes of dist/ against stock Pyodide, turn about, on an emulated phone."""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median

from hosting import Host
from phone import DIST, new_phone, slow_page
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


def visit_twice(folder: Path) -> dict[str, float]:
    figures = {}
    with Host(folder) as host, new_phone() as phone:
        phone.add_init_script(STOPWATCH)
        for visit in ("first", "later"):
            page = slow_page(phone)
            page.goto(host.url, wait_until="commit")
            page.wait_for_function("times['data-ready']", polling=250)
            page.wait_for_timeout(SETTLING_MS)
            times = page.evaluate("times")
            figures[f"{visit} visit, ms"] = times["data-ready"]
            figures[f"{visit} visit, bytes"] = sum(size for _, size in host.sent)
            if visit == "first" and "open" in times:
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
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        stock = shutil.copytree(PYODIDE, Path(name) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE, "utf-8")
        results = [(visit_twice(DIST), visit_twice(stock)) for _ in range(runs)]

    print(f"{f'median of {runs}':20}{'Ronda':>12}{'stock':>12}{'ratio':>8}")
    for figure in results[0][0]:
        ours = median(result[figure] for result, _ in results)
        theirs = median(result.get(figure, 0) for _, result in results)
        comparison = f"{theirs:12,.0f}{ours / theirs:8.2f}" if theirs else ""
        print(f"{figure:20}{ours:12,.0f}{comparison}")


if __name__ == "__main__":
    main()
