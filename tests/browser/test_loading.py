"""The first visit, in browsers and under policies that may let the page down."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from hollow import hollow
from mishaps import (
    PATIENCE_SECONDS,
    Silence,
    assert_told,
    forgive_failed_requests,
    message,
    pass_time_until,
    stop_the_clock,
)
from painted import assert_painted, assert_pressable, tap
from sitebuild import site
from sitebuild.colours import colours
from sitebuild.tools import ROOT
from ui.shell.language import words_for

HASH = r"'sha256-\S+?'"
# The guard speaks for the rest of the page, so a cut is noticed once these bytes have come.
GUARDED_FROM = 6000
CUTS = 6


@pytest.fixture(scope="module")
def hollow_pages(built, tmp_path_factory):
    """The hollow site, with its one-file game."""
    folder, parts = tmp_path_factory.mktemp("pages"), hollow(built)
    site.write_site(parts, folder, "")
    site.write_one_file(parts, folder, "")
    return folder


def places_to_cut(page):
    """Evenly along the part that every page has, then in the middle and at the last element."""
    common = page.index(b"</script>", page.index(b'id="config"'))
    along = range(GUARDED_FROM, common, (common - GUARDED_FROM) // CUTS)
    return [*along, (common + len(page)) // 2, page.rindex(b"<i ")]


def policy_of(host):
    return (host.folder / "content-security-policy.txt").read_text("utf-8")


def test_under_the_policy_the_modal_works_before_python_and_an_early_start_is_kept(visit, host):
    allowed = threading.Event()
    host.faults["python"] = lambda reply, path: (
        allowed.wait(PATIENCE_SECONDS) and reply.send_whole(path)
    )
    host.headers["Content-Security-Policy"] = policy_of(host)
    visitor = visit(offline_support=True)
    visitor.page.goto(visitor.url)
    visitor.choose(rules="classic", mode="local", language="en")
    assert_pressable(visitor["#start"])
    visitor.press("#help")
    expect(visitor["#help-text"]).to_be_visible()
    visitor["#start"].click()
    expect(visitor["#setup"]).to_contain_text(words_for("en")("menu.loading_true"))
    allowed.set()
    visitor.ready().play_card()
    assert '"classic"' in visitor.saved()
    assert visitor.heard("beeps")
    visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def test_the_documented_policy_is_the_builds(host):
    documented = re.search(
        r"```text\n(.*?)\n```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    assert documented[1].split() == re.sub(HASH, "'sha256-…'", policy_of(host)).split()


@pytest.mark.parametrize(
    ("allowance", "instead", "cause"),
    [
        ("'wasm-unsafe-eval'", "", "error.policy"),
        (f"(?<=eval') {HASH}", "", "error.policy"),
        ("^", "connect-src 'none'; ", "error.policy"),
        (f"{HASH}$", "'self'", "error.policy"),
        (f"{HASH};", ";", "error.script"),
        (".+", "default-src 'self'", "error.script"),
    ],
    ids=["wasm", "runtime", "downloads", "styles", "the page's script", "everything"],
)
def test_a_stricter_policy_gets_a_message(visit, hollow_host, allowance, instead, cause):
    policy = re.sub(allowance, instead, policy_of(hollow_host))
    hollow_host.headers["Content-Security-Policy"] = policy
    visitor = visit()
    visitor.page.goto(visitor.url)
    assert_told(visitor, cause)
    forgive_failed_requests(visitor)


def test_a_policy_that_only_reports_or_that_blocks_the_hosts_snippet_is_no_fault(
    visit, hollow_host
):
    hollow_host.kind = "snippet-adding"
    hollow_host.headers = {
        "Content-Security-Policy": policy_of(hollow_host),
        "Content-Security-Policy-Report-Only": "default-src 'none'",
    }
    visitor = visit().open()
    assert_pressable(visitor["#start"])
    forgive_failed_requests(visitor)


@pytest.mark.parametrize("name", ["index.html", "ronda.html"])
def test_wherever_the_connection_drops_the_page_says_so_and_a_retry_helps(
    visit, host, hollow_pages, name
):
    host.folder = hollow_pages
    visitor = stop_the_clock(visit())
    for size in places_to_cut((hollow_pages / name).read_bytes()):
        host.faults[name.partition(".")[0]] = connection = Silence(size)
        visitor.page.goto(f"{visitor.url}{name}?cut={size}", wait_until="commit")
        visitor.page.wait_for_selector("meta", state="attached")
        connection.drop()
        pass_time_until(visitor, message(visitor, "error.cut"))
        assert_told(visitor, "error.cut")
        assert_pressable(visitor["#retry"])
    host.faults.clear()
    tap(visitor["#retry"])
    assert_pressable(visitor.ready()["#start"])
    forgive_failed_requests(visitor)


@pytest.mark.parametrize("name", ["index.html", "ronda.html"])
def test_wherever_the_hosts_copy_ends_the_page_says_so_at_once(visit, host, hollow_pages, name):
    host.folder = hollow_pages
    whole = (hollow_pages / name).read_bytes()
    visitor = stop_the_clock(visit())
    for size in places_to_cut(whole)[::2]:
        host.faults[name.partition(".")[0]] = lambda reply, path, size=size: reply.wfile.write(
            reply.begin(path, whole[:size])
        )
        visitor.page.goto(f"{visitor.url}{name}?cut={size}")
        assert_told(visitor, "error.cut")
        assert_pressable(visitor["#retry"])


def test_a_page_that_goes_on_after_a_long_silence_opens_by_itself(visit, hollow_host):
    goes_on = threading.Event()

    def hesitate(reply, path):
        reply.server.faults.clear()
        body = reply.begin(path, path.read_bytes())
        reply.wfile.write(body[: len(body) // 3])
        goes_on.wait(PATIENCE_SECONDS)
        reply.wfile.write(body[len(body) // 3 :])

    hollow_host.faults["index"] = hesitate
    visitor = stop_the_clock(visit())
    visitor.page.goto(visitor.url, wait_until="commit")
    pass_time_until(visitor, message(visitor, "error.cut"))
    assert_told(visitor, "error.cut")
    goes_on.set()
    assert_pressable(visitor.ready()["#start"])


def test_the_bar_the_app_and_the_guard_take_their_colours_from_the_style_sheet(
    visit, host, built, tmp_path, monkeypatch
):
    monkeypatch.setattr(site, "colours", lambda: colours() | {"forest": "#010203", "gold": "red"})
    site.write_site(hollow(built), tmp_path, "")
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert manifest["theme_color"] == manifest["background_color"] == "#010203"

    index = tmp_path / "index.html"
    index.write_bytes(index.read_bytes()[:GUARDED_FROM])
    host.folder = tmp_path
    visitor = visit()
    visitor.page.goto(visitor.url)
    expect(visitor["meta[name=theme-color]"]).to_have_attribute("content", "#010203")
    expect(visitor["body"]).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(visitor["#retry"]).to_have_css("background-color", "rgb(255, 0, 0)")


def test_a_runtime_that_does_not_start_gets_a_message(visit):
    no_memory = """{
        const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (module, imports) =>
          imports?.env ? Promise.reject(new RangeError("Out of memory")) : real(module, imports);
    }"""
    visitor = visit(script=no_memory)
    visitor.page.goto(visitor.url)
    assert_told(visitor, "error.start")
    assert_painted(visitor["#error"].get_by_text("Out of memory"))
    assert_pressable(visitor["#retry"])


@pytest.mark.parametrize(
    ("lack", "cause"),
    [("delete WebAssembly.Tag", "error.browser"), ("delete window.WebAssembly", "error.wasm")],
)
def test_a_browser_that_cannot_play_is_told_why_and_downloads_nothing(visit, host, lack, cause):
    visitor = visit(script=lack)
    visitor.page.goto(visitor.url)
    assert_told(visitor, cause)
    expect(visitor["#retry"]).to_be_hidden()
    assert not any(name.endswith((".bin", ".js")) for name, _ in host.sent)


def test_without_javascript_the_page_says_so(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(visitor.url)
    assert_painted(message(visitor, "error.script"), has_scripts=False)
    expect(visitor["#retry"]).to_be_hidden()


@pytest.mark.parametrize("broken", ["Element.prototype.setAttribute", "document.createElement"])
def test_a_python_error_shows_a_message_and_loses_no_play(visitor, broken):
    """The first fails in drawing, and the second in a timer that waits for the voice."""
    visitor.start(mode="local")
    visitor.press("#reveal")
    card = visitor.cards("#hand")[0]
    visitor.page.evaluate(
        """() => {
            const save = Storage.prototype.setItem;
            const fail = () => { throw new Error("boom") };
            Storage.prototype.setItem = function (...entry) {
                save.apply(this, entry);
                BROKEN = fail;
            };
        }""".replace("BROKEN", broken)
    )
    visitor.press(f'#hand [data-card="{card}"]')
    expect(visitor["#error"]).to_contain_text("boom")
    assert_told(visitor, "error.crash")
    visitor.errors.clear()
    with visitor.page.expect_navigation():
        tap(visitor["#retry"])
    visitor.ready().press("#resume")
    expect(visitor["#reveal"]).to_be_visible()
    assert visitor.match().view(0).hand_sizes == (2, 3)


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
