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
    message,
    pass_time_until,
)
from painted import assert_painted, assert_pressable, tap
from sitebuild import site
from sitebuild.colours import colours
from sitebuild.tools import ROOT
from ui.shell.language import DEFAULT_LANGUAGE, words_for
from visitor import PLAYABLE

HASH = r"'sha256-\S+?'"
# The guard speaks for the rest of the page, so a cut is noticed once these bytes have come.
GUARDED_FROM = 6000
# Each cut falls a little after one of these.
STYLES, MENU, CONFIG = b"@font-face", b'id="choices"', b'id="config"'
SCRIPT, EMBEDDED, RUNTIME = b"if(window.rondaCanRun)", b'id="file-wasm"', b"var rondaRuntime"
END = b'<i id="page-end"'
BREAK_AFTER_SAVING = """() => {
    const save = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...entry) {
        save.apply(this, entry);
        BROKEN = () => { throw new Error("boom") };
    };
}"""


def cut(host, name, mark):
    page = (host.folder / name).read_bytes()
    if mark == END:
        return page.index(END)
    return GUARDED_FROM if mark == STYLES else page.index(mark) + 1000


def open_up_to(guest, host, name, mark):
    """Gives the connection, which has gone silent there, once the page has said so."""
    host.faults[name.partition(".")[0]] = connection = Silence(cut(host, name, mark))
    guest.page.goto(guest.url + name, wait_until="commit")
    pass_time_until(guest, message(guest, "error.cut"))
    return connection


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
def test_a_stricter_policy_gets_a_message(guest, hollow_host, allowance, instead, cause):
    policy = re.sub(allowance, instead, policy_of(hollow_host))
    hollow_host.headers["Content-Security-Policy"] = policy
    guest.page.goto(guest.url)
    assert_told(guest, cause)


def test_a_policy_that_only_reports_or_that_blocks_the_hosts_snippet_is_no_fault(
    guest, hollow_host
):
    hollow_host.kind = "snippet-adding"
    hollow_host.headers = {
        "Content-Security-Policy": policy_of(hollow_host),
        "Content-Security-Policy-Report-Only": "default-src 'none'",
    }
    assert_pressable(guest.open()["#start"])


@pytest.mark.parametrize(
    ("name", "mark"), [("index.html", STYLES), ("index.html", END), ("ronda.html", RUNTIME)]
)
def test_wherever_the_connection_drops_the_page_says_so_and_a_retry_helps(
    guest, hollow_host, name, mark
):
    hollow_host.headers["Cache-Control"] = "no-store"
    open_up_to(guest, hollow_host, name, mark).drop()
    assert_told(guest, "error.cut")
    hollow_host.faults.clear()
    with guest.page.expect_navigation():
        tap(guest["#retry"])
    expect(guest.ready()["#start"]).to_be_visible()


@pytest.mark.parametrize(("name", "mark"), [("index.html", CONFIG), ("ronda.html", END)])
def test_wherever_the_hosts_copy_ends_the_page_says_so_at_once(guest, hollow_host, name, mark):
    size = cut(hollow_host, name, mark)
    hollow_host.faults[name.partition(".")[0]] = lambda reply, path: reply.wfile.write(
        reply.begin(path, path.read_bytes()[:size])
    )
    guest.page.goto(guest.url + name)
    assert_told(guest, "error.cut")
    assert_pressable(guest["#retry"])


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("index.html", STYLES),
        ("index.html", MENU),
        ("index.html", SCRIPT),
        ("ronda.html", EMBEDDED),
    ],
)
def test_a_page_that_goes_on_after_a_long_silence_is_used_and_not_fetched_again(
    guest, hollow_host, name, mark
):
    hollow_host.headers["Cache-Control"] = "no-store"
    open_up_to(guest, hollow_host, name, mark).go_on()
    assert_pressable(guest.ready()["#start"])
    expect(guest["#setup"]).to_have_css("position", "fixed")
    assert [sent for sent, _ in hollow_host.sent if sent == name] == [name]


def test_the_bar_the_app_and_the_guard_take_their_colours_from_the_style_sheet(
    guest, host, built, tmp_path, monkeypatch
):
    monkeypatch.setattr(site, "colours", lambda: colours() | {"forest": "#010203", "gold": "red"})
    site.write_site(hollow(built), tmp_path, "")
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert manifest["theme_color"] == manifest["background_color"] == "#010203"

    index = tmp_path / "index.html"
    index.write_bytes(index.read_bytes()[:GUARDED_FROM])
    host.folder = tmp_path
    guest.page.goto(guest.url)
    expect(guest["meta[name=theme-color]"]).to_have_attribute("content", "#010203")
    expect(guest["body"]).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(guest["#retry"]).to_have_css("background-color", "rgb(255, 0, 0)")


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
    assert [name for name, _ in host.sent if name.endswith((".bin", ".js"))] == []


def test_without_javascript_the_page_says_so(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(visitor.url)
    assert_painted(message(visitor, "error.script"), has_scripts=False)
    expect(visitor["#retry"]).to_be_hidden()


def test_a_python_error_shows_a_message_and_loses_no_play(visitor):
    def play_and_break(broken):
        visitor.press("#reveal")
        visitor.page.evaluate(BREAK_AFTER_SAVING.replace("BROKEN", broken))
        visitor.press(PLAYABLE)
        expect(visitor["#error"]).to_contain_text("boom")
        assert_told(visitor, "error.crash")

    visitor.start(mode="local")
    play_and_break("Element.prototype.setAttribute")  # in drawing
    with visitor.page.expect_navigation():
        tap(visitor["#retry"])
    visitor.ready().press("#resume")
    assert visitor.match().view(0).hand_sizes == (2, 3)
    play_and_break("document.createElement")  # in a timer that waits for the voice
    assert visitor.match().view(0).hand_sizes == (2, 2)
    visitor.errors.clear()


def test_a_search_engine_finds_a_description(dist):
    head = (dist / "index.html").read_text("utf-8").partition("</head>")[0]
    (description,) = re.findall(r'<meta name="description" content="(.*?)">', head)
    assert "Ronda" in description
    assert words_for(DEFAULT_LANGUAGE)("name") in description
    assert 50 <= len(description) <= 160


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
