"""Writes the site, and the game as one file."""

import base64
import hashlib
import json
import os
import re
import shutil
import zlib
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from sitebuild import page
from sitebuild.colours import colours
from sitebuild.parts import Parts
from sitebuild.pictures import menu_picture
from sitebuild.tools import BuildError
from ui.shell.language import DEFAULT_LANGUAGE, words_for

ICON_SIZES = (192, 512)
# Stands in the page for the name of its offline copy, until its hash is known.
OWN_NAME = "page.HASH.txt"
# The guard has only the words that it needs, so that it arrives in the page's first bytes.
GUARD_WORDS = ("error.browser", "error.wasm", "error.cut", "error.retry", "language.direction")


def public_url_from_environment() -> str:
    return os.environ.get("RONDA_PUBLIC_URL", "")


def check_public_url(url: str) -> None:
    if url and not re.fullmatch(r"https?://[^\s#/][^\s#]*", url):
        raise BuildError(f"the public URL must look like https://example.org/ronda/, not {url!r}")


def write_site(parts: Parts, folder: Path, public_url: str) -> None:
    files: dict[str, bytes] = {}
    extras: list[str] = []

    def add(name: str, data: bytes) -> str:
        files[hashed := _hashed(name, data)] = data
        return hashed

    def add_extra(name: str, data: bytes) -> str:
        """A file that is kept for offline use, though the game plays without it."""
        extras.append(hashed := add(name, data))
        return hashed

    def to_keep(url: str) -> dict[str, str]:
        return {"url": url, "integrity": _integrity(url, files[url])}

    # Hosts leave a .bin as it is, where some would mark a .gz or an .xz as encoded.
    needed: dict[str, dict[str, Any]] = {
        key: {
            "url": add(f"{Path(download.name).stem}.bin", download.packed),
            "size": len(download.packed),
            "kept": _hashed(download.name, download.data),
            "type": download.type,
        }
        for key, download in parts.downloads.items()
    }
    script = parts.bundled["runtime.js"]
    needed["runtime"] = {
        "url": add("runtime.js", script),
        "size": len(script),
        "kept": _hashed("runtime.js", script),
        "type": "text/javascript; charset=utf-8",
        "checksum": zlib.adler32(script),
    }
    # The worker leaves the icons alone, since a phone stores them when it installs the app.
    icons = {
        size: add(f"icon-{size}.png", parts.bundled[f"icon-{size}.png"]) for size in ICON_SIZES
    }
    preview = add("preview.png", parts.bundled["preview.png"])
    manifest = _manifest(icons, public_url)
    links = (
        '<link rel="manifest" href="manifest.json">'
        f'<link rel="apple-touch-icon" href="{icons[min(icons)]}">'
        f'<link rel="license" href="NOTICES.txt">{_for_other_sites(public_url, preview)}'
    )
    draft = _page(parts, public_url, {"files": needed, "keptPage": OWN_NAME}, add_extra, links)
    kept_page = _hashed("page.txt", draft.encode())
    index = draft.replace(OWN_NAME, kept_page)
    files[kept_page] = index.encode()

    release = {
        "page": to_keep(kept_page),
        "manifest": add_extra("manifest.json", manifest),
        "needed": [to_keep(file["url"]) | {"kept": file["kept"]} for file in needed.values()],
        "extras": [to_keep(url) for url in extras],
    }
    listed = json.dumps(release, separators=(",", ":"))
    files["sw.js"] = f"const RELEASE={listed};".encode() + parts.bundled["sw.js"]
    files["index.html"] = index.encode()
    files["content-security-policy.txt"] = _policy(index, script).encode()
    files["manifest.json"] = manifest
    files["NOTICES.txt"] = parts.notices.encode()

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def write_one_file(parts: Parts, folder: Path, public_url: str) -> None:
    embedded = "".join(
        f'<script id="file-{key}" type="text/plain">{_base64(download.packed)}</script>'
        for key, download in parts.downloads.items()
    )
    embedded += f"<script>{parts.bundled['runtime.js'].decode()}</script>"
    embedded += f'<script id="notices" type="text/plain">\n{parts.notices}</script>'
    files = {
        key: {"url": f"file-{key}", "size": len(download.packed), "type": download.type}
        for key, download in parts.downloads.items()
    }
    config = {"files": files, "embedded": True}

    def inline(name: str, data: bytes) -> str:
        kind = "image/svg+xml" if name.endswith(".svg") else "font/woff2"
        return f"data:{kind};base64,{_base64(data)}"

    text = _page(parts, public_url, config, inline, embedded=embedded)
    (folder / "ronda.html").write_bytes(text.encode())


