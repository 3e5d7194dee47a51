"""Runs inside Pyodide: installs the game, and packs what it imports as bytecode.

Compiling source is most of stock Pyodide's start-up time, and most of its library goes unused.
"""

import importlib
import importlib.util
import marshal
import shutil
import site
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

GAME = Path("/scratch/game")
NOT_FOR_THE_PAGE = ("ronda/cli/", "ronda/arena.py", "ronda/__main__.py")
# Imported only when needed: by json for files that are not plain UTF-8, and by tracebacks.
LATE_IMPORTS = (
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "encodings.utf_8_sig",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
)
# Imported at start-up by modules that do without them when they are missing.
LEFT_OUT = ("ssl", "_ssl", "bz2", "lzma", "compression")
# Imported at start-up, but used only by tracebacks and package installs. They run on first use.
DEFERRED = ("_colorize.py", "shutil.py")
DEFERRING = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import marshal, sys
    del globals()["__getattr__"]
    exec(marshal.loads({code!r}), globals())
    return getattr(sys.modules[__name__], name)
"""


async def install() -> None:
    import micropip  # noqa: PLC0415 - only the first interpreter has it

    (wheel,) = Path("/scratch").glob("ronda-*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)
    for package in (Path(site.getsitepackages()[0]) / "ronda", Path("/source/ui")):
        for path in package.rglob("*"):
            if path.suffix in (".py", ".json"):
                target = GAME / path.relative_to(package.parent)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
    shutil.copyfile("/source/main.py", GAME / "main.py")


def pack() -> None:
    files = {str(path.relative_to(GAME)): path.read_bytes() for path in GAME.rglob("*.*")}
    game = {name: data for name, data in files.items() if not name.startswith(NOT_FOR_THE_PAGE)}
    sys.path.insert(0, str(GAME))
    modules = (name.removesuffix(".py").removesuffix("/__init__") for name in game if ".py" in name)
    for module in (*modules, *LATE_IMPORTS):
        importlib.import_module(module.replace("/", "."))
    _write("/scratch/game.zip", game)
    _write("/scratch/stdlib.zip", dict(_library_in_use()))


def _library_in_use() -> Iterator[tuple[str, bytes]]:
    (archive,) = (entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(archive) as library:
        for dotted, module in list(sys.modules.items()):
            # Frozen modules are inside the wasm already, and have "frozen" as their origin.
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            if origin.startswith(archive) and dotted.partition(".")[0] not in LEFT_OUT:
                name = origin.removeprefix(f"{archive}/")
                yield name, library.read(name)


def _write(path: str, files: dict[str, bytes]) -> None:
    """Not compressed: the browser unzips the whole archive much faster than Python would."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(f"{name}c"), _bytecode(name, data))
            else:
                archive.writestr(zipfile.ZipInfo(name), data)


def _bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    if name in DEFERRED:
        code = compile(DEFERRING.format(code=marshal.dumps(code)), name, "exec")
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
