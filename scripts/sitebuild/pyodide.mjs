// Runs pack.py in the very Python that the page will load.
// Usage: node pyodide.mjs FOLDER_WITH_THE_RONDA_WHEEL MICROPIP_WHEEL

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [scratch, micropipWheel] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Without column numbers the bytecode is smaller, and tracebacks still name their lines.
async function python() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/scratch", scratch);
  pyodide.mountNodeFS("/source", here("../../py"));
  pyodide.mountNodeFS("/tools", here("."));
  pyodide.runPython("import sys; sys.path.append('/tools')");
  return pyodide;
}

// Two interpreters, so that micropip's own imports are not counted as the game's.
const installer = await python();
installer.unpackArchive(new Uint8Array(readFileSync(micropipWheel)), "wheel");
await installer.pyimport("pack").install();
(await python()).pyimport("pack").pack();
