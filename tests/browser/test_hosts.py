"""Later visits, offline play and updates, on the kinds of host that there are."""

import contextlib
import json
import os
import signal
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

import releases
from hollow import hollow
from hosting import SUB_PATH
from mishaps import forgive_failed_requests
from offline import (
    CACHED,
    go_offline,
    update,
    wait_for_file,
    wait_until,
    wait_until_installed,
    wait_until_kept,
)
from painted import assert_pressable
from releases import is_next_release
from sitebuild import site
from visitor import Visitor

MOST_ON_A_FIRST_VISIT, MOST_BEFORE_THE_MENU = 3_160_000, 55_000
HOLD_THE_GAME_BACK = """{
    const real = fetch;
    const news = new Promise((done) => navigator.serviceWorker.addEventListener("message", done));
    const heard = news.then(() => new Promise((done) => setTimeout(done, 200)));
    const isOldGame = (url) => url.startsWith("game") && !config.textContent.includes("?next");
    fetch = async (url, ...rest) => (isOldGame(url) && (await heard), real(url, ...rest));
}"""

# The stand-in for speech takes that release's empty sentence for a real one.
END_ANY_SENTENCE = "SpeechSynthesisUtterance.prototype.onend = () => {}"


@pytest.fixture
def has_worker():
    return True


def kinds_sent(host):
    return {name.partition(".")[0] for name, _ in host.sent}


def app_of(visitor):
    problems = visitor.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    found = visitor.devtools.send("Page.getAppManifest")
    return found["manifest"]["id"], found["url"].rpartition("/")[2]


@pytest.mark.parametrize("kind", ["redirecting", "snippet-adding"])
def test_a_host_that_changes_the_page_still_gives_updates_offline(
    guest, hollow_host, next_hollow_dist, kind
):
    hollow_host.kind = kind
    guest.url = hollow_host.url.rstrip("/")
    guest.open("/index.html")
    wait_until_kept(guest, hollow_host)
    update(guest, hollow_host, next_hollow_dist)
    go_offline(guest, hollow_host)
    assert is_next_release(guest.open("/index.html"))
    assert not guest.page.evaluate("window.addedByTheHost")
    assert_pressable(guest["#start"])


def test_a_second_visit_and_an_update_fetch_only_what_has_changed(
    guest, hollow_host, next_hollow_dist
):
    host = hollow_host
    wait_until_kept(guest.open(), host)
    wait_for_file(guest, host, "manifest.*.json")
    guest.page.evaluate("localStorage.setItem('neighbour', 'kept'), caches.open('neighbour')")
    guest.devtools.send("Network.clearBrowserCache")
    host.sent.clear()
    guest.open()
    assert kinds_sent(host) <= {"sw"}

    update(guest, host, next_hollow_dist)
    assert not is_next_release(guest)
    assert kinds_sent(host) == {"sw", "page", "game"}

    go_offline(guest, host)
    assert is_next_release(guest.open("index.html"))
    assert guest.page.evaluate("localStorage.neighbour") == "kept"
    assert guest.page.evaluate("caches.has('neighbour')")
    wait_until(guest, CACHED, lambda urls: not any(url.endswith(".bin") for url in urls))
    cached = guest.page.evaluate(CACHED)
    assert [sum(f"/{name}." in url for url in cached) for name in ("game", "page")] == [1, 1]
    assert json.loads(guest.devtools.send("Page.getAppManifest")["data"])["start_url"] == "./"


@pytest.mark.parametrize("is_touched", [True, False])
def test_a_release_found_while_loading_starts_at_once_unless_the_menu_is_in_use(
    visit, hollow_host, next_hollow_dist, is_touched
):
    visitor = visit(offline_support=True).open()
    wait_until_kept(visitor, hollow_host)
    hollow_host.folder = next_hollow_dist
    visitor.page.add_init_script(HOLD_THE_GAME_BACK)
    if is_touched:
        visitor.page.add_init_script("addEventListener('DOMContentLoaded', () => help.click())")
    visitor.page.goto(visitor.url)
    with contextlib.suppress(Error):  # the page may reload under the question
        wait_until_kept(visitor, hollow_host)
    if is_touched:
        assert not is_next_release(visitor.ready())
    else:
        visitor.page.wait_for_function("window.config?.textContent.includes('?next')")
        visitor.ready()
    assert hollow_host.not_found == []


