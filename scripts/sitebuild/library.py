"""Runs inside Pyodide: cuts the standard library down to what the game needs.

Pyodide imports much at start-up that a page never uses, and has no option against it. The build
starts Pyodide on the cut library, so it fails if an upgrade needs what was cut.
"""

import sys

NOTHING = "__all__ = ()"
STAND_INS = {
    # Installs packages, and brings in pathlib, shutil, tempfile and zipfile.
    "pyodide/_package_loader.py": """
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/lib")
def init_loaded_packages(): pass
""",
    # Colours tracebacks for a terminal, and is slow to import.
    "_colorize.py": """
class Plain(str):
    def __getattr__(self, name): return self
def can_colorize(**options): return False
def get_theme(**options): return Plain()
""",
    # A page has no sockets and no processes, and Pyodide brings its own event loop.
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    "asyncio/base_events.py": NOTHING,
    "asyncio/graph.py": NOTHING,
    "asyncio/protocols.py": NOTHING,
    "asyncio/streams.py": NOTHING,
    "asyncio/subprocess.py": NOTHING,
    "asyncio/transports.py": NOTHING,
    "asyncio/unix_events.py": f"""
{NOTHING}
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
""",
}
# Imported only when needed: by json for files that are not plain UTF-8, and by tracebacks.
LATE_IMPORTS = (
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "encodings.utf_8_sig",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
)
ARCHIVE = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def with_stand_ins(files: dict[str, bytes]) -> dict[str, bytes]:
    if unknown := STAND_INS.keys() - files.keys():
        raise LookupError(f"Pyodide's library no longer has {unknown}")
    return files | {name: source.encode() for name, source in STAND_INS.items()}


def needed_with(modules: list[str]) -> list[str]:
    """The library's files that Pyodide and these modules import. Frozen ones are in the wasm."""
    for name in (*modules, *LATE_IMPORTS):
        __import__(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (getattr(spec, "origin", None) or "" for spec in specs)
    return [origin.removeprefix(f"{ARCHIVE}/") for origin in origins if origin.startswith(ARCHIVE)]
