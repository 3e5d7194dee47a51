"""The first visit, over a network and in browsers that may let the page down."""

import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from sitebuild import site
from ui.shell.language import words_for

WORDS = words_for("ary")
HALF = 1_300_000  # of the WebAssembly as it is sent
NO_RETRY_UNASKED = "{ const real = setTimeout; setTimeout = (f, ms) => ms >= 2000 || real(f, ms) }"


class Drip:
    """Sends the wasm in pieces, each when told to."""

    PIECES = 4

    def __init__(self):
        self.allowed = threading.Semaphore(0)

    def __call__(self, reply, path):
        body = reply.begin(path, path.read_bytes())
        size = len(body) // self.PIECES + 1
        for start in range(0, len(body), size):
            self.allowed.acquire(timeout=60)
            reply.wfile.write(body[start : start + size])


@pytest.fixture
def drip(host):
    host.faults["python"] = Drip()
    return host.faults["python"]


def let_through(drip, visitor):
    before = visitor["#progress"].evaluate("bar => bar.value")
    drip.allowed.release()
    visitor.page.wait_for_function(
        "before => progress.value > before + 0.15", arg=before, polling=50
    )


def missing(reply, _):
    reply.send_error(HTTPStatus.NOT_FOUND)


def home_page_instead(reply, path):
    reply.send_whole(path.with_name("index.html"))


def busy(reply, _):
    reply.send_error(HTTPStatus.SERVICE_UNAVAILABLE)


def cut_on_the_host(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes()[:5000]))


def damaged(reply, path):
    data = path.read_bytes()
    reply.wfile.write(reply.begin(path, data[:5000] + bytes(100) + data[5100:]))


def test_the_modal_works_before_python_and_an_early_start_is_kept(visit, drip):
    visitor = visit()
    visitor.page.goto(visitor.url)
    visitor.choose(rules="classic", mode="local", language="en")
    visitor.click("#help")
    expect(visitor["#help-text"]).to_contain_text("Six deals")
    visitor.click("#start")
    expect(visitor["#setup"]).to_contain_text("Starting as soon as")
    drip.allowed.release(Drip.PIECES)
    visitor.ready().play_card()
    assert '"classic"' in visitor.saved()
    assert {state for _, _, state in visitor.heard("beeps")} == {"running"}


def test_a_slow_download_is_no_failure_and_a_stalled_one_says_so(visit, drip):
    visitor = visit()
    visitor.page.clock.install()
    visitor.page.goto(visitor.url)
    for _ in range(3):
        let_through(drip, visitor)
        visitor.page.clock.fast_forward(10_000)
        expect(visitor["#error"]).to_be_hidden()
    visitor.page.wait_for_timeout(500)
    visitor.page.clock.fast_forward(30_000)
    expect(visitor["#error"]).to_contain_text(WORDS("error.stalled"))
    expect(visitor["#retry"]).to_be_visible()
    drip.allowed.release()
    expect(visitor.ready()["#error"]).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("python", missing, "error.missing"),
        ("game", home_page_instead, "error.missing"),
        ("decoder", busy, "error.host"),
        ("stdlib", cut_on_the_host, "error.network"),
        ("python", damaged, "error.damaged"),
    ],
)
def test_a_failed_file_is_named_and_a_retry_helps(visit, host, file, fault, message):
    host.faults[file] = fault
    visitor = visit(script=NO_RETRY_UNASKED)
    visitor.page.goto(visitor.url)
    expect(visitor["#error-text"]).to_have_text(WORDS(message))
    expect(visitor["#error-detail"]).to_contain_text(file)
    host.faults.clear()
    visitor.press("#retry")
    visitor.ready().errors.clear()


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cut_download_waits_in_the_page_and_goes_on_with_the_network(visit, host, ranges):
    half_read = threading.Event()

    def cut_off(reply, path):
        reply.wfile.write(reply.begin(path, path.read_bytes())[:HALF])
        half_read.wait(60)

    host.faults["python"], host.ranges = cut_off, ranges
    visitor = visit(script=NO_RETRY_UNASKED)
    visitor.page.goto(visitor.url)
    visitor.page.wait_for_function("progress.value > 0.4")
    half_read.set()
    expect(visitor["#error-text"]).to_have_text(WORDS("error.network"))
    visitor.context.set_offline(True)
    host.faults.clear()
    host.sent.clear()
    for _ in range(3):
        visitor.page.keyboard.press("Escape")
        expect(visitor["#error"]).to_be_visible()
    visitor.press("#retry")
    expect(visitor["#error"]).to_be_visible()

    visitor.context.set_offline(False)
    expect(visitor.ready()["#setup"]).to_be_visible()
    expect(visitor["#error"]).to_be_hidden()
    sent = {name.partition(".")[0]: size for name, size in host.sent if name.endswith(".bin")}
    assert sent.keys() == {"python", "game"}
    assert (sent["python"] < 2_500_000) == ranges
    visitor.errors.clear()


