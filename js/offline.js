// The page's side of offline play. Where any of it is refused, the game still plays.

import { cacheName } from "./cache-name.js";
import { config } from "./config.js";

const ignore = () => {};
// In a sandboxed frame, even naming these throws.
const worker = !config.embedded && origin !== "null" ? navigator.serviceWorker : undefined;
const folder = worker && new URL(".", location.href).href;
const opening = worker && caches.open(cacheName(folder)).catch(ignore);
const keepings = [];

/** Until the game has a worker, that of another site higher up on the host may control the page. */
const hasOwnWorker = () => worker?.controller?.scriptURL === `${folder}sw.js`;

const find = async (name) => (await opening)?.match(name, { ignoreVary: true }).catch(ignore);

/** Whether the worker will answer for the file. */
export const isKept = async (file) => hasOwnWorker() && Boolean(await find(file.url));

/** The decoded file, if an earlier visit kept it. */
export async function kept(file) {
  const found = await find(file.kept);
  if (!found || !hasOwnWorker()) return found;
  // Browsers keep what they compile only from a response that came through the worker.
  const served = await fetch(file.kept).catch(ignore);
  return served?.headers.get("Content-Type") === file.type ? served : found;
}

export function keep(file, blob) {
  const response = new Response(blob, { headers: { "Content-Type": file.type } });
  // The worker fetches a new release's files packed, and leaves decoding to the page.
  keepings.push(opening?.then((cache) => cache.put(file.kept, response).then(() => cache.delete(file.url))).catch(ignore));
}

/** Calls back when a new release has taken over. */
export function watchForRelease(arrived) {
  if (!hasOwnWorker()) return;
  worker.getRegistration().then((registration) => registration?.update()).catch(ignore);
  worker.addEventListener("controllerchange", arrived);
}

/** Has the worker fetch whatever its cache lacks, now and whenever the network returns. */
export async function prepareOfflinePlay() {
  // A worker that is given work keeps its successor waiting.
  const ask = ({ active, installing, waiting }) => installing || waiting || active.postMessage("fill");
  const fill = () => worker?.register("sw.js").then(ask).catch(ignore);
  // So that the worker fetches nothing that the page already has.
  await Promise.all(keepings);
  fill();
  addEventListener("online", fill);
}
