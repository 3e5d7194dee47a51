// Loads Pyodide and hands the page to py/main.py.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import { downloadAll, keepDownloads, LoadError } from "./download.js";
import { showError } from "./error.js";
import { leaveLobby, openLobby, state } from "./lobby.js";

const PYODIDE_URL = new URL("pyodide-in-memory/", location.href).href;
const GAME_ZIP = "/ronda.zip";

/** From the offline cache by its URL, so that the browser can reuse its compiled form. */
async function importScript(download, cached) {
  const response = await download;
  if (cached && response.url) return import(response.url);
  const url = URL.createObjectURL(await response.blob());
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/** Pyodide fetches two files itself. They are already on their way, so answer for them. */
function answerFetches(answers) {
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    const answer = answers[String(url).replace(PYODIDE_URL, "")];
    return answer ?? realFetch(url, options);
  };
  return () => (window.fetch = realFetch);
}

/** loadPyodide never settles if the wasm fails to start, so that failure is caught here. */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

async function startPython(files, cached) {
  const scripts = [files.loader, files.runtime].map((script) => importScript(script, cached));
  const [{ loadPyodide }, runtime] = await Promise.all(scripts);
  const restoreFetch = answerFetches({ "pyodide.asm.wasm": files.wasm, "python_stdlib.zip": files.stdlib });
  const loading = loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: PYODIDE_URL,
    packageBaseUrl: PYODIDE_URL,
    lockFileContents: config.lockFile,
    env: { PYTHONPATH: GAME_ZIP },
    fsInit: async (fs) => fs.writeFile(GAME_ZIP, new Uint8Array(await (await files.game).arrayBuffer())),
  });
  return Promise.race([loading, wasmFailure()]).finally(restoreFetch);
}

/** A release that arrives before the player has touched anything need not wait for next time. */
function watchForRelease(worker) {
  worker.getRegistration().then((registration) => registration?.update()).catch(() => {});
  worker.addEventListener("controllerchange", () => {
    if (!state.touched && !document.documentElement.hasAttribute("data-ready")) location.reload();
  });
}

async function boot() {
  const worker = config.embedded ? undefined : navigator.serviceWorker;
  const cached = Boolean(worker?.controller);
  if (cached) watchForRelease(worker);

  const files = downloadAll(cached);
  // A cut-off file also stops Python from starting, and is the cause to name.
  const starting = startPython(files, cached).catch((error) => files.all.then(() => Promise.reject(error)));
  const [pyodide] = await Promise.all([starting, files.all]);
  byId("progress").value = 1;
  await pyodide.pyimport("main").start({ audio, leaveLobby, showError, publicAddress: config.publicAddress });

  // Without offline support the game still plays.
  if (worker && !cached) keepDownloads().then(() => worker.register("sw.js")).catch(() => {});
}

openLobby();
boot().catch((error) => {
  showError(error instanceof LoadError ? error.key : "error.start", String(error.message).slice(-300));
});
