// Fetches the runtime's files, with true progress, and notices when they stop coming.

import { cacheName } from "./cache-name.js";
import { byId, config } from "./config.js";
import { hideError, showError } from "./error.js";

const STALL_MS = 20_000;
// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;

export class LoadError extends Error {
  constructor(key, detail) {
    super(detail);
    this.key = key;
  }
}

const total = Object.values(config.files).reduce((sum, file) => sum + file.weight, 0);
const downloading = new AbortController();
// On a retry, the browser's cache must not answer with the same cut-off file.
const cache = performance.getEntriesByType("navigation")[0]?.type === "reload" ? "no-cache" : "default";
let received = 0;
let stallTimer;
let stalled = false;

function stopWatching() {
  clearTimeout(stallTimer);
  if (stalled) hideError();
  stalled = false;
}

function noteProgress(weight) {
  received += weight;
  byId("progress").value = (DOWNLOAD_SHARE * received) / total;
  stopWatching();
  if (downloading.signal.aborted) return;
  stallTimer = setTimeout(() => {
    stalled = true;
    showError("error.stalled");
  }, STALL_MS);
}

const unzip = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

async function fromPage(name) {
  const element = byId(`file-${name}`);
  element.remove();
  return (await fetch(`data:;base64,${element.textContent}`)).body;
}

async function request(file) {
  const response = await fetch(file.url, { signal: downloading.signal, cache }).catch(() => {
    throw new LoadError("error.network", file.url);
  });
  if (!response.ok) throw new LoadError("error.missing", `${file.url}: HTTP ${response.status}`);
  return response;
}

/** Reads a copy of the response, for the progress bar and the offline cache. */
async function follow(file, response) {
  const counter = new TransformStream({
    transform(chunk, output) {
      noteProgress((file.weight * chunk.length) / file.size);
      output.enqueue(chunk);
    },
  });
  file.blob = await new Response(response.clone().body.pipeThrough(counter)).blob().catch(() => new Blob());
  if (file.blob.size !== file.size) throw new LoadError("error.network", file.url);
}

/** The response itself where possible, since browsers keep what they compile from it. */
function usable(file, response) {
  if (!file.zipped && response.headers.get("Content-Type") === file.type) return response;
  return new Response(file.zipped ? unzip(response.body) : response.body, { headers: { "Content-Type": file.type } });
}

/**
 * Starts every download. Returns a promise of each file's response by name, which can be read
 * while it arrives, and a promise that all have arrived whole.
 */
export function downloadAll(cached) {
  noteProgress(0);
  const responses = {};
  const arrivals = Object.entries(config.files).map(([name, file]) => {
    const response = config.embedded ? fromPage(name).then((body) => new Response(body)) : request(file);
    const arrival = cached || config.embedded ? response : response.then((arriving) => follow(file, arriving));
    responses[name] = response.then((arriving) => usable(file, arriving));
    responses[name].catch(() => {});
    return arrival;
  });
  const all = Promise.all(arrivals).finally(stopWatching);
  all.catch(() => downloading.abort());
  return { ...responses, all };
}

/** Hands the downloads to the service worker's cache, so that no byte is sent twice. */
export async function keepDownloads() {
  const kept = await caches.open(cacheName(new URL(".", location.href).href));
  for (const file of Object.values(config.files)) {
    const response = new Response(file.blob, { headers: { "Content-Type": file.type } });
    if (!(await kept.match(file.url))) await kept.put(file.url, response);
    delete file.blob;
  }
}
