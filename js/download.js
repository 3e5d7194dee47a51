// Fetches the runtime's files, with true progress, and notices when they stop coming.

import { cacheName } from "./cache-name.js";
import { byId, config, showError } from "./lobby.js";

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
let received = 0;
let stallTimer;
let stalled = false;

function stopWatching() {
  clearTimeout(stallTimer);
  if (stalled) byId("error").close();
  stalled = false;
}

function noteProgress(weight) {
  received += weight;
  byId("progress").value = (DOWNLOAD_SHARE * received) / total;
  stopWatching();
  stallTimer = setTimeout(() => {
    stalled = true;
    showError("error.stalled");
  }, STALL_MS);
}

function unzipped(stream) {
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function fromPage(name) {
  const element = byId(`file-${name}`);
  element.remove();
  return unzipped((await fetch(`data:;base64,${element.textContent}`)).body);
}

async function fromSite(file) {
  const response = await fetch(file.url, { signal: downloading.signal });
  if (!response.ok) throw new LoadError("error.missing", `${file.url}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      noteProgress((file.weight * chunk.length) / file.size);
      output.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (blob.size !== file.size) {
    // Otherwise the browser's cache would answer the retry with the same cut-off file.
    fetch(file.url, { cache: "reload" }).then((fresh) => fresh.blob()).catch(() => {});
    throw new LoadError("error.network", `${file.url}: ${blob.size} / ${file.size} B`);
  }
  file.blob = blob;
  return file.zipped ? unzipped(blob.stream()) : blob;
}

async function download(name, file) {
  try {
    const blob = await (config.embedded ? fromPage(name) : fromSite(file));
    return blob.slice(0, blob.size, file.type);
  } catch (error) {
    throw error instanceof LoadError ? error : new LoadError("error.network", file.url);
  }
}

/** Starts every download. Returns a promise of each file by name, and one for them all. */
export function downloadAll() {
  noteProgress(0);
  const entries = Object.entries(config.files).map(([name, file]) => [name, download(name, file)]);
  const all = Promise.all(entries.map(([, blob]) => blob)).finally(() => {
    downloading.abort();
    stopWatching();
  });
  return { ...Object.fromEntries(entries), all };
}

/** Hands the downloads to the service worker's cache, so that no byte is sent twice. */
export async function keepDownloads() {
  const cache = await caches.open(cacheName(new URL(".", location.href).href));
  for (const file of Object.values(config.files)) {
    if (!(await cache.match(file.url))) await cache.put(file.url, new Response(file.blob));
    delete file.blob;
  }
}
