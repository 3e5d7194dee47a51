"""Builds the pieces that the site and the one-file game share."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from sitebuild import library, sources
from sitebuild.colours import colours
from sitebuild.compress import kept_xz, xz
from sitebuild.tools import ROOT, BuildError, node_modules, run

# Set in the environment, this has `hatch_build.py` make a wheel of the package alone.
WITHOUT_SITE = "RONDA_WHEEL_WITHOUT_SITE"
MICROPIP = "0.11.1"
PYODIDE = ROOT / "node_modules/pyodide"
TRIM = ROOT / "scripts/sitebuild/trim.mjs"
QUICK_DATACLASSES = ROOT / "scripts/sitebuild/quick_dataclasses.py"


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
    print("Building the game", flush=True)
    with ThreadPoolExecutor() as pool:
        bundling = pool.submit(_bundled, trimmed)
        stdlib, game = _archives(python, trimmed)
        wasm = (trimmed / "pyodide.asm.wasm").read_bytes()
        packing = {
            "stdlib": pool.submit(_download, "stdlib.zip", "application/zip", stdlib, kept_xz),
            "wasm": pool.submit(_download, "python.wasm", "application/wasm", wasm, kept_xz),
            "game": pool.submit(_download, "game.zip", "application/zip", game, xz),
        }
    downloads = {key: each.result() for key, each in packing.items()}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return Parts(downloads, {"info": lock["info"], "packages": {}}, bundling.result(), _notices())


def trimmed_pyodide() -> Path:
    """A folder that can stand for Pyodide's own."""

    def trim(folder: Path) -> None:
        print("Trimming Pyodide", flush=True)
        run("node", TRIM, shutil.copytree(PYODIDE, folder))

    recipe = f"{_version('pyodide')} {_version('binaryen')}".encode() + TRIM.read_bytes()
    return _kept("pyodide", recipe, trim)


def _bundled(trimmed: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        given = json.dumps({"sources": sources.names(), "colours": colours()})
        run("node", "scripts/sitebuild/bundle.mjs", scratch, trimmed, given=given)
        return {path.name: path.read_bytes() for path in sorted(Path(scratch).iterdir())}


def _archives(python: Path, trimmed: Path) -> tuple[bytes, bytes]:
    """The page's standard library and the game, each as a zip of bytecode."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wheel = ("hatchling", "build", "-t", "wheel", "-d", scratch)
        run(python, "-m", *wheel, variables={WITHOUT_SITE: "1"})
        (scratch / "sources.json").write_text(json.dumps(sources.names()), "utf-8")
        run("node", "scripts/sitebuild/pyodide.mjs", scratch, _libraries(python), trimmed)
        return (scratch / "stdlib.zip").read_bytes(), (scratch / "game.zip").read_bytes()


def _download(name: str, kind: str, data: bytes, pack: Callable[[bytes], bytes]) -> Download:
    return Download(name, kind, data, pack(data))


def _libraries(python: Path) -> Path:
    """Pyodide's library twice: in `stock` with micropip, and in `page` with the stand-ins.

    Out of its zip, Python keeps the library's bytecode, so a rebuild need not compile it again.
    """

    def unpack(folder: Path) -> None:
        shutil.unpack_archive(PYODIDE / "python_stdlib.zip", folder / "stock")
        _write_stand_ins(shutil.copytree(folder / "stock", folder / "page"))
        shutil.unpack_archive(_micropip_wheel(python), folder / "stock", "zip")

    stand_ins = Path(library.__file__).read_bytes() + QUICK_DATACLASSES.read_bytes()
    return _kept("libraries", f"{_version('pyodide')} {MICROPIP}".encode() + stand_ins, unpack)


def _write_stand_ins(folder: Path) -> None:
    for name, source in library.STAND_INS.items():
        if not (folder / name).exists():
            raise BuildError(f"Pyodide's library no longer has {name}")
        (folder / name).write_bytes(source.encode())
    (folder / "sitecustomize.py").write_bytes(library.SITECUSTOMIZE.encode())
    shutil.copy(QUICK_DATACLASSES, folder / "dataclasses.py")


def _kept(name: str, recipe: bytes, make: Callable[[Path], None]) -> Path:
    """A folder in `build/` that is slow to make, and is made again only if its recipe changes."""
    folder = ROOT / "build" / f"{name}-{hashlib.sha256(recipe).hexdigest()[:10]}"
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            make(draft)
            draft.rename(folder)
    return folder


def _version(package: str) -> str:
    return str(json.loads((ROOT / "package.json").read_bytes())["dependencies"][package])


def _micropip_wheel(python: Path) -> Path:
    wheel = ROOT / f"build/micropip-{MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        options = ("--no-deps", "--ignore-requires-python", "--dest", wheel.parent)
        run(python, "-m", "pip", "download", *options, f"micropip=={MICROPIP}")
    return wheel


def _notices() -> str:
    texts = {path.stem: path for path in sources.files("licenses/*.txt")}
    texts["Tajawal"] = ROOT / "node_modules/@fontsource/tajawal/LICENSE"
    sections = (f"{'=' * 72}\n{name}\n\n{path.read_text('utf-8')}" for name, path in texts.items())
    return "\n\n".join([(ROOT / "licenses/README.md").read_text("utf-8"), *sections])
