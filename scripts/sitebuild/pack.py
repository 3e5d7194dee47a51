"""Runs inside Pyodide: installs the game, and packs it and its part of the library as bytecode.

Compiling source is most of stock Pyodide's start-up time.
"""

import ast
import hashlib
import importlib.util
import json
import marshal
import re
import site
import sys
import uuid
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from sitebuild import library

PACKED = (".py", ".json", ".svg")
NOT_FOR_THE_PAGE = ("ronda/cli/", "ronda/arena.py", "ronda/__main__.py")
# Kept between builds, so that a rebuild compiles only the files that have changed.
COMPILED = Path("/libraries/packed")
RECIPE = Path(__file__).read_bytes()


async def gather() -> list[str]:
    """Writes the game, and returns the modules that the page imports."""
    import micropip  # noqa: PLC0415 - only Pyodide has it

    (wheel,) = Path("/scratch").glob("ronda-*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)
    installed = Path(site.getsitepackages()[0])
    game = {}
    for source in json.loads(Path("/scratch/sources.json").read_bytes()):
        top, _, name = source.partition("/")
        if top == "py" and name.endswith(PACKED) and not name.startswith(NOT_FOR_THE_PAGE):
            folder = installed if name.startswith("ronda/") else Path("/project/py")
            game[name] = _compact(name, (folder / name).read_bytes())
    _write("/scratch/game.zip", _compiled(game))
    sources = {name: source for name, source in sorted(game.items()) if name.endswith(".py")}
    # The game's own come first, so that an import which fails is reported at its line.
    own = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    return own + [module for each in sources.items() for module in _standard_imports(*each)]


def pack(library_files: Iterable[str]) -> None:
    sources = {name: Path(library.FOLDER, name).read_bytes() for name in library_files}
    _write("/scratch/stdlib.zip", _compiled(sources))


def _standard_imports(name: str, source: bytes) -> Iterator[str]:
    """Each module of the standard library that the file names, even inside a function."""
    for line, module in _imports(source):
        package = module.partition(".")[0]
        if package in library.NOT_FOR_THE_GAME:
            raise ImportError(f"{name}:{line}: the page has no {package}")
        if package in sys.stdlib_module_names:
            yield module


def _imports(source: bytes) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module


def _compact(name: str, data: bytes) -> bytes:
    """Without what is there only for someone who reads the file."""
    if name.endswith(".json"):
        return json.dumps(json.loads(data), ensure_ascii=False, separators=(",", ":")).encode()
    if name.endswith(".svg"):
        return re.sub(rb"(?s)<!--.*?-->|(?<=>)\s+(?=<)", b"", data)
    return data


def _compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    compiled = {name: data for name, data in files.items() if not name.endswith(".py")}
    for name in files.keys() - compiled.keys():
        compiled[f"{name}c"] = _bytecode(name, files[name])
    return compiled


def _bytecode(name: str, source: bytes) -> bytes:
    kept = COMPILED / hashlib.sha256(RECIPE + name.encode() + source).hexdigest()
    if not kept.exists():
        code = compile(_without_types(name, source), name, "exec", dont_inherit=True, optimize=2)
        COMPILED.mkdir(parents=True, exist_ok=True)
        # Another build may be reading this folder.
        draft = COMPILED / uuid.uuid4().hex
        draft.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        draft.replace(kept)
    return kept.read_bytes()


def _without_types(name: str, source: bytes) -> ast.Module:
    """Each annotation would be compiled to a function. A class's fields keep only their names."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            if "ClassVar" in ast.unparse(node.annotation):
                raise TypeError(f"{name}:{node.lineno}: in the page a ClassVar would be a field")
            node.annotation = ast.copy_location(ast.Constant(None), node)
    return tree


def _write(path: str, files: dict[str, bytes]) -> None:
    """Not compressed: the whole archive packs smaller, and Python reads it faster."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files, key=_likeness):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def _likeness(name: str) -> tuple[str, str, str]:
    """Files of one kind pack smaller side by side, and so do the words of one language."""
    path = Path(name)
    return path.suffix, path.name if path.suffix == ".json" else "", name
