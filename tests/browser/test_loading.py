import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from sitebuild import site
from ui.words import words_for
from visitor import PLAYABLE

WORDS = words_for("ary")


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
    before = visitor.page.evaluate("progress.value")
    drip.allowed.release()
    visitor.page.wait_for_function(
        "before => progress.value > before + 0.1", arg=before, polling=50
    )


def wait_until_installed(visitor):
    visitor.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def test_the_modal_works_before_python_and_an_early_start_is_kept(visit, drip):
    visitor = visit()
    visitor.page.goto(visitor.url)
    visitor.choose(rules="classic", mode="local", language="en")
    visitor.click("#help")
    expect(visitor[".for-classic"]).to_contain_text("Six deals")
    visitor.click("#start")
    expect(visitor["#loading"]).to_contain_text("Starting as soon as")
    drip.allowed.release(Drip.PIECES)
    expect(visitor["#game-name"]).to_contain_text("Classic")
    visitor.play_card()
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


def missing(reply, _):
    reply.send_error(HTTPStatus.NOT_FOUND)


def cut_off(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes())[:20_000])


def cut_on_the_host(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes()[:20_000]))


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("python", missing, "error.missing"),
        ("game", missing, "error.missing"),
        ("python", cut_off, "error.network"),
        ("stdlib", cut_on_the_host, "error.network"),
    ],
)
def test_a_failed_file_is_named_and_a_retry_helps(visit, host, file, fault, message):
    host.faults[file] = fault
    visitor = visit()
    visitor.page.goto(visitor.url)
    expect(visitor["#error-text"]).to_have_text(WORDS(message))
    expect(visitor["#error-detail"]).to_contain_text(file)
    host.faults.clear()
    visitor.errors.clear()
    visitor.click("#retry")
    visitor.ready()


def test_a_runtime_that_does_not_start_gets_a_message(visit, host):
    host.faults["python"] = lambda reply, path: reply.wfile.write(
        reply.begin(path, bytes(path.stat().st_size))
    )
    visitor = visit()
    visitor.page.goto(visitor.url)
    expect(visitor["#error-text"]).to_have_text(WORDS("error.start"))
    visitor.errors.clear()


def test_an_old_browser_gets_a_message_and_downloads_no_runtime(visit, host):
    visitor = visit(script="delete WebAssembly.Tag")
    visitor.page.goto(visitor.url, wait_until="networkidle")
    expect(visitor["#error"]).to_contain_text(WORDS("error.browser"))
    expect(visitor["#error"]).to_be_visible()
    expect(visitor["#retry"]).to_be_hidden()
    assert not any(name.endswith(".wasm") for name, _ in host.sent)


def test_without_javascript_the_page_says_so(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(visitor.url)
    expect(visitor["#error p[lang=ar-MA]"]).to_be_visible()
    assert visitor["#error p[lang=ar-MA]"].inner_text() == WORDS("error.script")


def test_a_python_error_shows_a_message_and_loses_no_play(visitor):
    visitor.start(mode="local")
    visitor.press("#reveal")
    visitor.page.evaluate("() => { document.createElement = () => { throw new Error('boom') } }")
    visitor.press(PLAYABLE)
    expect(visitor["#error"]).to_contain_text("boom")
    visitor.errors.clear()
    with visitor.page.expect_navigation():
        visitor.press("#retry")
    visitor.ready().press("#resume")
    expect(visitor["#status"]).to_contain_text("دور لاعب 2")


def test_after_one_visit_the_game_opens_offline(visit, host):
    visitor = visit(offline_support=True).open()
    wait_until_installed(visitor)
    names = [name for name, _ in host.sent if name != "index.html"]
    assert len(names) == len(set(names))
    assert sum(size for _, size in host.sent) <= 5_200_000

    host.sent.clear()
    visitor.reload()
    assert {name for name, _ in host.sent} <= {"sw.js"}

    host.__exit__()
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("Network.clearBrowserCache")
    visitor.open("?seed=3").start(rules="classic", level="expert")
    visitor.play_card()
    expect(visitor[PLAYABLE]).to_have_count(2)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    visitor.errors[:] = [error for error in visitor.errors if "fetching the script" not in error]


def test_a_new_release_arrives_whole_on_the_next_visit_and_keeps_the_save(
    visit, host, built, tmp_path
):
    visitor = visit(offline_support=True).open()
    wait_until_installed(visitor)
    page = visitor.page
    page.evaluate("localStorage.setItem('neighbour', 'kept'), caches.open('neighbour')")
    visitor.start(mode="local")
    visitor.play_card()

    loader = built.downloads["loader"]
    changed = loader._replace(data=loader.data + b"\n;globalThis.release = 2")
    site.write_site(built._replace(downloads=built.downloads | {"loader": changed}), tmp_path, "")
    host.folder = tmp_path
    page.evaluate(
        """() => new Promise(async (done) => {
            navigator.serviceWorker.oncontrollerchange = () => done();
            (await navigator.serviceWorker.ready).update();
        })"""
    )
    wait_until_installed(visitor)
    visitor.play_card()
    assert page.evaluate("globalThis.release") is None

    visitor.reload().press("#resume")
    assert page.evaluate("globalThis.release") == 2
    assert visitor.match().view(0).hand_sizes == (2, 2)
    assert page.evaluate("localStorage.neighbour") == "kept"
    assert page.evaluate("caches.has('neighbour')")
    cached = page.evaluate(
        "async url => (await (await caches.open(url)).keys()).map(r => r.url)", f"ronda:{host.url}"
    )
    assert all((tmp_path / url.removeprefix(host.url).partition("?")[0]).exists() for url in cached)


def test_a_visit_asks_for_a_new_release_by_itself(visit, host, built, tmp_path):
    watch = "(navigator.serviceWorker ?? {}).oncontrollerchange = () => sessionStorage.new = 1"
    visitor = visit(offline_support=True, script=watch).open()
    wait_until_installed(visitor)
    visitor.page.evaluate("sessionStorage.clear()")
    site.write_site(built, tmp_path, "https://example.org/second/")
    host.folder = tmp_path
    visitor.page.reload(wait_until="commit")
    visitor.page.wait_for_function("sessionStorage.new")
    assert "/second/" in visitor.ready().open()["#config"].text_content()


def test_the_site_and_the_one_file_game_carry_the_licences(dist):
    for name in ("NOTICES.txt", "ronda.html"):
        text = (dist / name).read_text("utf-8")
        for licence in ("Mozilla Public License", "PSF LICENSE", "SIL OPEN FONT LICENSE"):
            assert licence in text
