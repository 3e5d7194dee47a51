"""Serves the site to someone who is editing it, so that each reload shows the files as they are."""

import contextlib
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from html import escape
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from ronda.cli import serve

LOOK_EVERY_SECONDS = 0.3
# The real service worker would answer a reload with the page that it has kept. This one only
# removes itself, and reloads any page that an earlier worker on the same port has served.
NO_WORKER = """
addEventListener("install", () => {
  skipWaiting();
  // Chromium keeps it waiting if the page makes a request just as the earlier worker stops.
  setTimeout(skipWaiting, 2000);
});
addEventListener("activate", (event) => event.waitUntil(leave()));
async function leave() {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url);
}
"""


class Builder:
    """Runs the build's command if a source has changed, or part of what it made has gone."""

    def __init__(
        self, command: list[str], sources: Callable[[], Iterable[Path]], site: Path
    ) -> None:
        """Each build is a new process, since this one would go on using the modules it has."""
        self._command = command
        self._sources = sources
        self._site = site
        self._made: list[Path] = []
        self._lock = threading.Lock()
        self._built_from: dict[Path, tuple[int, int]] | None = None
        self._failure = ""

    def catch_up(self) -> str:
        """Waits until the last edit is built. Returns what that build said if it failed."""
        with self._lock:
            while (versions := self._versions()) != self._built_from or self._has_lost_a_file():
                self._built_from = versions
                self._failure = self._build()
                self._made = list(self._site.glob("[!.]*"))
            return self._failure

    def watch(self) -> None:
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            self.catch_up()

    def _has_lost_a_file(self) -> bool:
        return not all(path.exists() for path in self._made)

    def _build(self) -> str:
        done = subprocess.run(
            self._command, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        print(done.stderr, end="", file=sys.stderr, flush=True)
        return (done.stderr or "The build was stopped.") if done.returncode else ""

    def _versions(self) -> dict[Path, tuple[int, int]]:
        versions = {}
        for path in self._sources():
            # Some editors save by deleting the file and writing it again.
            with contextlib.suppress(FileNotFoundError):
                status = path.stat()
                versions[path] = (status.st_mtime_ns, status.st_size)
        return versions


def handler_for(builder: Builder) -> type[serve.Handler]:
    class Handler(serve.Handler):
        def handle(self) -> None:
            # A reload breaks off the last page's requests, which is no news to the owner.
            with contextlib.suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            failure = builder.catch_up()
            path = urlsplit(self.path).path
            if path == "/sw.js":
                self._send("text/javascript", NO_WORKER)
            elif failure and path in ("/", "/index.html"):
                self._send("text/html", _page_after(failure, Path(self.directory, "index.html")))
            else:
                super().do_GET()

        def _send(self, kind: str, text: str) -> None:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.end_headers()
            self.wfile.write(text.encode())

    return Handler


def _page_after(failure: str, last_good_page: Path) -> str:
    if not last_good_page.exists():
        return f"<h1>The build failed.</h1><pre>{escape(failure)}</pre>"
    message = f"The build failed, so this is the game from before your edit.\n\n{failure}"
    quoted = json.dumps(message).replace("<", r"\u003c")
    return f"{last_good_page.read_text('utf-8')}<script>alert({quoted})</script>"
