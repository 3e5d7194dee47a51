"""The large files, over a network and from a host that let the page down."""

import threading

import pytest
from playwright.sync_api import expect

import mishaps
from hollow import WASM_BYTES
from mishaps import (
    PATIENCE_SECONDS,
    Silence,
    assert_told,
    in_turn,
    message,
    pass_time_until,
    stop_the_clock,
)
from painted import assert_pressable, takes_a_press, tap
from ui.shell.language import words_for

# Back on Android and Escape are both a request to close, which a dialog takes as `cancel`.
NOTE_REQUESTS_TO_CLOSE = "addEventListener('cancel', () => { window.wasTaken = true }, true)"


@pytest.fixture
def site(hollow_host):
    return hollow_host


@pytest.fixture
def player(visit, site):
    """A visitor whose page waits out no pause by itself."""
    visitor = stop_the_clock(visit())
    yield visitor
    mishaps.forgive_failed_requests(visitor)


def wait_for_progress(visitor, share):
    bar = visitor.page.get_by_role("progressbar")
    for _ in range(3000):
        if (reached := bar.evaluate("bar => bar.position")) > share:
            return reached
        visitor.page.wait_for_timeout(20)
    pytest.fail(f"the download stays at {reached}")


def go_halfway(visitor, site):
    """Opens the page on a connection that goes silent in the middle of the wasm."""
    site.faults["python"] = connection = Silence(WASM_BYTES // 2)
    visitor.page.goto(visitor.url)
    wait_for_progress(visitor, 0.6)
    return connection


def sizes_sent(site, file="python"):
    return [size for name, size in site.sent if name.startswith(file)]


def assert_playable(visitor):
    assert_pressable(visitor.ready()["#start"])
    expect(visitor["#error"]).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        ("python", mishaps.missing, "error.missing"),
        ("game", mishaps.login_page, "error.login"),
        ("runtime", mishaps.login_required, "error.login"),
        ("runtime", mishaps.busy, "error.host"),
        ("stdlib", mishaps.cut_on_the_host, "error.network"),
        ("python", mishaps.cut_with_no_length, "error.network"),
        ("python", mishaps.damaged, "error.damaged"),
        ("runtime", mishaps.damaged, "error.damaged"),
    ],
)
def test_a_failed_file_is_named_and_one_retry_helps(player, site, file, fault, cause):
    site.faults[file] = fault
    player.page.goto(player.url)
    assert_told(player, cause)
    expect(player["#error"]).to_contain_text(file)
    site.faults.clear()
    tap(player["#retry"])
    assert_playable(player)


@pytest.mark.parametrize("file", ["runtime", "stdlib"])
def test_whatever_goes_wrong_a_file_is_fetched_afresh_unasked(player, site, file):
    site.faults[file] = in_turn(
        mishaps.damaged, mishaps.login_page, mishaps.missing, mishaps.damaged, mishaps.busy
    )
    player.page.goto(player.url)
    pass_time_until(player, player["html[data-ready]"])
    assert_playable(player)


def test_the_runtime_is_not_asked_for_again_once_it_has_arrived(player, site):
    """A browser may not keep what came in pieces, and a further request could drop as well."""
    site.headers["Cache-Control"] = "no-store"
    whole = in_turn()
    site.faults["runtime"] = in_turn(mishaps.dropped_halfway, whole, mishaps.dropped_halfway)
    player.page.goto(player.url)
    pass_time_until(player, player["html[data-ready]"])
    assert len(sizes_sent(site, "runtime")) == 2


@pytest.mark.parametrize(
    ("file", "fault"),
    [("python", mishaps.damaged), ("runtime", mishaps.damaged), ("game", mishaps.login_page)],
)
def test_a_reopened_page_does_not_settle_for_a_bad_copy_in_the_cache(player, site, file, fault):
    site.faults[file] = fault
    player.page.goto(player.url)
    expect(player["#error"]).to_contain_text(file)
    player.page.goto("about:blank")
    site.faults.clear()
    player.page.goto(player.url)
    assert_playable(player)


