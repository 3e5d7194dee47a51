// Runs pack.py in the very Python that the page will load.
// Usage: node pyodide.mjs FOLDER_WITH_THE_WHEEL_AND_THE_LIST_OF_SOURCES UNPACKED_LIBRARIES TRIMMED_PYODIDE

import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// Optimising the WebAssembly would cost so short a run more than it saves.
setFlagsFromString("--liftoff-only");

const [scratch, libraries, indexURL] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const mounts = { "/scratch": scratch, "/libraries": libraries, "/project": here("../.."), "/tools": here("..") };

// Node would print the whole of Pyodide's one line of source, and bury the traceback.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

async function mount(FS, { sitePackages }) {
  // Pyodide turns the saving of bytecode off, and would compile its library afresh at each build.
  FS.mkdirTree(sitePackages);
  FS.writeFile(`${sitePackages}/bytecode.pth`, "import sys; sys.dont_write_bytecode = False");
  for (const [path, root] of Object.entries(mounts)) {
    FS.mkdir(path);
    FS.mount(FS.filesystems.NODEFS, { root }, path);
  }
}

// Without column numbers the bytecode is smaller, and tracebacks still name their lines.
function python(PYTHONPATH) {
  const env = { PYTHONPATH, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPYCACHEPREFIX: "/libraries/bytecode" };
  return loadPyodide({ env, indexURL, fsInit: mount });
}

const builder = await python("/libraries/stock:/tools");
const pack = builder.pyimport("sitebuild.pack");
const modules = (await pack.gather()).toJs();

// A second interpreter starts as the page's will, and shows what the game imports.
const trial = await python("/scratch/game.zip:/libraries/page:/tools");
pack.pack(trial.pyimport("sitebuild.library").needed_with(modules).toJs());