def test_a_download_tries_again_unasked(visit, host):
    host.faults["runtime"] = busy
    visitor = visit()
    visitor.page.goto(visitor.url)
    expect(visitor["#error-detail"]).to_contain_text("HTTP 503")
    host.faults.clear()
    visitor.ready().errors.clear()


@pytest.mark.parametrize(
    ("name", "share"),
    [("index.html", 0.25), ("index.html", 0.6), ("index.html", 0.99), ("ronda.html", 0.5)],
)
def test_a_page_that_is_cut_off_says_so(visit, host, name, share):
    def cut(reply, path):
        whole = path.read_bytes()
        reply.wfile.write(reply.begin(path, whole[: int(len(whole) * share)]))

    host.faults[name.partition(".")[0]] = cut
    visitor = visit()
    visitor.page.goto(visitor.url + name)
    expect(visitor["#error"]).to_contain_text(WORDS("error.cut"))
    expect(visitor["#retry"]).to_be_visible()


def test_a_page_whose_connection_drops_says_so_and_a_retry_helps(visit, host):
    def drop(reply, path):
        body = reply.begin(path, path.read_bytes())
        reply.wfile.write(body[: len(body) // 2])
        threading.Event().wait(0.5)

    host.faults["index"] = drop
    visitor = visit(
        script="{ const real = setInterval; setInterval = (f, ms) => real(f, ms / 10) }"
    )
    visitor.page.goto(visitor.url, wait_until="commit")
    expect(visitor["#error"]).to_contain_text(WORDS("error.cut"))
    host.faults.clear()
    visitor.press("#retry")
    expect(visitor["#setup"]).to_be_visible()
    visitor.errors.clear()


def test_a_runtime_that_does_not_start_gets_a_message(visit):
    no_memory = """{
        const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (module, imports) =>
          imports?.env ? Promise.reject(new RangeError("Out of memory")) : real(module, imports);
    }"""
    visitor = visit(script=no_memory)
    visitor.page.goto(visitor.url)
    expect(visitor["#error-text"]).to_have_text(WORDS("error.start"))
    expect(visitor["#error-detail"]).to_have_text("Out of memory")


@pytest.mark.parametrize(
    ("lack", "message"),
    [("delete WebAssembly.Tag", "error.browser"), ("delete window.WebAssembly", "error.wasm")],
)
def test_a_browser_that_cannot_play_is_told_why_and_downloads_nothing(visit, host, lack, message):
    visitor = visit(script=lack)
    visitor.page.goto(visitor.url, wait_until="networkidle")
    expect(visitor["#error"]).to_contain_text(WORDS(message))
    expect(visitor["#error"]).to_be_visible()
    expect(visitor["#retry"]).to_be_hidden()
    assert not any(name.endswith(".bin") for name, _ in host.sent)


def test_without_javascript_the_page_says_so(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(visitor.url)
    expect(visitor["#error p[lang=ar-MA]"]).to_be_visible()
    assert visitor["#error p[lang=ar-MA]"].inner_text() == WORDS("error.script")


def test_a_python_error_shows_a_message_and_loses_no_play(visitor):
    visitor.start(mode="local")
    visitor.press("#reveal")
    card = visitor.cards("#hand")[0]
    visitor.page.evaluate(
        """() => {
            const save = Storage.prototype.setItem;
            const fail = () => { throw new Error("boom") };
            Storage.prototype.setItem = function (...entry) {
                save.apply(this, entry);
                Element.prototype.setAttribute = document.createElement = fail;
            };
        }"""
    )
    visitor.press(f'#hand [data-card="{card}"]')
    expect(visitor["#error"]).to_contain_text("boom")
    visitor.errors.clear()
    with visitor.page.expect_navigation():
        visitor.press("#retry")
    visitor.ready().press("#resume")
    expect(visitor["#status"]).to_contain_text("دور لاعب 2")


def test_the_page_opts_out_of_translation_and_of_dark_reader(dist):
    page = (dist / "index.html").read_text("utf-8")
    assert 'translate="no"' in page.partition("<head>")[0]
    assert '<meta name="darkreader-lock">' in page


@pytest.mark.parametrize(
    "address",
    ["https://example.org/a/", "https://example.org/a", "https://example.org/a/index.html"],
)
def test_a_links_preview_names_a_picture_on_the_site(built, tmp_path, address):
    site.write_site(built, tmp_path, address)
    (picture,) = tmp_path.glob("preview.*.png")
    tag = f'<meta property="og:image" content="https://example.org/a/{picture.name}">'
    assert tag in (tmp_path / "index.html").read_text("utf-8")
    assert picture.stat().st_size < 300_000  # WhatsApp shows none above this


def test_the_site_and_the_one_file_game_carry_the_licences(dist):
    for name in ("NOTICES.txt", "ronda.html"):
        text = (dist / name).read_text("utf-8")
        for licence in ("Mozilla Public License", "PSF LICENSE", "SIL OPEN FONT LICENSE", "walloc"):
            assert licence in text
    assert (dist / "ronda.html").stat().st_size <= 5_200_000
