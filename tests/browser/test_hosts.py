"""Later visits, offline play and updates, on the kinds of host that there are."""

import contextlib
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

from hollow import holding, hollow
from hosting import SUB_PATH
from mishaps import busy, forgive_failed_requests, login_page, no_answer
from painted import assert_pressable
from sitebuild import site, tools
from visitor import PLAYABLE, Visitor

FIRST_RELEASE, LAST_RELEASE = "ed9152e", "6ef1970"
CACHED = "async url => (await (await caches.open(`ronda:${url}`)).keys()).map((each) => each.url)"
WORKER = """async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return (found?.installing ?? found?.waiting ?? found?.active)?.state ?? "none";
}"""
UPDATE = "navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})"
HOLD_THE_GAME_BACK = """{
    const real = fetch;
    const takenOver = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
    const settled = takenOver.then(() => new Promise((done) => setTimeout(done, 200)));
    fetch = async (url, ...rest) => (url.startsWith("game") && (await settled), real(url, ...rest));
    // A touch keeps the page from reloading under the test.
    onload = () => document.getElementById("help").click();
}"""
# Packing well is most of a build's time, and nothing here depends on it.
BUILD_QUICKLY = """
import lzma, pathlib, sys
compress = lzma.compress
lzma.compress = lambda data, **_: compress(data, check=lzma.CHECK_CRC32, preset=0)
sys.path[:0] = ["py", "scripts"]
from sitebuild import parts, site
site.write_site(parts.build(pathlib.Path(sys.executable)), pathlib.Path("dist"), "")
"""


def released(commit):
    """That release's site, built by its own scripts from the git history and kept in build/."""
    git = shutil.which("git")
    find = [git, "cat-file", "-e", f"{commit}^{{commit}}"]
    if not git or subprocess.run(find, cwd=tools.ROOT, capture_output=True).returncode:
        pytest.skip(f"this copy has no git history with the release {commit} to update from")
    folder = tools.ROOT / "build" / f"site-{commit}"
    if not folder.exists():
        # Another test process may be building it too, so each works in a folder of its own.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            archive = subprocess.check_output(
                [git, "archive", "--format=zip", commit], cwd=tools.ROOT
            )
            zipfile.ZipFile(io.BytesIO(archive)).extractall(scratch)
            # Trimming Pyodide is slow, and the result's name says which recipe it is for.
            for trimmed in folder.parent.glob("pyodide-*"):
                shutil.copytree(trimmed, Path(scratch, "build", trimmed.name))
            subprocess.run([sys.executable, "-c", BUILD_QUICKLY], cwd=scratch, check=True)
            # This fails if the other process was first, and its copy is as good.
            with contextlib.suppress(OSError):
                Path(scratch, "dist").rename(folder)
    return folder


def next_release(parts, folder):
    """Differs in the game's code alone, and in an address by which a test can tell it."""
    with zipfile.ZipFile(data := io.BytesIO(parts.downloads["game"].data), "a") as archive:
        archive.writestr("news.txt", "")
    site.write_site(holding(parts, game=data.getvalue()), folder, "https://example.org/ronda/?next")
    return folder


def is_next_release(visitor):
    return "example.org/ronda/?next" in visitor.page.content()


def wait_until(visitor, question, wanted):
    for _ in range(2000):
        if wanted(answer := visitor.page.evaluate(question, visitor.url)):
            return
        visitor.page.wait_for_timeout(30)
    pytest.fail(f"the page still answers {answer}")


def stop_the_old_worker(visitor):
    """Only that one. If the new one is stopped as it takes over, a request can slip past it."""
    devtools = visitor.context.new_cdp_session(visitor.page)
    versions = []
    devtools.on(
        "ServiceWorker.workerVersionUpdated", lambda news: versions.extend(news["versions"])
    )
    devtools.send("ServiceWorker.enable")
    while not versions:
        visitor.page.wait_for_timeout(10)
    statuses = {version["versionId"]: version["status"] for version in versions}
    if "installed" in statuses.values():
        for name in (name for name, status in statuses.items() if status == "activated"):
            devtools.send("ServiceWorker.stopWorker", {"versionId": name})


def wait_until_installed(visitor):
    states = []

    def is_active(state):
        states.append(state)
        # A new worker waits for the old to stop, which an attached debugger can prevent.
        if states[-30:] == ["installed"] * 30:
            stop_the_old_worker(visitor)
            states.append("stopped")
        return state == "activated"

    wait_until(visitor, WORKER, is_active)


def go_offline(visitor, host):
    host.__exit__()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")


def forgive_the_update_check(visitor):
    visitor.errors[:] = [error for error in visitor.errors if "fetching the script" not in error]


