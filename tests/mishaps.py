"""What a host or a connection can do to a file, for `Host.faults`, and how a test waits it out."""

import threading
from http import HTTPStatus

from painted import assert_painted
from ui.shell.language import DEFAULT_LANGUAGE, words_for
from visitor import PATIENCE_MS

WORDS = words_for(DEFAULT_LANGUAGE)
PATIENCE_SECONDS = PATIENCE_MS / 1000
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


def cut_with_no_length(reply, path):
    reply.wfile.write(reply.begin(path, path.read_bytes(), with_length=False)[:5000])


def dropped_halfway(reply, path):
    body = reply.begin(path, path.read_bytes())
    reply.wfile.write(body[: len(body) // 2])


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
    """Sends the first `size` bytes of a file and then nothing, until the test calls `drop`."""

    def __init__(self, size):
        self._size = size
        self._dropped = threading.Event()

    def __call__(self, reply, path):
        # Without gzip, so that the cut falls at the byte that the test chose.
        del reply.headers["Accept-Encoding"]
        reply.wfile.write(reply.begin(path, path.read_bytes())[: self._size])
        self._dropped.wait(PATIENCE_SECONDS)

    def drop(self):
        self._dropped.set()


def stop_the_clock(visitor):
    """From now on, the page's timers run only when the test moves its clock."""
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(3600)
    return visitor


def pass_time_until(visitor, locator):
    for _ in range(PATIENCE_MS // 20):
        if locator.is_visible():
            return
        visitor.page.clock.fast_forward(10_000)
        visitor.page.wait_for_timeout(20)
    raise AssertionError(f"{locator} never came")


def message(visitor, key):
    return visitor["#error"].get_by_text(WORDS(key))


def assert_told(visitor, key):
    assert_painted(message(visitor, key))


def forgive_failed_requests(visitor):
    """Ends the visit. Any other error, such as an exception in a script, still fails the test."""
    visitor.context.close()
    visitor.errors[:] = [
        error for error in visitor.errors if not any(sign in error for sign in FAILED_REQUESTS)
    ]
