// Opens the modal, starts Python, and hands the page to py/main.py.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import { abandonDownloads } from "./download.js";
import { isReady, LoadError, showError } from "./error.js";
import { loadRuntime, obtain } from "./files.js";
import * as form from "./form.js";
import { leaveLobby, openLobby, state } from "./lobby.js";
import { finishKeeping, startWorker } from "./offline.js";

/** What the host's security policy refused. It is the cause of whatever else then fails. */
let refusal;

async function loadMain(runtime) {
  const bytes = (response) => response.arrayBuffer();
  // Files are decoded one at a time, in this order. The largest is compiled as it arrives.
  const stdlib = obtain("stdlib", runtime, bytes);
  const wasm = obtain("wasm", runtime, (response) => WebAssembly.compileStreaming(response));
  const game = obtain("game", runtime, bytes);
  const starting = runtime.then(({ startPython }) => startPython({ wasm, stdlib, game }, config.lockFile));
  const [main] = await Promise.all([starting, wasm, stdlib, game]);
  return main;
}

async function boot() {
  if (!byId("style").sheet) throw new LoadError("error.policy", "style-src");
  const runtime = loadRuntime();
  // A release that arrives before the player has touched anything need not wait for next time.
  startWorker(runtime, () => state.touched || isReady() || location.reload());
  const main = await loadMain(runtime);
  byId("progress").value = 1;
  await main.start({ audio, form, leaveLobby, showError, publicAddress: config.publicAddress });
  finishKeeping();
}

function sayWhy(error) {
  const cause = refusal ?? error;
  abandonDownloads();
  // The guard has replaced the page with a message of its own.
  if (!window.rondaCanRun) return;
  showError(cause instanceof LoadError ? cause.key : "error.start", String(cause.message).slice(-300));
}

function bootOrSayWhy() {
  if (window.rondaCanRun) boot().catch(sayWhy);
}

addEventListener("securitypolicyviolation", ({ disposition, blockedURI, effectiveDirective }) => {
  const isNeeded = blockedURI === "wasm-eval" || Object.values(config.files).some(({ url }) => blockedURI.endsWith(url));
  if (disposition !== "enforce" || !isNeeded || isReady()) return;
  refusal = new LoadError("error.policy", `${effectiveDirective}: ${blockedURI}`);
  sayWhy();
});

openLobby();
// The one-file game's files follow this script, and the guard checks that they all arrive.
if (config.embedded) addEventListener("DOMContentLoaded", bootOrSayWhy);
else bootOrSayWhy();
