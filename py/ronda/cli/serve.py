"""`ronda`: serve the built site on this computer only."""

import contextlib
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

INSTALLED_SITE = Path(__file__).parent.parent / "site"
# A browser keeps saved games by port, so the default never varies.
DEFAULT_PORT = 7663


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/wasm", ".js": "text/javascript"}  # noqa: RUF012

    def end_headers(self) -> None:
        # Otherwise a browser may keep the page of an earlier build or install.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows this option would let it share a busy port, and say nothing.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def serve(site: Path, port: int, open_browser: bool, handler: type[Handler] = Handler) -> None:
    if not (site / "index.html").is_file():
        raise OSError("this install has no built site; run: python scripts/build_site.py --serve")
    try:
        server = _Server(("127.0.0.1", port), partial(handler, directory=str(site)))
    except OSError as error:
        raise OSError(
            f"cannot use port {port} ({error.strerror}); try another with --port"
        ) from None
    with server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Ronda is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers hold the call until they quit.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
