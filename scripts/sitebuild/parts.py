"""Builds the pieces that the site and the one-file game share."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from sitebuild.compress import xz
from sitebuild.tools import ROOT, node_modules, run

MICROPIP = "0.11.1"
PYODIDE = ROOT / "node_modules/pyodide"
TRIM = ROOT / "scripts/sitebuild/trim.mjs"


class Download(NamedTuple):
    """A file that `js/files.js` obtains and decodes."""

    name: str
    type: str
    data: bytes
    packed: bytes


class Parts(NamedTuple):
    downloads: dict[str, Download]
    lock_file: dict[str, Any]
    bundled: dict[str, bytes]  # scripts, the style sheet, fonts and pictures, by file name
    notices: str


def build(python: Path) -> Parts:
    """`python` needs hatchling and pip."""
    node_modules()
    trimmed = trimmed_pyodide()
    print("Compiling the game for Pyodide", flush=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(python, "-m", "hatchling", "build", "-t", "wheel", "--no-hooks", "-d", scratch)
        run("node", "scripts/sitebuild/pyodide.mjs", scratch, _micropip_wheel(python), trimmed)
        run("node", "scripts/sitebuild/bundle.mjs", scratch / "bundled", trimmed)
        bundled = {path.name: path.read_bytes() for path in sorted(scratch.glob("bundled/*"))}
        sources = {
            "stdlib": (scratch / "stdlib.zip", "stdlib.zip", "application/zip"),
            "wasm": (trimmed / "pyodide.asm.wasm", "python.wasm", "application/wasm"),
            "game": (scratch / "game.zip", "game.zip", "application/zip"),
        }
        downloads = {
            key: Download(file, kind, data := path.read_bytes(), xz(data))
            for key, (path, file, kind) in sources.items()
        }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return Parts(downloads, {"info": lock["info"], "packages": {}}, bundled, _notices())


def trimmed_pyodide() -> Path:
    """A folder that can stand for Pyodide's own. It is slow to make, so `build/` keeps it."""
    versions = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    recipe = f"{versions['pyodide']} {versions['binaryen']}".encode() + TRIM.read_bytes()
    folder = ROOT / "build" / f"pyodide-{hashlib.sha256(recipe).hexdigest()[:10]}"
    if not folder.exists():
        print("Trimming Pyodide", flush=True)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = shutil.copytree(PYODIDE, Path(scratch) / "pyodide")
            run("node", TRIM, draft)
            draft.rename(folder)
    return folder


def _micropip_wheel(python: Path) -> Path:
    wheel = ROOT / f"build/micropip-{MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        options = ("--no-deps", "--ignore-requires-python", "--dest", wheel.parent)
        run(python, "-m", "pip", "download", *options, f"micropip=={MICROPIP}")
    return wheel


def _notices() -> str:
    texts = {path.stem: path for path in sorted(ROOT.glob("licenses/*.txt"))}
    texts["Tajawal"] = ROOT / "node_modules/@fontsource/tajawal/LICENSE"
    sections = (f"{'=' * 72}\n{name}\n\n{path.read_text('utf-8')}" for name, path in texts.items())
    return "\n\n".join([(ROOT / "licenses/README.md").read_text("utf-8"), *sections])
