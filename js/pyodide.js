// Starts Pyodide from files that are already on their way.

const EMPTY_MODULE = "data:application/wasm;base64,AGFzbQEAAAA=";

/**
 * Pyodide has no option to take a compiled module, and never settles if its own fails to start.
 * So its loader gets an empty one, for which it completes the imports. Emscripten's
 * `instantiateWasm` hook then starts the real one with them.
 */
function startRuntime(createRuntime, settings, wasm) {
  return new Promise((resolve, reject) => {
    const completeImports = settings.instantiateWasm;
    settings.instantiateWasm = (imports, done) =>
      completeImports(imports, () => {
        wasm.then(async (module) => done(await WebAssembly.instantiate(module, imports), module)).catch(reject);
      });
    createRuntime(settings).then(resolve, reject);
  });
}

/** Takes promises of the two scripts, the standard library's response and the compiled module. */
export async function startPyodide({ loader, runtime, stdlib, wasm }, lockFileContents) {
  const [{ loadPyodide }, { default: createRuntime }, library] = await Promise.all([
    loader,
    runtime,
    stdlib.then((response) => response.blob()),
  ]);
  const stdLibURL = URL.createObjectURL(library);
  return loadPyodide({
    lockFileContents,
    createPyodideModule: (settings) => startRuntime(createRuntime, settings, wasm),
    // The file's name, which the loader adds to this, falls into the fragment.
    indexURL: `${EMPTY_MODULE}#`,
    stdLibURL,
  }).finally(() => URL.revokeObjectURL(stdLibURL));
}
