import os
import pickle
import sys
from pathlib import Path

import pytest

from needs import stop_for_lack_of

try:
    from filelock import FileLock
    from playwright.sync_api import sync_playwright
except ModuleNotFoundError as missing:
    stop_for_lack_of(missing.name)

from hollow import hollow
from hosting import Host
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
    return folder


@pytest.fixture
def hollow_host(host, hollow_dist):
    host.folder = hollow_dist
    return host


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tools.chromium(), args=THRIFTY)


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
