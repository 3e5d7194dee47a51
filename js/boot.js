// Opens the modal, starts Python, and hands the page to py/main.py.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import { abandonDownloads, arrived, LoadError } from "./download.js";
import { isReady, showError } from "./error.js";
import { decoded, obtain, script } from "./files.js";
import * as form from "./form.js";
import { leaveLobby, openLobby, state } from "./lobby.js";
import { prepareOfflinePlay, watchForRelease } from "./offline.js";
import { startPyodide } from "./pyodide.js";

const GAME_ZIP = "/ronda.zip";

async function startPython() {
  // Files are decoded one at a time, in this order. The largest is compiled as it arrives.
  const [loader, runtime, stdlib, wasm] = ["loader", "runtime", "stdlib", "wasm"].map(obtain);
  const parts = { loader: script(loader), runtime: script(runtime), stdlib, wasm: WebAssembly.compileStreaming(wasm) };
  // The game is needed last, so it travels while Python starts.
  const game = wasm.then(arrived).then(() => obtain("game")).then((response) => response.arrayBuffer());
  const [pyodide, archive] = await Promise.all([startPyodide(parts, config.lockFile), game, parts.wasm]);
  pyodide.FS.writeFile(GAME_ZIP, new Uint8Array(archive));
  pyodide.pyimport("sys").path.insert(0, GAME_ZIP);
  return pyodide;
}

async function boot() {
  // A release that arrives before the player has touched anything need not wait for next time.
  watchForRelease(() => state.touched || isReady() || location.reload());
  // A damaged file also stops Python from starting, and is the cause to name.
  const pyodide = await startPython().finally(decoded);
  byId("progress").value = 1;
  await pyodide.pyimport("main").start({ audio, form, leaveLobby, showError, publicAddress: config.publicAddress });
  prepareOfflinePlay();
}

function bootOrSayWhy() {
  if (!window.rondaCanRun) return;
  boot().catch((error) => {
    abandonDownloads();
    showError(error instanceof LoadError ? error.key : "error.start", String(error.message).slice(-300));
  });
}

openLobby();
// The one-file game's files follow this script, and the guard checks that they all arrive.
if (config.embedded) addEventListener("DOMContentLoaded", bootOrSayWhy);
else bootOrSayWhy();
