"""The trimmed Pyodide and its cut-down library, as the page loads them, under Node."""

import json
import shutil

import pytest

from sitebuild import parts
from sitebuild.tools import ROOT, run
from walk import walk

NODE = """
import { loadPyodide } from "pyodide";
const [indexURL, folder, program] = process.argv.slice(1);
const pyodide = await loadPyodide({ indexURL, stdLibURL: `${folder}/stdlib`, stderr: console.log });
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
pyodide.mountNodeFS("/given", folder);
pyodide.pyimport("sys").path.extend(["/given/game", "/given"]);
pyodide.pyimport("builtins").exec(program, pyodide.toPy({}));
"""
PROGRAM = """
import js, json, sys, traceback, zipimport

for name in zipimport.zipimporter("/given/game")._get_files():
    if name.endswith(".pyc"):
        __import__(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))

from ui.browser.waiting import after, request
after(0.01, lambda: print("later"))
request(lambda: js.Promise.resolve("granted"), print, None)
request(lambda: js.Promise.reject(js.Error.new()), None, lambda: print("refused"))
request(lambda: js.JSON.parse("{"), None, lambda: print("refused at once"))
request(lambda: js.nothing(), None, lambda: print("lacking"))

assert json.loads("[7]".encode("utf-16")) == [7]
try:
    sys.modules["ronda"].Match().play("8s")
except ValueError:
    traceback.print_exc()
"""
SEEDS, STEPS = [0, 1, 2], 60
WALKS = f"""
import json
from walk import walk
print(json.dumps([walk(seed, {STEPS}) for seed in {SEEDS}]))
"""


@pytest.fixture
def run_as_shipped(built, tmp_path):
    """Runs a program that may import the game and whatever is in `tmp_path`. Gives its output."""
    for name in ("stdlib", "game"):
        (tmp_path / name).write_bytes(built.downloads[name].data)
    node = ("node", "--input-type=module", "--eval", NODE, parts.trimmed_pyodide(), tmp_path)
    return lambda program: run(*node, program)


def test_random_walks_show_the_same_screens_as_in_native_python(run_as_shipped, tmp_path):
    for name in ("walk.py", "tabs.py"):
        shutil.copy(ROOT / "tests" / name, tmp_path)
    shipped = json.loads(run_as_shipped(WALKS))
    assert shipped == [walk(seed, STEPS) for seed in SEEDS]
    assert all(len(set(screens)) > 1 for screens in shipped)


def test_every_module_imports_and_timers_promises_and_tracebacks_work(run_as_shipped):
    printed = run_as_shipped(PROGRAM)
    assert 'File "ronda/match.py", line' in printed
    assert "IllegalMove" in printed
    assert {"later", "granted", "refused", "refused at once", "lacking"} <= {*printed.splitlines()}
