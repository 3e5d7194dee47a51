"""Stand-ins for static hosts, for tests and benchmarks.

The plain one is GitHub Pages: a sub-path, gzip, ranges, any origin and a 10-minute cache.
"""

import contextlib
import gzip
import mimetypes
import threading
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal, Self

SUB_PATH = "/games/ronda/"
COMPRESSED = (".html", ".js", ".mjs", ".json", ".wasm", ".txt")
SNIPPET = b"<script>window.addedByTheHost = true</script>"


class Reply(BaseHTTPRequestHandler):
    server: "Host"

    def do_GET(self) -> None:
        address = self.path.partition("?")[0]
        if self.server.kind == "redirecting" and address.endswith(".html"):
            self._redirect(address.removesuffix(".html").removesuffix("/index"))
            return
        name = f"{address}/".removeprefix(SUB_PATH).strip("/") or "index.html"
        path = self.server.folder / Path(name).name
        if not f"{address}/".startswith(SUB_PATH) or not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        answer = self.server.faults.get(name.partition(".")[0], Reply.send_whole)
        with contextlib.suppress(ConnectionError):
            answer(self, path)

    def send_whole(self, path: Path) -> None:
        data = path.read_bytes()
        if self.server.kind == "snippet-adding" and path.suffix == ".html":
            data = data.replace(b"</body>", SNIPPET + b"</body>")
        self.wfile.write(self.begin(path, data))

    def begin(self, path: Path, data: bytes) -> bytes:
        """Send the headers, and return the body that they promise."""
        start = int(self.headers.get("Range", "0").removeprefix("bytes=").partition("-")[0])
        if self.server.ranges and 0 < start < len(data):
            self.send_response(HTTPStatus.PARTIAL_CONTENT)
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
            data = data[start:]
        else:
            self.send_response(HTTPStatus.OK)
            if path.suffix in COMPRESSED:
                data = _compressed(data)
                self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/zip")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.server.sent.append((path.name, len(data)))
        return data

    def _redirect(self, address: str) -> None:
        """As `npx serve` does, which also drops a folder's last slash."""
        self.send_response(HTTPStatus.MOVED_PERMANENTLY)
        self.send_header("Location", address)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Reply)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.kind: Literal["plain", "redirecting", "snippet-adding"] = "plain"
        self.ranges = True
        self.sent: list[tuple[str, int]] = []
        # Other ways to answer, by the first part of a file's name.
        self.faults: dict[str, Callable[[Reply, Path], None]] = {}

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


@cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6)
