// The runtime: the one script besides the page's own. It decodes the large files and starts Python.

import { loadPyodide } from "pyodide/pyodide.mjs";
import createRuntime from "trimmed-pyodide";
import { files } from "./in-memory.js";

export { XzReadableStream } from "xz-decompress";

const GAME_ZIP = "/ronda.zip";
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * Pyodide has no option to take a compiled module, and never settles if its own fails to start.
 * So its loader gets an empty one, for which it completes the imports. Emscripten's
 * `instantiateWasm` hook then starts the real one with them.
 */
function startRuntime(settings, wasm) {
  return new Promise((resolve, reject) => {
    const completeImports = settings.instantiateWasm;
    settings.instantiateWasm = (imports, done) =>
      completeImports(imports, () => {
        wasm.then(async (module) => done(await WebAssembly.instantiate(module, imports), module)).catch(reject);
      });
    createRuntime(settings).then(resolve, reject);
  });
}

/** Takes promises of the compiled module and of the two archives' bytes, and gives py/main.py. */
export async function startPython({ wasm, stdlib, game }, lockFileContents) {
  files["/pyodide.asm.wasm"] = new Response(EMPTY_MODULE, { headers: { "Content-Type": "application/wasm" } });
  files["/python_stdlib.zip"] = { ok: true, arrayBuffer: () => stdlib };
  await stdlib;
  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    lockFileContents,
    createPyodideModule: (settings) => startRuntime(settings, wasm),
  });
  pyodide.FS.writeFile(GAME_ZIP, new Uint8Array(await game), { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, GAME_ZIP);
  const collector = pyodide.pyimport("gc");
  // The game makes few cycles, and at the usual threshold several collections land in each round.
  collector.set_threshold(20_000);
  const main = pyodide.pyimport("main");
  // What the imports made lasts as long as the page, so the collector need never look at it.
  collector.freeze();
  return main;
}