def kinds_sent(host):
    return {name.partition(".")[0] for name, _ in host.sent}


def app_of(visitor):
    devtools = visitor.context.new_cdp_session(visitor.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    found = devtools.send("Page.getAppManifest")
    return found["manifest"]["id"], found["url"].rpartition("/")[2]


@pytest.mark.parametrize("kind", ["redirecting", "snippet-adding"])
def test_a_host_that_changes_the_page_still_gives_updates_offline(
    visit, hollow_host, built, tmp_path, kind
):
    hollow_host.kind = kind
    visitor = visit(offline_support=True)
    folder, visitor.url = visitor.url, visitor.url.rstrip("/")
    visitor.open("/index.html")
    visitor.url = folder
    wait_until_installed(visitor)
    visitor.open()
    hollow_host.folder = next_release(hollow(built), tmp_path)
    visitor.page.evaluate(UPDATE)
    wait_until_installed(visitor)
    go_offline(visitor, hollow_host)
    assert is_next_release(visitor.open("index.html"))
    assert_pressable(visitor["#start"])
    forgive_the_update_check(visitor)


def test_a_second_visit_an_update_and_offline_play(visit, host, built, tmp_path):
    visitor = visit(offline_support=True).open()
    wait_until_installed(visitor)
    names = [name for name, _ in host.sent]
    assert len(names) == len(set(names))
    assert "preview" not in kinds_sent(host)
    assert sum(size for _, size in host.sent) <= 3_150_000
    assert sum(size for name, size in host.sent if name.endswith((".html", ".woff2"))) <= 55_000

    host.sent.clear()
    requests = []
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.open().start(mode="local")
    visitor.play_card()
    assert kinds_sent(host) <= {"sw"}
    assert not any(url.endswith(".bin") for url in requests)

    visitor.page.evaluate("localStorage.setItem('neighbour', 'kept'), caches.open('neighbour')")
    host.folder = next_release(built, tmp_path)
    visitor.page.evaluate(UPDATE)
    wait_until_installed(visitor)
    visitor.play_card()
    assert not is_next_release(visitor)
    assert kinds_sent(host) == {"sw", "page", "game"}

    go_offline(visitor, host)
    visitor.open("index.html").press("#resume")
    assert is_next_release(visitor)
    assert visitor.match().view(0).hand_sizes == (2, 2)
    visitor.play_round()
    assert visitor.page.evaluate("localStorage.neighbour") == "kept"
    assert visitor.page.evaluate("caches.has('neighbour')")
    wait_until(visitor, CACHED, lambda urls: not any(url.endswith(".bin") for url in urls))
    cached = visitor.page.evaluate(CACHED, visitor.url)
    assert [sum(f"/{name}." in url for url in cached) for name in ("game", "page")] == [1, 1]
    assert app_of(visitor)[1] == "manifest.json"
    forgive_the_update_check(visitor)


def test_a_visit_asks_for_a_new_release_and_keeps_its_own_files_meanwhile(
    visit, hollow_host, built, tmp_path
):
    visitor = visit(offline_support=True).open()
    wait_until_installed(visitor)
    hollow_host.folder = next_release(hollow(built), tmp_path)
    visitor.page.add_init_script(HOLD_THE_GAME_BACK)
    visitor.page.goto(visitor.url)
    (page,) = tmp_path.glob("page.*")
    wait_until(visitor, CACHED, lambda urls: visitor.url + page.name in urls)
    wait_until_installed(visitor)
    assert not is_next_release(visitor.ready())
    assert hollow_host.not_found == []
    visitor.page = visitor.context.new_page()
    assert is_next_release(visitor.open())


def test_a_failed_install_is_tried_again_and_an_emptied_cache_is_refilled(visit, hollow_host):
    host = hollow_host
    host.faults["page"] = busy
    visitor = visit(offline_support=True).open()
    wait_until(visitor, CACHED, lambda urls: any("icon" in url for url in urls))
    wait_until(visitor, WORKER, lambda state: state == "none")
    host.faults.clear()
    wait_until_installed(visitor.open())

    whole = set(visitor.page.evaluate(CACHED, visitor.url))
    visitor.page.evaluate("url => caches.delete(`ronda:${url}`)", visitor.url)
    wait_until(visitor.open(), CACHED, lambda urls: set(urls) == whole)
    go_offline(visitor, host)
    assert_pressable(visitor.open()["#start"])
    forgive_the_update_check(visitor)


def test_a_login_page_is_not_kept_in_place_of_an_icon(visit, hollow_host):
    hollow_host.faults["icon-512"] = login_page
    visitor = visit(offline_support=True).open()
    wait_until(visitor, CACHED, lambda urls: any("page" in url for url in urls))
    wait_until(visitor, WORKER, lambda state: state != "installing")
    hollow_host.faults.clear()
    wait_until_installed(visitor.open())
    (icon,) = hollow_host.folder.glob("icon-512.*")
    kind = "async name => (await (await fetch(name)).blob()).type"
    assert visitor.page.evaluate(kind, icon.name) == "image/png"


def test_another_sites_worker_is_not_taken_for_the_games(visit, hollow_host):
    host = hollow_host
    host.kind = "home-page"
    host.neighbours["/worker.js"] = ("text/javascript", b"")
    visitor = visit(offline_support=True)
    folder, visitor.url = visitor.url, visitor.url.removesuffix(SUB_PATH)
    visitor.page.goto(visitor.url)
    visitor.page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => {})")
    wait_until_installed(visitor)

    # The player leaves with some files kept, before the game has a worker of its own.
    host.faults["game"] = no_answer
    visitor.url = folder
    visitor.page.goto(folder)
    wait_until(visitor, CACHED, lambda urls: any(url.endswith(".wasm") for url in urls))
    visitor.page.goto("about:blank")
    host.faults.clear()
    host.not_found.clear()
    assert_pressable(visitor.open()["#start"])
    assert host.not_found == []

    wait_until(visitor, "navigator.serviceWorker.controller.scriptURL", lambda url: folder in url)
    go_offline(visitor, host)
    assert_pressable(visitor.open()["#start"])
    forgive_failed_requests(visitor)


