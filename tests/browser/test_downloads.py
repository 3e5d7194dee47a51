"""The large files, over a network and from a host that let the page down."""

import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from hollow import WASM_BYTES
from ui.shell.language import words_for

WORDS = words_for("ary")
NO_RETRY_UNASKED = "{ const real = setTimeout; setTimeout = (f, ms) => ms >= 2000 || real(f, ms) }"
# The pauses between tries, but not the wait for a silent connection.
SHORT_PAUSES = """{
    const real = setTimeout;
    setTimeout = (f, ms, ...rest) => real(f, ms >= 2000 && ms < 20000 ? 50 : ms, ...rest);
}"""


@pytest.fixture(autouse=True)
def site(hollow_host):
    return hollow_host


def missing(reply, _):
    reply.send_error(HTTPStatus.NOT_FOUND)


def home_page_instead(reply, path):
    reply.send_whole(path.with_name("index.html"))


def busy(reply, _):
    reply.send_error(HTTPStatus.SERVICE_UNAVAILABLE)


def cut_on_the_host(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes()[:5000]))


def cut_with_no_length(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes(), with_length=False)[:5000])


def damaged(reply, path):
    data = path.read_bytes()
    reply.wfile.write(reply.begin(path, data[:5000] + bytes(100) + data[5100:]))


class HalfThenSilence:
    """Answers the first request for the wasm. The connection closes when told to."""

    def __init__(self, site):
        self.close = threading.Event()
        site.faults["python"] = self

    def __call__(self, reply, path):
        reply.server.faults.clear()
        reply.wfile.write(reply.begin(path, path.read_bytes())[: WASM_BYTES // 2])
        self.close.wait(60)


def wait_for_progress(visitor, share):
    visitor.page.wait_for_function("share => progress.value > share", arg=share, polling=20)


def halfway(visitor):
    visitor.page.goto(visitor.url)
    wait_for_progress(visitor, 0.6)
    return visitor


def sizes_sent(site):
    return [size for name, size in site.sent if name.startswith("python")]


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("python", missing, "error.missing"),
        ("game", home_page_instead, "error.missing"),
        ("runtime", busy, "error.host"),
        ("stdlib", cut_on_the_host, "error.network"),
        ("python", cut_with_no_length, "error.network"),
        ("python", damaged, "error.damaged"),
        ("runtime", damaged, "error.damaged"),
    ],
)
def test_a_failed_file_is_named_and_one_retry_helps(visit, site, file, fault, message):
    site.faults[file] = fault
    visitor = visit(script=NO_RETRY_UNASKED)
    visitor.page.goto(visitor.url)
    expect(visitor["#error-text"]).to_have_text(WORDS(message))
    expect(visitor["#error-detail"]).to_contain_text(file)
    site.faults.clear()
    visitor.press("#retry")
    visitor.ready().errors.clear()


@pytest.mark.parametrize("fault", [missing, damaged])
def test_a_retry_with_no_signal_stays_on_the_page(visit, site, fault):
    site.faults["python"] = fault
    visitor = visit(script=NO_RETRY_UNASKED)
    visitor.page.goto(visitor.url)
    expect(visitor["#error-detail"]).to_contain_text("python")
    visitor.context.set_offline(True)
    visitor.press("#retry")
    expect(visitor["#error-text"]).to_have_text(WORDS("error.offline"))
    visitor.errors.clear()


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cut_download_waits_in_the_page_and_goes_on_with_the_network(visit, site, ranges):
    connection, site.ranges = HalfThenSilence(site), ranges
    visitor = halfway(visit(script=NO_RETRY_UNASKED))
    connection.close.set()
    expect(visitor["#error-text"]).to_have_text(WORDS("error.network"))
    visitor.context.set_offline(True)
    site.sent.clear()
    for _ in range(3):
        visitor.page.keyboard.press("Escape")
        expect(visitor["#error"]).to_be_visible()
    visitor.press("#retry")
    expect(visitor["#error"]).to_be_visible()

    visitor.context.set_offline(False)
    expect(visitor.ready()["#setup"]).to_be_visible()
    expect(visitor["#error"]).to_be_hidden()
    assert {name.partition(".")[0] for name, _ in site.sent if ".bin" in name} == {"python", "game"}
    assert (sum(sizes_sent(site)) < WASM_BYTES) == ranges
    visitor.errors.clear()


def test_a_range_of_the_gzipped_bytes_is_given_up_for_the_whole_file(visit, site):
    connection, site.gzips_ranges = HalfThenSilence(site), True
    visitor = halfway(visit(script=NO_RETRY_UNASKED))
    connection.close.set()
    visitor.press("#retry:visible")
    visitor.ready().errors.clear()


def test_a_download_tries_again_unasked_and_without_a_range_that_fails(visit, site):
    connection = HalfThenSilence(site)
    visitor = halfway(visit(script=SHORT_PAUSES))
    site.faults["python"] = lambda reply, path: reply.headers["Range"] or reply.send_whole(path)
    connection.close.set()
    visitor.ready().errors.clear()


def test_a_slow_download_is_no_failure(visit, site):
    allowed = threading.Semaphore(0)

    def drip(reply, path):
        body = reply.begin(path, path.read_bytes())
        size = len(body) // 4 + 1
        for start in range(0, len(body), size):
            allowed.acquire(timeout=60)
            reply.wfile.write(body[start : start + size])

    site.faults["python"] = drip
    visitor = visit()
    visitor.page.clock.install()
    visitor.page.goto(visitor.url)
    visitor.page.wait_for_function("window.rondaRuntime")
    for _ in range(3):
        before = visitor["#progress"].evaluate("bar => bar.value")
        allowed.release()
        wait_for_progress(visitor, before + 0.08)
        visitor.page.clock.fast_forward(10_000)
        expect(visitor["#error"]).to_be_hidden()
    allowed.release()
    visitor.ready()
    assert len(sizes_sent(site)) == 1


def test_a_silent_connection_says_so_and_is_tried_again(visit, site):
    first, second = HalfThenSilence(site), threading.Event()
    visitor = visit()
    visitor.page.clock.install()
    halfway(visitor).page.wait_for_timeout(300)
    site.faults["python"] = lambda reply, path: second.wait(60) and reply.send_whole(path)
    visitor.page.clock.fast_forward(21_000)
    expect(visitor["#error-text"]).to_have_text(WORDS("error.stalled"))
    second.set()
    expect(visitor.ready()["#error"]).to_be_hidden()
    assert sizes_sent(site)[-1] < WASM_BYTES
    first.close.set()
