"""Runs inside Pyodide: cuts the standard library down to what the game needs.

Pyodide imports much at start-up that a page never uses, and has no option against it. The build
starts Pyodide on the cut library, so it fails if an upgrade needs what was cut.
"""

import sys

NOTHING = ""
STAND_INS = {
    # Installs packages, and brings in pathlib, shutil, tempfile and zipfile.
    "pyodide/_package_loader.py": """
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/lib")
def init_loaded_packages(): pass
""",
    # The page runs no source text, and takes its timers and promises from the browser.
    "pyodide/__init__.py": NOTHING,
    "pyodide/code.py": NOTHING,
    "_pyodide/_base.py": """
from importlib import import_module as pyimport_impl
def eval_code(source, names=None):
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)
""",
    "asyncio/__init__.py": "get_event_loop = None",
    # These two read signatures with inspect. Every call to JavaScript has the same one, under which
    # a promise comes back as it is, and not as an asyncio future.
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default, py2js_default
no_default = object()
default_signature = JsFuncSignature(
    None, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default
)
""",
    "inspect.py": "def iscoroutinefunction(function): return False",
    # For NamedTuple. The real one brings in ast, and `pack.py` leaves no annotation to resolve.
    "annotationlib.py": """
class Format: VALUE = FORWARDREF = 1
def get_annotate_from_class_namespace(namespace): return namespace.get("__annotate_func__")
def call_annotate_function(annotate, format): return annotate(format)
""",
    # Without this module, the interpreter prints a traceback by itself.
    "traceback.py": """
from sys import __excepthook__ as print_exception, exc_info
def print_exc(): print_exception(*exc_info())
""",
}
# The stand-ins for these serve only Pyodide and the library.
NOT_FOR_THE_GAME = {"annotationlib", "asyncio", "inspect"}
# Python runs this as it starts. `js/pyodide.js` turns the collector on again, and zipimport would
# read and unmarshal each module twice.
SITECUSTOMIZE = """
import functools, gc, zipimport
gc.disable()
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
