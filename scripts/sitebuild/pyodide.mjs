// Runs pack.py in the very Python that the page will load.
// Usage: node pyodide.mjs FOLDER_WITH_THE_RONDA_WHEEL MICROPIP_WHEEL TRIMMED_PYODIDE

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [scratch, micropipWheel, indexURL] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Node would print the whole of Pyodide's one line of source, and bury the traceback.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

// Without column numbers the bytecode is smaller, and tracebacks still name their lines.
async function python(options) {
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({ env, indexURL, ...options });
  pyodide.mountNodeFS("/scratch", scratch);
  pyodide.mountNodeFS("/source", here("../../py"));
  pyodide.mountNodeFS("/tools", here(".."));
  pyodide.pyimport("sys").path.append("/tools");
  return pyodide;
}

const builder = await python();
builder.unpackArchive(new Uint8Array(readFileSync(micropipWheel)), "wheel");
const modules = (await builder.pyimport("sitebuild.pack").gather()).toJs();

// A second interpreter starts as the page's will, and shows what the game imports.
const trial = await python({ stdLibURL: join(scratch, "library-source.zip") });
trial.pyimport("sys").path.insert(0, "/scratch/game.zip");
const libraryFiles = trial.pyimport("sitebuild.library").needed_with(modules).toJs();
builder.pyimport("sitebuild.pack").pack(libraryFiles);
