"""Runs inside Pyodide: cuts the standard library down to what the game needs.

Pyodide imports much at start-up that a page never uses, and has no option against it. The build
starts Pyodide on the cut library, so it fails if an upgrade needs what was cut.

Each percentage is how much more CPU time the start takes, under Node, with the real modules.
"""

import sys

NOTHING = ""
STAND_INS = {
    # 8%. Installs packages, and brings in pathlib, shutil, tempfile and zipfile.
    "pyodide/_package_loader.py": """
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/lib")
def init_loaded_packages(): pass
""",
    # 49% for these two, with all that they import. The browser has the timers and promises.
    "pyodide/__init__.py": NOTHING,
    "asyncio/__init__.py": "get_event_loop = None",
    # 25%, with the real dataclasses that it imports. The interpreter prints a traceback by itself.
    "traceback.py": """
from sys import __excepthook__ as print_exception, exc_info
def print_exc(): print_exception(*exc_info())
""",
    # 16% for the remaining six, which together keep out ast and inspect.
    "inspect.py": "def iscoroutinefunction(function): return False",
    # These two run source text, and the page has none.
    "pyodide/code.py": NOTHING,
    "_pyodide/_base.py": """
from importlib import import_module as pyimport_impl
def eval_code(source, names=None):
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)
""",
    # These two read signatures. Every call to JavaScript has the same one, under which a promise
    # comes back as it is, and not as an asyncio future.
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default, py2js_default
no_default = object()
default_signature = JsFuncSignature(
    None, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default
)
""",
    # For NamedTuple. `pack.py` leaves no annotation to resolve.
    "annotationlib.py": """
class Format: VALUE = FORWARDREF = 1
def get_annotate_from_class_namespace(namespace): return namespace.get("__annotate_func__")
def call_annotate_function(annotate, format): return annotate(format)
""",
}
# The stand-ins for these serve only Pyodide and the library.
NOT_FOR_THE_GAME = {"annotationlib", "asyncio", "inspect"}
# Python runs this as it starts. Without it zipimport reads and unmarshals each module twice: 8%.
SITECUSTOMIZE = """
import functools, zipimport
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""
# Imported only when needed: by collections, and by json for files that are not plain UTF-8.
LATE_IMPORTS = (
    "copy",
    "heapq",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "encodings.utf_8_sig",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
)
# Where `pyodide.mjs` puts the whole library, with the stand-ins in it.
FOLDER = "/libraries/page/"


def needed_with(modules: list[str]) -> list[str]:
    """The library's files that Pyodide and these modules import. Frozen ones are in the wasm."""
    for name in (*modules, *LATE_IMPORTS):
        __import__(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (getattr(spec, "origin", None) or "" for spec in specs)
    return [origin.removeprefix(FOLDER) for origin in origins if origin.startswith(FOLDER)]
