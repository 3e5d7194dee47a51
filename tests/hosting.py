"""Stand-ins for static hosts, for tests and benchmarks.

The plain one is GitHub Pages: a sub-path, any origin, a 10-minute cache with ETags, gzip even for
a `.bin`, and ranges of the bytes as they are sent.
"""

import contextlib
import gzip
import mimetypes
import threading
import zlib
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal, Self

SUB_PATH = "/games/ronda/"
COMPRESSED = (".html", ".js", ".mjs", ".json", ".wasm", ".txt", ".svg", ".bin")
SNIPPET = b"<script>window.addedByTheHost = true</script>"
HOME_PAGE = b'<link rel="icon" href="data:,"><h1>Another site</h1>'


class Reply(BaseHTTPRequestHandler):
    server: "Host"

    def do_GET(self) -> None:
        address = self.path.partition("?")[0]
        if self.server.kind == "redirecting" and address.endswith(".html"):
            # As `npx serve` does, which also drops a folder's last slash.
            self._redirect(address.removesuffix(".html").removesuffix("/index"))
            return
        if self.server.kind == "plain" and f"{address}/" == SUB_PATH:
            self._redirect(SUB_PATH)
            return
        if address in self.server.neighbours:
            self.send_other(*self.server.neighbours[address])
            return
        name = f"{address}/".removeprefix(SUB_PATH).strip("/") or "index.html"
        path = self.server.folder / Path(name).name
        if not f"{address}/".startswith(SUB_PATH) or not path.is_file():
            self.server.not_found.append(name)
            if self.server.kind == "home-page":
                self.send_other("text/html", HOME_PAGE)
            else:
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

    def send_other(self, content_type: str, data: bytes) -> None:
        """Answer with something that is no file of the site."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(data)

    def begin(self, path: Path, data: bytes, with_length: bool = True) -> bytes:
        """Send the headers, and return the body that they promise."""
        headers = {
            "Content-Type": mimetypes.guess_type(path)[0] or "application/zip",
            "Cache-Control": "max-age=600",
            "Access-Control-Allow-Origin": "*",
            "Vary": "Accept-Encoding",
            # Of the file as the host has it, whatever a fault then does to it.
            "ETag": f'"{zlib.crc32(path.read_bytes()):x}"',
        }
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "") or self.server.gzips_ranges
        if path.suffix in COMPRESSED and accepts_gzip:
            data = _compressed(data)
            headers |= {"Content-Encoding": "gzip", "ETag": f"W/{headers['ETag']}"}

        start = int(self.headers.get("Range", "0").removeprefix("bytes=").partition("-")[0])
        is_same = self.headers.get("If-Range", headers["ETag"]) == headers["ETag"]
        if self.headers.get("If-None-Match", "").lstrip("W/") == headers["ETag"].lstrip("W/"):
            status, data = HTTPStatus.NOT_MODIFIED, b""
        elif not (start and is_same and self.server.ranges):
            status = HTTPStatus.OK
        elif start >= len(data):
            status, data = HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, b""
        else:
            headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
            status, data = HTTPStatus.PARTIAL_CONTENT, data[start:]

        if with_length and status != HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(data))
        self.send_response(status)
        for name, value in (headers | self.server.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.server.sent.append((path.name, len(data)))
        return data

    def _redirect(self, address: str) -> None:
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
        # A "home-page" host answers with its home page for any name that it does not have.
        self.kind: Literal["plain", "redirecting", "snippet-adding", "home-page"] = "plain"
        # What other sites on the same host serve: a content type and a body, by address.
        self.neighbours: dict[str, tuple[str, bytes]] = {}
        self.ranges = True
        # Firefox accepts gzip even for a range. This has the host treat any browser so.
        self.gzips_ranges = False
        self.headers: dict[str, str] = {}
        self.sent: list[tuple[str, int]] = []
        self.not_found: list[str] = []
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
