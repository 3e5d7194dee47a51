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
    pass_time,
    pass_time_until,
)
from painted import assert_pressable, takes_a_press, tap
from ui.shell.language import words_for

# Back on Android and Escape are both a request to close, which a dialog takes as `cancel`.
NOTE_REQUESTS_TO_CLOSE = "addEventListener('cancel', () => { window.wasTaken = true }, true)"
# Marks the page from each request for the library until the message opens again.
MARK_EACH_TRY = """() => {
    const mark = (isOn) => document.documentElement.toggleAttribute("data-trying", isOn);
    const real = fetch;
    window.fetch = (url, options) => (url.includes("stdlib") && mark(true), real(url, options));
    const dialog = document.getElementById("error");
    new MutationObserver(() => dialog.open && mark(false))
        .observe(dialog, { attributeFilter: ["open"] });
}"""


@pytest.fixture
def site(hollow_host):
    return hollow_host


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


# Each has another message than the one before it.
FAULTS = {
    "runtime": {
        mishaps.login_required: "error.login",
        mishaps.busy: "error.host",
        mishaps.damaged: "error.damaged",
    },
    "python": {
        mishaps.missing: "error.missing",
        mishaps.dropped_after(0): "error.network",
        mishaps.login_page: "error.login",
        mishaps.cut_on_the_host: "error.network",
        mishaps.damaged: "error.damaged",
    },
}


@pytest.mark.parametrize("file", FAULTS)
def test_each_fault_is_named_and_the_file_is_fetched_afresh_unasked(guest, site, file):
    site.faults[file] = mishaps.no_answer
    guest.page.goto(guest.url)
    for fault, cause in FAULTS[file].items():
        site.faults[file] = fault
        pass_time_until(guest, message(guest, cause))
        expect(guest["#error-detail"]).to_contain_text(file)
    site.faults.clear()
    pass_time_until(guest, guest["html[data-ready]"])
    assert_playable(guest)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [("game", mishaps.login_page, "error.login"), ("runtime", mishaps.damaged, "error.damaged")],
)
def test_one_retry_helps_though_the_browser_has_cached_the_bad_answer(
    guest, site, file, fault, cause
):
    """The first reloads the page, and the second does not."""
    site.faults[file] = fault
    guest.page.goto(guest.url)
    assert_told(guest, cause)
    site.faults.clear()
    tap(guest["#retry"])
    assert_playable(guest)


def test_the_runtime_is_not_asked_for_again_once_it_has_arrived(guest, site):
    """A browser may not keep what came in pieces, and a further request could drop as well."""
    site.headers["Cache-Control"] = "no-store"
    whole = in_turn()
    site.faults["runtime"] = in_turn(mishaps.dropped_halfway, whole, mishaps.dropped_halfway)
    guest.page.goto(guest.url)
    pass_time_until(guest, guest["html[data-ready]"])
    assert len(sizes_sent(site, "runtime")) == 2


@pytest.mark.parametrize("file", ["runtime", "python"])
def test_a_reopened_page_does_not_settle_for_a_damaged_copy_in_the_cache(guest, site, file):
    site.faults[file] = mishaps.damaged
    guest.page.goto(guest.url)
    expect(guest["#error"]).to_contain_text(file)
    guest.page.goto("about:blank")
    site.faults.clear()
    guest.page.goto(guest.url)
    assert_playable(guest)


def test_a_file_that_is_damaged_on_the_host_does_not_use_up_the_players_data(guest, site):
    site.faults["stdlib"] = mishaps.damaged
    guest.page.goto(guest.url)
    expect(message(guest, "error.damaged")).to_be_visible()
    guest.page.evaluate(MARK_EACH_TRY)
    for _ in range(15):
        pass_time(guest, 120)
        # Time that passed during a try would make it look stalled, and add another.
        expect(guest["html[data-trying]"]).to_have_count(0)
        expect(message(guest, "error.damaged")).to_be_visible()
    assert 3 <= len(sizes_sent(site, "stdlib")) <= 12


def test_the_message_blocks_the_menu_but_not_the_way_back(guest, site):
    site.faults["python"] = mishaps.no_answer
    guest.page.goto(guest.url)
    assert_told(guest, "error.network")
    expect(guest["#retry"]).to_be_focused()
    assert not takes_a_press(guest["#start"])
    guest["#start"].focus()
    expect(guest["#retry"]).to_be_focused()

    guest.page.evaluate(NOTE_REQUESTS_TO_CLOSE)
    guest.page.keyboard.press("Escape")
    assert not guest.page.evaluate("window.wasTaken")
    site.faults.clear()
    tap(guest["#retry"])
    assert_playable(guest)
    expect(guest["#start"]).to_be_focused()