def test_a_file_that_is_damaged_on_the_host_does_not_use_up_the_players_data(player, site):
    site.faults["stdlib"] = mishaps.damaged
    player.page.goto(player.url)
    for _ in range(30):
        expect(message(player, "error.damaged")).to_be_visible()
        player.page.clock.fast_forward(60_000)
    assert 3 <= len(sizes_sent(site, "stdlib")) <= 13


def test_the_message_blocks_the_menu_but_not_the_way_back(player, site):
    site.faults["python"] = mishaps.no_answer
    player.page.goto(player.url)
    assert_told(player, "error.network")
    expect(player["#retry"]).to_be_focused()
    assert not takes_a_press(player["#start"])
    player["#start"].focus()
    expect(player["#retry"]).to_be_focused()

    player.page.evaluate(NOTE_REQUESTS_TO_CLOSE)
    player.page.keyboard.press("Escape")
    assert not player.page.evaluate("window.wasTaken")
    site.faults.clear()
    tap(player["#retry"])
    assert_playable(player)
    expect(player["#start"]).to_be_focused()


def test_the_message_is_in_the_players_language(player, site):
    connection = go_halfway(player, site)
    player.choose(language="fr")
    site.faults["python"] = mishaps.no_answer
    connection.drop()
    french = words_for("fr")
    expect(player["#error"]).to_contain_text(french("error.network"))
    expect(player["#retry"]).to_have_text(french("error.retry"))


def test_a_retry_with_no_signal_stays_on_the_page(player, site):
    site.faults["game"] = mishaps.missing
    player.page.goto(player.url)
    assert_told(player, "error.missing")
    player.context.set_offline(True)
    tap(player["#retry"])
    assert_told(player, "error.offline")


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cut_download_waits_in_the_page_and_goes_on_with_the_network(player, site, ranges):
    site.ranges = ranges
    connection = go_halfway(player, site)
    player.context.set_offline(True)
    connection.drop()
    assert_told(player, "error.network")
    site.faults.clear()
    site.sent.clear()
    tap(player["#retry"])
    assert_told(player, "error.network")

    player.context.set_offline(False)
    assert_playable(player)
    assert {name.partition(".")[0] for name, _ in site.sent if ".bin" in name} == {"python", "game"}
    assert (sum(sizes_sent(site)) < WASM_BYTES) == ranges


def test_a_range_of_the_gzipped_bytes_is_given_up_for_the_whole_file(player, site):
    site.gzips_ranges = True
    connection = go_halfway(player, site)
    site.faults.clear()
    connection.drop()
    assert_playable(player)


def test_a_range_that_brings_nothing_is_given_up_for_the_whole_file(player, site):
    connection = go_halfway(player, site)
    site.faults["python"] = lambda reply, path: reply.headers["Range"] or reply.send_whole(path)
    connection.drop()
    assert_playable(player)


def test_a_slow_download_is_no_failure(player, site):
    allowed = threading.Semaphore(0)

    def drip(reply, path):
        body = reply.begin(path, path.read_bytes())
        size = len(body) // 4 + 1
        for start in range(0, len(body), size):
            allowed.acquire(timeout=PATIENCE_SECONDS)
            reply.wfile.write(body[start : start + size])

    site.faults["python"] = drip
    player.page.goto(player.url)
    player.page.wait_for_function("window.rondaRuntime")
    reached = wait_for_progress(player, 0)
    for _ in range(3):
        allowed.release()
        reached = wait_for_progress(player, reached + 0.08)
        player.page.clock.fast_forward(10_000)
        expect(player["#error"]).to_be_hidden()
    allowed.release()
    assert_playable(player)
    assert len(sizes_sent(site)) == 1


def test_a_silent_connection_says_so_and_is_tried_again(player, site):
    first, answers = go_halfway(player, site), threading.Event()
    site.faults["python"] = lambda reply, path: (
        answers.wait(PATIENCE_SECONDS) and reply.send_whole(path)
    )
    pass_time_until(player, message(player, "error.stalled"))
    assert_told(player, "error.stalled")
    assert_pressable(player["#retry"])
    answers.set()
    assert_playable(player)
    assert sizes_sent(site)[-1] < WASM_BYTES
    first.drop()