def test_the_last_release_updates_with_its_app_and_a_match_in_play(visit, host, built, tmp_path):
    host.folder = released(LAST_RELEASE)
    visitor = visit(offline_support=True).open()
    wait_until_installed(visitor)
    app = app_of(visitor)
    visitor.page.select_option("#mode", "local")
    for control in (
        "[name=language][value=fr]",
        "[name=rules][value=classic]",
        "#start",
        "#reveal",
    ):
        visitor[control].press("Space")
    for control in (PLAYABLE, '#hand [aria-pressed="true"]'):
        visitor[control].first.press("Enter")
    table = visitor.cards("#table")

    site.write_site(built, tmp_path, host.url)
    host.folder = tmp_path
    visitor.page.evaluate(UPDATE)
    wait_until_installed(visitor)
    assert host.not_found == []
    go_offline(visitor, host)
    assert_pressable(visitor.open()["#resume"])
    assert host.url in visitor.page.content(), "only the new build knows the host's address"
    visitor.press("#resume")
    assert app_of(visitor) == app
    expect(visitor["html"]).to_have_attribute("lang", "fr")
    assert visitor.cards("#table") == table
    visitor.play_card()
    assert visitor.match().view(0).hand_sizes == (2, 2)
    forgive_the_update_check(visitor)


def test_an_app_is_known_by_its_folder_when_the_build_has_no_address(visit, host, built, tmp_path):
    site.write_site(hollow(built), tmp_path, "")
    host.folder = tmp_path
    assert "id" in json.loads((tmp_path / "manifest.json").read_bytes())
    visitor = visit(offline_support=True).open()
    assert app_of(visitor) == (host.url, "manifest.json")


def test_a_browser_locked_out_by_the_first_release_recovers(visit, host, dist):
    host.folder, host.kind = released(FIRST_RELEASE), "redirecting"
    visitor = visit(offline_support=True)
    folder, visitor.url = visitor.url, visitor.url.rstrip("/")
    visitor.open("/?seed=7")
    wait_until_installed(visitor)
    visitor.page.select_option("#mode", "local")
    for control in ("#start", "#reveal", PLAYABLE):
        visitor[control].first.press("Enter")

    def opens():
        visitor.page.close()
        visitor.page = visitor.context.new_page()
        try:
            return visitor.page.goto(folder).ok
        except Error:
            visitor.page.wait_for_timeout(2000)
            return False

    assert not opens()
    host.folder = dist
    assert any(opens() for _ in range(30))
    visitor.ready().press("#resume")
    assert visitor.match().view(0).hand_sizes == (2, 3)


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_match_outlives_the_browsers_process(browser, host, tmp_path):
    def launch(**options):
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=tools.chromium(), **options
        )

    phone = SimpleNamespace(new_context=launch)
    visitor = Visitor(phone, host.url, offline_support=True).open()
    wait_until_installed(visitor)
    visitor.start(mode="local", rules="classic")
    for _ in range(3):
        visitor.play_card()
    saved = visitor.saved()
    # The browser takes a few seconds to write what a page has stored.
    stores = tmp_path / "Default/Local Storage"
    for _ in range(900):
        if any(saved.encode() in path.read_bytes() for path in stores.rglob("*.log")):
            break
        visitor.page.wait_for_timeout(100)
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