def test_the_language_can_be_changed_under_the_message(guest, site):
    site.faults["python"] = mishaps.no_answer
    guest.page.goto(guest.url)
    assert_told(guest, "error.network")
    french = guest["label:has([name=language][value=fr])"]
    tap(french)
    expect(guest["#error-text"]).to_have_text(words_for("fr")("error.network"))
    expect(guest["#retry"]).to_have_text(words_for("fr")("error.retry"))
    for size in ({"width": 320, "height": 568}, {"width": 568, "height": 320}):
        guest.page.set_viewport_size(size)
        expect(french).to_be_in_viewport(ratio=1)
        assert takes_a_press(french)
        assert takes_a_press(guest["#retry"])
    guest.page.set_viewport_size({"width": 390, "height": 844})

    site.faults.clear()
    guest.press("#retry")
    expect(guest.ready()["#help"]).to_have_text(words_for("fr")("menu.help"))


def test_a_retry_with_no_signal_stays_on_the_page(guest, site):
    site.faults["game"] = mishaps.missing
    guest.page.goto(guest.url)
    assert_told(guest, "error.missing")
    guest.context.set_offline(True)
    tap(guest["#retry"])
    assert_told(guest, "error.offline")


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cut_download_waits_in_the_page_and_goes_on_with_the_network(guest, site, ranges):
    site.ranges = ranges
    connection = go_halfway(guest, site)
    guest.context.set_offline(True)
    connection.drop()
    assert_told(guest, "error.network")
    site.faults.clear()
    site.sent.clear()
    tap(guest["#retry"])
    assert_told(guest, "error.network")

    guest.context.set_offline(False)
    assert_playable(guest)
    assert {name.partition(".")[0] for name, _ in site.sent if ".bin" in name} == {"python", "game"}
    assert (sum(sizes_sent(site)) < WASM_BYTES) == ranges


def test_a_range_of_the_gzipped_bytes_is_given_up_for_the_whole_file(guest, site):
    site.gzips_ranges = True
    connection = go_halfway(guest, site)
    site.faults.clear()
    connection.drop()
    assert_playable(guest)


def test_a_range_that_brings_nothing_is_given_up_for_the_whole_file(guest, site):
    connection = go_halfway(guest, site)
    site.faults["python"] = lambda reply, path: reply.headers["Range"] or reply.send_whole(path)
    connection.drop()
    assert_playable(guest)


@pytest.mark.parametrize("has_worker", [True])
def test_no_pause_follows_a_try_that_brought_new_bytes(guest, site):
    site.faults["python"] = mishaps.dropped_after(WASM_BYTES // 8)
    guest.page.goto(guest.url)
    expect(guest["html[data-ready], #error[open]"]).to_have_attribute("data-ready", "")
    assert len(sizes_sent(site)) == 9


def test_a_slow_download_is_no_failure(guest, site):
    allowed = threading.Semaphore(0)

    def drip(reply, path):
        body = reply.begin(path, path.read_bytes())
        size = len(body) // 4 + 1
        for start in range(0, len(body), size):
            allowed.acquire(timeout=PATIENCE_SECONDS)
            reply.wfile.write(body[start : start + size])

    site.faults["python"] = drip
    guest.page.goto(guest.url)
    guest.page.wait_for_function("window.rondaRuntime")
    reached = wait_for_progress(guest, 0)
    for _ in range(3):
        allowed.release()
        reached = wait_for_progress(guest, reached + 0.08)
        pass_time(guest, 10)
        expect(guest["#error"]).to_be_hidden()
    allowed.release()
    assert_playable(guest)
    assert len(sizes_sent(site)) == 1


def test_each_silence_gets_the_same_patience_while_the_download_gains(guest, site):
    connection = go_halfway(guest, site)
    site.faults["python"] = later = Silence(WASM_BYTES // 4)
    pass_time(guest, 20)
    wait_for_progress(guest, 0.75)
    expect(guest["#error"]).to_be_hidden()
    site.faults.clear()
    pass_time(guest, 20)
    assert_playable(guest)
    assert sizes_sent(site)[-1] < WASM_BYTES // 3
    connection.drop()
    later.drop()


def test_a_stall_says_so_and_trying_again_soon_says_how_it_went(guest, site):
    connection = go_halfway(guest, site)
    site.faults["python"] = silence = Silence(0)
    pass_time_until(guest, message(guest, "error.stalled"))
    assert_told(guest, "error.stalled")
    with guest.page.expect_request("**/python.*"):
        tap(guest["#retry"])
    expect(guest["#error"]).to_be_hidden()
    pass_time(guest, 10)
    assert message(guest, "error.stalled").is_visible()

    # The page's own next try may reach the host before this or after it.
    site.faults.clear()
    pass_time(guest, 60)
    assert_playable(guest)
    connection.drop()
    silence.drop()
