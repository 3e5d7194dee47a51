"""Keeping the game for offline use, on a weak signal and beside another site's service worker."""

import threading

import pytest
from playwright.sync_api import expect

from hosting import SUB_PATH
from mishaps import (
    PATIENCE_SECONDS,
    STOPPED_CLOCK,
    Silence,
    busy,
    in_turn,
    login_page,
    no_answer,
    pass_time,
    pass_time_until,
)
from offline import (
    CACHED,
    UPDATE,
    WORKER,
    go_offline,
    wait_until,
    wait_until_installed,
    wait_until_kept,
)
from painted import assert_painted, assert_pressable
from releases import is_next_release

# Keeps every answer for good, whatever it is.
CACHE_FIRST = b"""addEventListener("fetch", (event) => event.respondWith((async () => {
    const cache = await caches.open("theirs");
    const kept = await cache.match(event.request, { ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(event.request);
    event.waitUntil(cache.put(event.request, response.clone()).catch(() => {}));
    return response;
})()))"""


@pytest.fixture
def has_worker():
    return True


@pytest.fixture
def site(hollow_host):
    return hollow_host


@pytest.fixture
def neighbours_guest(guest, site):
    """Has been to the site at the top of the host, whose worker now controls every page."""
    site.kind = "home-page"
    site.neighbours["/worker.js"] = ("text/javascript", CACHE_FIRST)
    guest.url = site.url.removesuffix(SUB_PATH)
    guest.page.goto(guest.url)
    guest.page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => {})")
    wait_until_installed(guest)
    guest.url = site.url
    return guest


def assert_opens_offline(visitor, site):
    wait_until_kept(visitor, site)
    go_offline(visitor, site)
    assert_pressable(visitor.open()["#start"])


def test_the_kept_runtime_is_one_that_chrome_compiles_ahead_and_is_sent_once(guest, site):
    """It does so only for a response that was fetched, and one that a page makes has no address."""
    guest.open()
    wait_until_kept(guest, site)
    (runtime,) = site.folder.glob("runtime.*")
    address = site.url + runtime.name
    assert (
        guest.page.evaluate("url => caches.match(url).then(kept => kept.url)", address) == address
    )
    assert [name for name, _ in site.sent].count(runtime.name) == 1


def test_the_game_is_kept_though_the_host_is_lost_with_its_last_byte(guest, site):
    def last_answer(reply, path):
        for file in site.folder.iterdir():
            site.faults[file.name.partition(".")[0]] = no_answer
        reply.send_whole(path)

    may_answer = threading.Event()
    site.faults["game"] = lambda *asked: may_answer.wait(PATIENCE_SECONDS) and last_answer(*asked)
    guest.page.goto(guest.url)
    wait_until_installed(guest)
    may_answer.set()
    assert_opens_offline(guest.ready(), site)


@pytest.mark.parametrize("file", ["sw", "page"])
def test_keeping_that_fails_says_so_and_goes_on_in_the_same_visit(guest, site, file):
    site.headers["Cache-Control"] = "no-store"
    site.faults[file] = no_answer
    guest.open()
    assert_painted(guest["#unkept"])
    site.faults.clear()
    pass_time_until(guest, guest["html:not([data-unkept])"])
    assert_opens_offline(guest, site)


def test_play_needs_no_icon_font_or_picture_and_a_login_page_is_not_kept_for_one(guest, site):
    site.faults = {"icon-192": busy, "icon-512": busy, "tajawal-latin-700-normal": busy}
    site.faults["menu"] = login_page
    wait_until_kept(guest.open(), site)
    assert not any("/menu." in url for url in guest.page.evaluate(CACHED))

    del site.faults["menu"]
    (picture,) = site.folder.glob("menu.*")

    def has_picture(urls):
        pass_time(guest, 10)
        return site.url + picture.name in urls

    wait_until(guest, CACHED, has_picture)
    assert guest["#unkept"].is_hidden()
    assert_opens_offline(guest, site)


def test_a_release_that_does_not_arrive_whole_leaves_the_kept_one(guest, site, next_hollow_dist):
    wait_until_kept(guest.open(), site)
    site.folder, site.faults["game"] = next_hollow_dist, busy
    guest.page.evaluate(UPDATE)
    wait_until(guest, WORKER, lambda state: state == "activated")
    go_offline(guest, site)
    assert not is_next_release(guest.open())


def test_an_emptied_cache_is_refilled(guest, site):
    wait_until_kept(guest.open(), site)
    guest.page.evaluate("url => caches.delete(`ronda:${url}`)", guest.url)
    assert_opens_offline(guest.open(), site)


def test_full_storage_says_so_and_does_not_use_up_the_players_data(visit, site):
    visitor = visit(offline_support=True, script=STOPPED_CLOCK)
    quota = {"origin": site.url.removesuffix(SUB_PATH), "quotaSize": 200_000}
    visitor.devtools.send("Storage.overrideQuotaForOrigin", quota)
    site.headers["Cache-Control"] = "no-store"
    expect(visitor.open()["#unkept"]).to_be_visible()
    site.sent.clear()
    pass_time(visitor, 600)
    visitor.page.wait_for_timeout(300)
    assert [name for name, _ in site.sent if name.endswith(".bin")] == []


def test_a_bad_answer_that_another_sites_worker_keeps_locks_nobody_out(neighbours_guest, site):
    guest = neighbours_guest
    site.faults["runtime"] = in_turn(login_page)
    site.faults["game"] = in_turn(login_page)
    guest.page.goto(guest.url)
    pass_time_until(guest, guest["html[data-ready]"])
    assert_opens_offline(guest, site)


@pytest.mark.parametrize("had_own_worker", [True, False])
def test_a_first_visit_left_before_a_release_locks_nobody_out(
    neighbours_guest, site, next_hollow_dist, had_own_worker
):
    guest = neighbours_guest
    site.headers["Cache-Control"] = "no-cache"
    site.faults["game"] = connection = Silence(0)
    if not had_own_worker:
        site.faults["sw"] = no_answer
    guest.page.goto(guest.url)
    wait_until(guest, CACHED, lambda urls: any(url.endswith(".wasm") for url in urls))
    guest.page.goto("about:blank")
    connection.drop()

    site.faults.clear()
    site.folder = next_hollow_dist
    guest.page.goto(guest.url)
    assert is_next_release(guest.ready())
    assert_opens_offline(guest, site)
