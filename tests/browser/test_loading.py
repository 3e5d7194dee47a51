"""The first visit, in browsers and under policies that may let the page down."""

import re
import threading

import pytest
from playwright.sync_api import expect

from sitebuild import site
from sitebuild.tools import ROOT
from ui.shell.language import words_for

WORDS = words_for("ary")
HASH = r"'sha256-\S+?'"


def policy_of(host):
    return (host.folder / "content-security-policy.txt").read_text("utf-8")


def test_under_the_policy_the_modal_works_before_python_and_an_early_start_is_kept(visit, host):
    allowed = threading.Event()
    host.faults["python"] = lambda reply, path: allowed.wait(60) and reply.send_whole(path)
    host.headers["Content-Security-Policy"] = policy_of(host)
    visitor = visit(offline_support=True)
    visitor.page.goto(visitor.url)
    visitor.choose(rules="classic", mode="local", language="en")
    visitor.click("#help")
    expect(visitor["#help-text"]).to_be_visible()
    visitor.click("#start")
    expect(visitor["#setup"]).to_contain_text("Starting as soon as")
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
    ("allowance", "instead", "message"),
    [
        ("'wasm-unsafe-eval'", "", "error.policy"),
        ("script-src 'self'", "script-src", "error.policy"),
        ("^", "connect-src 'none'; ", "error.policy"),
        (f"{HASH}$", "'self'", "error.policy"),
        (f"{HASH};", ";", "error.script"),
        (".+", "default-src 'self'", "error.script"),
    ],
)
def test_a_stricter_policy_gets_a_message(visit, hollow_host, allowance, instead, message):
    policy = re.sub(allowance, instead, policy_of(hollow_host))
    hollow_host.headers["Content-Security-Policy"] = policy
    visitor = visit()
    visitor.page.goto(visitor.url)
    expect(visitor["#error"].get_by_text(WORDS(message))).to_be_in_viewport()
    visitor.context.close()
    visitor.errors.clear()


def test_a_policy_that_only_reports_or_that_blocks_the_hosts_snippet_is_no_fault(
    visit, hollow_host
):
    hollow_host.kind = "snippet-adding"
    hollow_host.headers = {
        "Content-Security-Policy": policy_of(hollow_host),
        "Content-Security-Policy-Report-Only": "default-src 'none'",
    }
    visitor = visit().open()
    expect(visitor["#error"]).to_be_hidden()
    visitor.context.close()
    visitor.errors.clear()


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


def test_a_page_whose_connection_drops_says_so_and_a_retry_helps(visit, hollow_host):
    def drop(reply, path):
        body = reply.begin(path, path.read_bytes())
        reply.wfile.write(body[: len(body) // 2])
        threading.Event().wait(0.5)

    hollow_host.faults["index"] = drop
    visitor = visit(
        script="{ const real = setInterval; setInterval = (f, ms) => real(f, ms / 10) }"
    )
    visitor.page.goto(visitor.url, wait_until="commit")
    expect(visitor["#error"]).to_contain_text(WORDS("error.cut"))
    hollow_host.faults.clear()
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
    assert not any(name.endswith((".bin", ".js")) for name, _ in host.sent)


def test_without_javascript_the_page_says_so(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(visitor.url)
    expect(visitor["#error p[lang=ar-MA]"]).to_be_visible()
    assert visitor["#error p[lang=ar-MA]"].inner_text() == WORDS("error.script")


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
