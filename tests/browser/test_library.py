"""The cut-down standard library, in the Pyodide that the page loads, under Node."""

from sitebuild.tools import run

NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const [stdLibURL, game, program] = process.argv.slice(1);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.FS.writeFile("/game.zip", readFileSync(game));
await pyodide.runPythonAsync(program);
"""
PROGRAM = """
import asyncio, json, sys, traceback, zipimport

sys.path.insert(0, "/game.zip")
for name in zipimport.zipimporter("/game.zip")._get_files():
    if name.endswith(".pyc"):
        __import__(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))

sleeper = asyncio.ensure_future(asyncio.sleep(60))
sleeper.cancel()
await asyncio.wait([sleeper])
assert sleeper.cancelled()
assert json.loads("[7]".encode("utf-16")) == [7]
try:
    sys.modules["ronda"].Match().play("8s")
except ValueError:
    print(traceback.format_exc())
"""


def test_every_module_imports_and_tasks_and_tracebacks_work(built, tmp_path):
    for name in ("stdlib", "game"):
        (tmp_path / name).write_bytes(built.downloads[name].data)
    files = (tmp_path / "stdlib", tmp_path / "game")
    printed = run("node", "--input-type=module", "--eval", NODE, *files, PROGRAM)
    assert 'File "ronda/match.py", line' in printed
    assert "IllegalMove" in printed
