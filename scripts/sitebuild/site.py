"""Writes the site, and the game as one file."""

import base64
import gzip
import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sitebuild import page
from sitebuild.parts import Parts
from sitebuild.tools import ROOT, BuildError
from ui.words import DEFAULT_LANGUAGE, words_for

THEME_COLOUR = "#06200f"
ICON_SIZES = (192, 512)


def public_url_from_environment() -> str:
    return os.environ.get("RONDA_PUBLIC_URL", "")


def check_public_url(url: str) -> None:
    if url and not re.fullmatch(r"https?://[^\s#/][^\s#]*", url):
        raise BuildError(f"the public URL must look like https://example.org/ronda/, not {url!r}")


def write_site(parts: Parts, folder: Path, public_url: str) -> None:
    files: dict[str, bytes] = {}

    def add(name: str, data: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        hashed = f"{stem}.{_short_hash(data)}.{suffix}"
        files[hashed] = data
        return hashed

    downloads = {}
    for key, download in parts.downloads.items():
        packed = _gzip(download.data)
        sent = packed if download.zipped else download.data
        downloads[key] = {
            "url": add(download.name, sent),
            "type": download.type,
            "zipped": download.zipped,
            "size": len(sent),
            "weight": len(packed),
        }
    icons = {
        size: add(f"icon-{size}.png", parts.bundled[f"icon-{size}.png"]) for size in ICON_SIZES
    }
    links = (
        f'<link rel="manifest" href="{add("manifest.json", _manifest(icons))}">'
        f'<link rel="apple-touch-icon" href="{icons[min(icons)]}">'
        '<link rel="license" href="NOTICES.txt">'
    )
    index = _page(parts, public_url, {"files": downloads}, add, links=links).encode()

    # The query makes the worker fetch this release's page, and never a cached older one.
    own_page = f"index.html?release={_short_hash(index)}"
    hashes = {name: _integrity(data) for name, data in {**files, own_page: index}.items()}
    release = json.dumps({"page": own_page, "files": hashes})
    files["sw.js"] = f"const RELEASE={release};".encode() + parts.bundled["sw.js"]
    files["index.html"] = index
    files["NOTICES.txt"] = parts.notices.encode()

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def write_one_file(parts: Parts, folder: Path, public_url: str) -> None:
    embedded = "".join(
        f'<script id="file-{key}" type="text/plain">{_base64(_gzip(download.data))}</script>'
        for key, download in parts.downloads.items()
    )
    embedded += f'<script id="notices" type="text/plain">\n{parts.notices}</script>'
    files = {
        key: {"type": download.type, "zipped": True, "weight": 1}
        for key, download in parts.downloads.items()
    }
    config = {"files": files, "embedded": True}

    def inline(_: str, font: bytes) -> str:
        return f"data:font/woff2;base64,{_base64(font)}"

    text = _page(parts, public_url, config, inline, embedded=embedded)
    (folder / "ronda.html").write_bytes(text.encode())


def _page(
    parts: Parts,
    public_url: str,
    config: dict[str, Any],
    font_url: Callable[[str, bytes], str],
    links: str = "",
    embedded: str = "",
) -> str:
    check_public_url(public_url)
    style = re.sub(
        r"\./([\w-]+)-\w+\.woff2",
        lambda font: font_url(f"{font[1]}.woff2", parts.bundled[font[0].removeprefix("./")]),
        parts.bundled["style.css"].decode(),
    )
    icon = f"data:image/svg+xml;base64,{_base64((ROOT / 'assets/icon.svg').read_bytes())}"
    guard, boot = (parts.bundled[name].decode() for name in ("guard.js", "boot.js"))
    # The guard comes first, and takes a page without `page-end` to be cut off.
    first = f"{_error_words()}<script{' data-one-file' if embedded else ''}>{guard}</script>"
    return page.render(
        head=f'{first}<link rel="icon" href="{icon}">{links}<style>{style}</style>',
        scripts=f'{embedded}<script type="module">{boot}</script><i id="page-end"></i>',
        config={**config, "lockFile": parts.lock_file, "publicAddress": public_url},
    )


def _error_words() -> str:
    keys = [key for key in page.messages(DEFAULT_LANGUAGE) if key.startswith("error.")]
    by_tag = {
        words("language.tag"): {key: words(key) for key in (*keys, "language.direction")}
        for words in map(words_for, page.languages())
    }
    data = json.dumps(by_tag, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return f'<script id="error-words" type="application/json">{data}</script>'


def _manifest(icons: dict[int, str]) -> bytes:
    words = words_for(DEFAULT_LANGUAGE)
    manifest = {
        "name": words("name"),
        "short_name": words("title"),
        "lang": words("language.tag"),
        "dir": words("language.direction"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": [
            {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, url in icons.items()
        ],
    }
    return json.dumps(manifest).encode()


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _integrity(data: bytes) -> str:
    return f"sha256-{_base64(hashlib.sha256(data).digest())}"
