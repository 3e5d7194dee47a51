import os
import pickle
import sys
from functools import cache
from pathlib import Path

import pytest

from needs import stop_for_lack_of

try:
    from filelock import FileLock
    from playwright.sync_api import sync_playwright
except ModuleNotFoundError as missing:
    stop_for_lack_of(missing.name)

from hollow import hollow
from hosting import SUB_PATH, Host
from mishaps import STOPPED_CLOCK, unexpected
from releases import next_release
from sitebuild import parts, site, tools
from visitor import Visitor

PUBLIC_URL = "https://example.org/ronda/"
# Each test opens a window and starts Python, and these take a third off the CPU time of that:
# no address bar is prepared, no graphics card is imitated, and no WebAssembly is compiled twice.
THRIFTY = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,PreloadTopChromeWebUI",
    "--disable-gpu",
    "--js-flags=--liftoff-only",
]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The first worker to ask builds the site's parts, and the others wait and read them."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    kept = shared / "parts.pickle"
    with FileLock(shared / "parts.lock"):
        if not kept.exists():
            tools.node_modules(for_tests=True)
            kept.write_bytes(pickle.dumps(parts.build(Path(sys.executable))))
    return pickle.loads(kept.read_bytes())


@pytest.fixture(scope="session")
def dist(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    site.write_site(built, folder, PUBLIC_URL)
    site.write_one_file(built, folder, PUBLIC_URL)
    return folder


@pytest.fixture
def host(dist):
    with Host(dist) as serving:
        yield serving


@pytest.fixture(scope="session")
def hollow_dist(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hollow")
    site.write_site(hollow(built), folder, PUBLIC_URL)
    site.write_one_file(hollow(built), folder, PUBLIC_URL)
    return folder


@pytest.fixture(scope="session")
def next_hollow_dist(built, tmp_path_factory):
    return next_release(hollow(built), tmp_path_factory.mktemp("next"))


@pytest.fixture
def hollow_host(host, hollow_dist):
    host.folder = hollow_dist
    return host


@pytest.fixture(scope="session")
def browser_options():
    return {"executable_path": tools.chromium(), "args": THRIFTY}


@pytest.fixture(scope="session")
def browser(browser_options):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**browser_options)


@pytest.fixture
def visit(browser, host):
    """Makes visitors, each on a new device. None may see an error or reach another site."""
    visitors = []

    def new_visitor(**options):
        visitors.append(Visitor(browser, host.url, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
        assert visitor.errors == []
        assert visitor.outside_requests == []


@pytest.fixture
def visitor(visit):
    return visit().open()


@pytest.fixture(scope="session")
def shared_windows(browser):
    return cache(lambda has_worker: Visitor(browser, "", has_worker, script=STOPPED_CLOCK))


@pytest.fixture
def has_worker():
    """Whether `guest` may start the service worker. A file that tests it overrides this."""
    return False


@pytest.fixture
def guest(shared_windows, has_worker, hollow_host):
    """Comes to the hollow site with nothing stored, and with a clock that stands still.

    The tests share its window, since a new one would double their time. Its requests may fail.
    """
    guest = shared_windows(has_worker)
    guest.url = hollow_host.url
    yield guest
    guest.page.goto("about:blank")
    guest.context.set_offline(False)
    site_data = {"origin": hollow_host.url.removesuffix(SUB_PATH), "storageTypes": "all"}
    guest.devtools.send("Storage.clearDataForOrigin", site_data)
    # A worker would go on asking this test's host during the next test.
    for command in ("enable", "stopAllWorkers", "disable"):
        guest.devtools.send(f"ServiceWorker.{command}")
    guest.devtools.send("Network.clearBrowserCache")
    faults = unexpected(guest.errors) + guest.outside_requests
    guest.errors.clear()
    guest.outside_requests.clear()
    assert faults == []
