"""What a host or a connection can do to a file, for `Host.faults`, and how a test waits it out."""

import threading
from http import HTTPStatus
from pathlib import Path

from painted import assert_painted
from ui.shell.language import DEFAULT_LANGUAGE, words_for
from visitor import PATIENCE_MS

WORDS = words_for(DEFAULT_LANGUAGE)
PATIENCE_SECONDS = PATIENCE_MS / 1000
# Playwright's clock would have each later page of a shared window replay all its moves.
STOPPED_CLOCK = Path(__file__).with_name("stopped_clock.js").read_text("utf-8")
LOGIN_PAGE = b"<h1>Sign in to this Wi-Fi</h1>"
# How the browser's console reports a request that failed or that a policy refused.
FAILED_REQUESTS = ("Failed to load resource", "fetching the script", "Content Security Policy")


def missing(reply, _):
    reply.send_error(HTTPStatus.NOT_FOUND)


def busy(reply, _):
    reply.send_error(HTTPStatus.SERVICE_UNAVAILABLE)


def no_answer(reply, _):
    reply.close_connection = True


def login_page(reply, _):
    reply.send_other("text/html", LOGIN_PAGE)


def login_required(reply, _):
    reply.send_error(HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED)


def cut_on_the_host(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes()[:5000]))


def dropped_halfway(reply, path):
    body = reply.begin(path, path.read_bytes())
    reply.wfile.write(body[: len(body) // 2])


def dropped_after(size):
    """Every connection ends after this many bytes."""

    def answer(reply, path):
        del reply.headers["Accept-Encoding"]
        # With a length, the browser could discard what came just before the break.
        reply.wfile.write(reply.begin(path, path.read_bytes(), with_length=False)[:size])

    return answer


def damaged(reply, path):
    data = path.read_bytes()
    reply.wfile.write(reply.begin(path, data[:5000] + bytes(100) + data[5100:]))


def in_turn(*answers):
    """Gives each request the next of these answers, and the whole file once they are used up."""
    remaining = list(answers)

    def answer(reply, path):
        if remaining:
            remaining.pop(0)(reply, path)
        else:
            reply.send_whole(path)

    return answer


class Silence:
    """Sends the first `size` bytes of a file and then nothing, until `drop` or `go_on`."""

    def __init__(self, size):
        self._size = size
        self._ended = threading.Event()
        self._goes_on = False

    def __call__(self, reply, path):
        # Without gzip, so that the cut falls at the byte that the test chose.
        del reply.headers["Accept-Encoding"]
        body = reply.begin(path, path.read_bytes())
        reply.wfile.write(body[: self._size])
        self._ended.wait(PATIENCE_SECONDS)
        if self._goes_on:
            reply.wfile.write(body[self._size :])

    def drop(self):
        self._ended.set()

    def go_on(self):
        self._goes_on = True
        self._ended.set()


def pass_time(visitor, seconds):
    """For a visitor with the script STOPPED_CLOCK."""
    visitor.page.evaluate("ms => window.passTime?.(ms)", 1000 * seconds)


def pass_time_until(visitor, locator):
    for _ in range(PATIENCE_MS // 50):
        if locator.is_visible():
            return
        pass_time(visitor, 10)
        visitor.page.wait_for_timeout(50)
    raise AssertionError(f"{locator} never came")


def message(visitor, key):
    return visitor["#error"].get_by_text(WORDS(key))


def assert_told(visitor, key):
    assert_painted(message(visitor, key))


def unexpected(errors):
    """All but failed requests, so that an exception in a script still fails the test."""
    return [error for error in errors if not any(sign in error for sign in FAILED_REQUESTS)]


def forgive_failed_requests(visitor):
    """Ends the visit."""
    visitor.context.close()
    visitor.errors[:] = unexpected(visitor.errors)
