"""The trimmed Pyodide and its cut-down library, as the page loads them, under Node."""

from sitebuild import parts
from sitebuild.tools import run

NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const [indexURL, stdLibURL, game, program] = process.argv.slice(1);
const pyodide = await loadPyodide({ indexURL, stdLibURL, stderr: console.log });
pyodide.FS.writeFile("/game.zip", readFileSync(game));
pyodide.pyimport("builtins").exec(program, pyodide.toPy({}));
"""
PROGRAM = """
import js, json, sys, traceback, zipimport

sys.path.insert(0, "/game.zip")
for name in zipimport.zipimporter("/game.zip")._get_files():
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


def test_every_module_imports_and_timers_promises_and_tracebacks_work(built, tmp_path):
    for name in ("stdlib", "game"):
        (tmp_path / name).write_bytes(built.downloads[name].data)
    files = (parts.trimmed_pyodide(), tmp_path / "stdlib", tmp_path / "game")
    printed = run("node", "--input-type=module", "--eval", NODE, *files, PROGRAM)
    assert 'File "ronda/match.py", line' in printed
    assert "IllegalMove" in printed
    assert {"later", "granted", "refused", "refused at once", "lacking"} <= {*printed.splitlines()}