def _page(
    parts: Parts,
    public_url: str,
    config: dict[str, Any],
    url_of: Callable[[str, bytes], str],
    links: str = "",
    embedded: str = "",
) -> str:
    check_public_url(public_url)
    style = re.sub(
        r"\./([\w-]+)-\w+\.woff2",
        lambda font: url_of(f"{font[1]}.woff2", parts.bundled[font[0].removeprefix("./")]),
        parts.bundled["style.css"].decode(),
    )
    style = style.replace("picture:menu.svg", url_of("menu.svg", menu_picture()))
    icon = f"data:image/svg+xml;base64,{_base64(parts.bundled['favicon.svg'])}"
    theme = f'<meta name="theme-color" content="{escape(colours()["forest"])}">'
    boot = parts.bundled["boot.js"].decode()
    error_keys = [key for key in page.messages(DEFAULT_LANGUAGE) if key.startswith("error.")]
    return page.render(
        head=f'{theme}<link rel="icon" href="{icon}">{links}',
        opening=f'{_guard(parts, is_one_file=bool(embedded))}<style id="style">{style}</style>',
        # The guard takes a page without `page-end` to be cut off.
        scripts=f'<script>{boot}</script>{embedded}<i id="page-end"></i>',
        config={
            **config,
            "lockFile": parts.lock_file,
            "publicAddress": public_url,
            "errorWords": _words_by_tag(error_keys),
        },
    )


def _guard(parts: Parts, is_one_file: bool) -> str:
    """The script of js/guard.js, after the words and colours that it reads."""
    named = colours()
    config = {
        "words": _words_by_tag(GUARD_WORDS),
        "background": named["forest"],
        "button": named["gold"],
    }
    data = json.dumps(config, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    mark = " data-one-file" if is_one_file else ""
    return (
        f'<script id="guard-config" type="application/json">{data}</script>'
        f"<script{mark}>{parts.bundled['guard.js'].decode()}</script>"
    )


def _words_by_tag(keys: Sequence[str]) -> dict[str, dict[str, str]]:
    """These messages in every language, under the tag that `<html lang>` has for it."""
    return {
        words("language.tag"): {key: words(key) for key in keys}
        for words in map(words_for, page.languages())
    }


def _for_other_sites(public_url: str, picture: str) -> str:
    """For search engines, and for chat apps, some of which would open an og:url, not the link."""
    words = words_for(DEFAULT_LANGUAGE)
    tags = {"type": "website", "title": words("name"), "description": words("menu.intro")}
    if public_url:
        image = urljoin(_folder(public_url), picture)
        tags |= {"image": image, "image:width": "1200", "image:height": "630"}
    metas = (f'<meta property="og:{key}" content="{escape(text)}">' for key, text in tags.items())
    description = escape(f"{words('name')} (Ronda): {words('menu.intro')}")
    return (
        f'<meta name="description" content="{description}">{"".join(metas)}'
        '<meta name="twitter:card" content="summary_large_image">'
    )


def _folder(public_url: str) -> str:
    """The address may be the site's folder without its slash, or a page in that folder."""
    is_page = urlsplit(public_url).path.endswith(".html")
    return urljoin(public_url, ".") if is_page else f"{public_url.partition('?')[0].rstrip('/')}/"


def _policy(index: str, runtime: bytes) -> str:
    """Allows the scripts and styles in the page, and the runtime, which the page adds to itself."""

    def hashes(pattern: str) -> str:
        texts = re.findall(pattern, index, re.DOTALL)
        return " ".join(f"'{_digest(text.encode())}'" for text in texts)

    scripts, styles = hashes("<script>(.*?)</script>"), hashes("<style[^>]*>(.*?)</style>")
    return (
        f"default-src 'self'; img-src 'self' data:; "
        f"script-src 'self' 'wasm-unsafe-eval' '{_digest(runtime)}' {scripts}; "
        f"style-src {styles}"
    )


def _manifest(icons: dict[int, str], public_url: str) -> bytes:
    words = words_for(DEFAULT_LANGUAGE)
    manifest = {
        # Installed apps are known by their folder. An id starts from the origin, so "./" would be
        # another app; an empty one stands for `start_url`.
        "id": urlsplit(_folder(public_url)).path if public_url else "",
        "name": words("name"),
        "short_name": words("title"),
        "lang": words("language.tag"),
        "dir": words("language.direction"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colours()["forest"],
        "theme_color": colours()["forest"],
        "icons": [
            {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, url in icons.items()
        ],
    }
    return json.dumps(manifest).encode()


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _hashed(name: str, data: bytes) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"


def _integrity(name: str, data: bytes) -> str:
    """None for what a host may shrink on its way."""
    return "" if name.endswith((".png", ".json", ".svg")) else _digest(data)


def _digest(data: bytes) -> str:
    return f"sha256-{_base64(hashlib.sha256(data).digest())}"
