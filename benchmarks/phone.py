"""Chromium as a mid-range phone: the CPU slowed 4 times, and 9 Mbit/s."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import BrowserContext, Page, sync_playwright

from sitebuild import tools

DIST = tools.ROOT / "dist"
SLOWDOWN = 4
MEGABITS = 9
LATENCY_MS = 60


@contextmanager
def new_phone() -> Iterator[BrowserContext]:
    """With a profile on disk, since a private window caches large files badly."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        phone = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=tools.chromium(),
            viewport={"width": 390, "height": 844},
            is_mobile=True,
            has_touch=True,
        )
        phone.set_default_timeout(120_000)
        yield phone
        phone.close()


def slow_page(phone: BrowserContext, megabits: int = MEGABITS) -> Page:
    page = phone.new_page()
    devtools = phone.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    devtools.send("Network.enable")
    speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), megabits * 1_000_000 // 8)
    devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS} | speeds
    )
    return page


def spread(samples: Sequence[float]) -> str:
    high = statistics.quantiles(samples, n=20)[-1]
    return (
        f"median {statistics.median(samples):.0f} ms, 95th percentile {high:.0f} ms, "
        f"most {max(samples):.0f} ms ({len(samples)} samples)"
    )