def test_the_last_release_updates_with_its_app_and_a_match_in_play(visit, host, built, tmp_path):
    host.folder = releases.last_release()
    visitor = visit(offline_support=True, script=END_ANY_SENTENCE)
    visitor.page.goto(f"{visitor.url}?seed=7")
    wait_until_kept(visitor, host)
    app = app_of(visitor)
    visitor.page.select_option("#mode", "local")
    for control in ("[value=fr]", "[name=rules][value=classic]", "#start", "#reveal"):
        visitor[control].press("Space")
    for control in ("#hand [data-card]", '#hand [aria-pressed="true"]'):
        visitor[control].first.press("Enter")
    table = visitor.cards("#table")

    site.write_site(built, tmp_path, host.url)
    host.sent.clear()
    update(visitor, host, tmp_path)
    assert host.not_found == []
    assert "python" not in kinds_sent(host)
    assert app_of(visitor) == app
    go_offline(visitor, host)
    assert_pressable(visitor.open()["#resume"])
    assert host.url in visitor.page.content(), "only the new build knows the host's address"
    expect(visitor["html"]).to_have_attribute("lang", "fr")
    visitor.press("#resume")
    assert visitor.cards("#table") == table
    visitor.play_card()
    assert visitor.match().view(0).hand_sizes == (2, 2)
    assert visitor.devtools.send("Page.getAppManifest")["manifest"]["id"] == app[0]
    cached = visitor.page.evaluate(CACHED)
    assert [sum(f"/{name}." in url for url in cached) for name in ("page", "icon-192")] == [1, 0]
    forgive_failed_requests(visitor)


def test_an_app_is_known_by_its_folder_when_the_build_has_no_address(guest, host, built, tmp_path):
    site.write_site(hollow(built), tmp_path, "")
    host.folder = tmp_path
    assert "id" in json.loads((tmp_path / "manifest.json").read_bytes())
    assert app_of(guest.open()) == (host.url, "manifest.json")


def test_a_browser_locked_out_by_the_first_release_recovers(visit, host, hollow_dist, tmp_path):
    # A browser that has only just started looks for no new worker until some page has settled.
    visit().open()
    host.folder, host.kind = releases.first_worker(tmp_path), "redirecting"
    host.headers["Cache-Control"] = "no-cache"
    visitor = visit(offline_support=True)
    visitor.url = host.url.rstrip("/")
    visitor.page.goto(host.url)
    wait_until_installed(visitor)

    def opens():
        visitor.page.close()
        visitor.page = visitor.context.new_page()
        try:
            return visitor.page.goto(host.url).ok
        except Error:
            visitor.page.wait_for_timeout(1000)
            return False

    assert not opens()
    host.folder = hollow_dist
    assert any(opens() for _ in range(60))
    assert_pressable(visitor.ready()["#start"])


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_one_visit_is_light_and_keeps_the_game_and_the_match_though_the_browser_is_killed(
    browser, browser_options, host, tmp_path
):
    def launch(**options):
        # Otherwise the browser takes many seconds to write what a page has stored.
        flags = [*browser_options["args"], "--enable-aggressive-domstorage-flushing"]
        options |= browser_options | {"args": flags}
        return browser.browser_type.launch_persistent_context(tmp_path, **options)

    phone = SimpleNamespace(new_context=launch)
    visitor = Visitor(phone, host.url, offline_support=True).open()
    wait_until_kept(visitor, host)
    visitor.start(mode="local", rules="classic")
    for _ in range(3):
        visitor.play_card()
    saved = visitor.saved()
    stores = tmp_path / "Default/Local Storage"
    for _ in range(900):
        if any(saved.encode() in path.read_bytes() for path in stores.rglob("*.log")):
            break
        visitor.page.wait_for_timeout(100)

    names = [name for name, _ in host.sent if name != "sw.js"]
    assert len(names) == len(set(names))
    assert kinds_sent(host).isdisjoint({"preview", "page", "icon-512"})
    assert sum(size for _, size in host.sent) <= MOST_ON_A_FIRST_VISIT
    menu = (size for name, size in host.sent if name.endswith((".html", ".woff2")))
    assert sum(menu) <= MOST_BEFORE_THE_MENU
    assert visitor.errors == []

    processes = visitor.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    host.__exit__()
    visitor = Visitor(phone, host.url, offline_support=True).open()
    visitor.press("#resume")
    assert visitor.saved() == saved
    visitor.play_card()
    assert visitor.match().view(0).hand_sizes == (1, 1)
    visitor.context.close()


def test_in_a_sandboxed_frame_the_game_plays_without_saving(visit, host):
    visitor = visit()
    frame = f'<iframe sandbox="allow-scripts" width="380" height="800" src="{host.url}"></iframe>'
    page = f'<link rel="icon" href="data:,">{frame}'
    host.neighbours[f"{SUB_PATH}framed"] = ("text/html", page.encode())
    visitor.page.goto(f"{host.url}framed")
    visitor.page = visitor.page.frames[1]
    visitor.ready().start(mode="local")
    visitor.play_round()
    expect(visitor["#new-round"]).to_be_visible()
    # The frame may not keep the screen awake either, which the browser notes in its console.
    visitor.errors[:] = [error for error in visitor.errors if "screen-wake-lock" not in error]
