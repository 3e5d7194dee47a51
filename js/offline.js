// The page's side of offline play. Where any of it is refused, the game still plays.

import { cacheName } from "./cache-name.js";
import { config } from "./config.js";
import { pause } from "./pause.js";

// A browser may stop a worker before it has answered.
const PATIENCE_MS = 60_000;

const ignore = () => {};
// In a sandboxed frame, even naming these throws.
const workers = !config.embedded && origin !== "null" ? navigator.serviceWorker : undefined;
const folder = workers && new URL(".", location.href).href;
const opening = workers && caches.open(cacheName(folder)).catch(ignore);
const keepings = [];
let registering;

/** Until the game has a worker, that of another site higher up on the host may control the page. */
const isOwn = (worker) => worker?.scriptURL === `${folder}sw.js`;
const hasOwnWorker = () => isOwn(workers?.controller);

export const find = async (name) => (await opening)?.match(name, { ignoreVary: true }).catch(ignore);

/** Whether the worker will answer for the file. */
export const isKept = async (file) => hasOwnWorker() && Boolean(await find(file.kept));

/** The decoded file, if an earlier visit kept it. */
export async function kept(file) {
  const found = await find(file.kept);
  if (!found || !hasOwnWorker()) return found;
  // Browsers keep what they compile only from a response that came through the worker.
  const served = await fetch(file.kept).catch(ignore);
  return served?.headers.get("Content-Type") === file.type ? served : found;
}

export function keep(file, contents) {
  async function put(cache) {
    await cache.put(file.kept, new Response(contents, { headers: { "Content-Type": file.type } }));
    // The worker fetches a new release's files packed, and leaves decoding to the page.
    if (file.url !== file.kept) await cache.delete(file.url);
  }
  keepings.push(opening?.then(put).catch(ignore));
}

/** The worker keeps the page last, so with that the game is whole. */
async function showWhetherKept() {
  document.documentElement.toggleAttribute("data-unkept", !(await find(config.keptPage)));
}

async function keepTrying(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch {
      showWhetherKept();
      await pause(failures);
    }
  }
}

/**
 * The game's own worker takes the page from any other site's at once. With none in the way, it starts
 * when `runtime` has arrived, to compile that for the next visit, and is in place if the signal fades.
 * Calls back if a release other than this page's takes over.
 */
export function startWorker(runtime, releaseArrived) {
  if (!workers) return;
  workers.onmessage = ({ source, data }) => isOwn(source) && data !== config.keptPage && releaseArrived();
  const register = () => keepTrying(() => workers.register("sw.js"));
  // The page's own copy is kept first, so that the worker's replaces it.
  const arrival = runtime.then(() => Promise.all(keepings), ignore);
  registering = workers.controller ? register().then(updated) : arrival.then(register);
}

/** Until the check has ended, the newest worker may be one whose release has left the host. */
async function updated(registration) {
  await registration.update().catch(ignore);
  return registration;
}

/** Asks the newest worker, since one that is given work keeps its successor waiting. */
function askToFill({ installing, waiting, active }) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: shouldAskAgain }) => (shouldAskAgain ? reject() : resolve());
    setTimeout(reject, PATIENCE_MS);
    (installing ?? waiting ?? active).postMessage("fill", [port2]);
  });
}

/** Has the worker add what the page has not kept itself. */
export async function finishKeeping() {
  const [registration] = await Promise.all([registering, ...keepings]);
  if (!registration) return;
  await keepTrying(() => askToFill(registration));
  await showWhetherKept();
}
