// Brings a file's bytes over a network that may fail. A download never fails: it says what is
// wrong, waits, and goes on from the byte where it stopped.

import { hideError, LoadError, showError } from "./error.js";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;
const FIRST_PATIENCE_MS = 20_000;

/** Each download under way, with its fault if it has one. */
const downloads = new Set();
// After a reload, the browser's cache must not answer with the same damaged file.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
let stalls = 0;
let stallTimer;
let isStalled = false;
let isTelling = false;
let isAbandoned = false;

/** Waits until the downloads now under way have all their bytes. */
export const arrived = () => Promise.all([...downloads].map((each) => each.arrival));

/** After a worse failure, whose message must stay. */
export function abandonDownloads() {
  isAbandoned = true;
}

function tell() {
  if (isAbandoned) return;
  const fault = [...downloads].find((each) => each.fault)?.fault;
  // A missing file may belong to a release that has been replaced, so that retry is a reload.
  if (fault) showError(fault.key, fault.message, fault.key === "error.missing" ? undefined : retry);
  else if (isStalled) showError("error.stalled", "", retry);
  else if (isTelling) hideError();
  isTelling = Boolean(fault) || isStalled;
}

function watchForStall(isStalledNow = false) {
  isStalled = isStalledNow;
  clearTimeout(stallTimer);
  // Each wait is longer, since some proxies send nothing until they have the whole file.
  if (downloads.size) stallTimer = setTimeout(reconnect, FIRST_PATIENCE_MS * (stalls + 1));
  tell();
}

function reconnect() {
  stalls += 1;
  for (const each of downloads) each.attempt.abort();
  watchForStall(true);
}

function retry() {
  for (const each of downloads) {
    each.fault = undefined;
    each.attempt.abort();
  }
  watchForStall();
}

async function request(url, from, options) {
  const response = await fetch(url, { ...options, headers: from ? { Range: `bytes=${from}-` } : {} });
  const detail = `${url}: HTTP ${response.status}`;
  // Some hosts answer with their home page for any name that they do not have.
  const isPage = response.ok && response.headers.get("Content-Type")?.includes("html");
  if (isPage || response.status === 404) throw new LoadError("error.missing", detail);
  if (!response.ok) throw new LoadError("error.host", detail);
  // GitHub Pages gives Firefox a range of the gzipped bytes, which is of no use.
  if (response.status === 206 && response.headers.has("Content-Encoding")) throw new LoadError("error.host", detail);
  return response;
}

/** The file as a stream, which fills whether or not it is read yet. `count` hears of new bytes. */
export function download(file, count) {
  const self = {};
  let received = 0;

  async function receive(output, from, options) {
    const response = await request(file.url, from, options);
    const reader = response.body.getReader();
    // A host may ignore the range, and start again.
    let position = response.status === 206 ? from : 0;
    while (received < file.size) {
      const { value, done } = await reader.read();
      if (done) throw new LoadError("error.network", file.url);
      const fresh = value.subarray(received - position);
      position += value.length;
      if (fresh.length) {
        self.fault = undefined;
        received = position;
        count(fresh.length);
        output.enqueue(fresh);
      }
      watchForStall();
    }
  }

  /** A range that brings nothing may be what the host cannot serve, so the whole file is next. */
  async function attempt(output, options) {
    const from = received;
    await receive(output, from, options).catch((error) => {
      if (!from || received > from) throw error;
      return receive(output, 0, options);
    });
  }

  async function start(output) {
    downloads.add(self);
    watchForStall();
    for (let tries = 0; received < file.size && !isAbandoned; tries++) {
      const { signal } = (self.attempt = new AbortController());
      await attempt(output, { signal, cache: tries || isReload ? "reload" : "default" }).catch((error) => {
        if (signal.aborted) return;
        self.fault = error instanceof LoadError ? error : new LoadError("error.network", file.url);
        tell();
        return new Promise((resume) => {
          signal.onabort = resume;
          setTimeout(resume, Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS));
        });
      });
    }
    downloads.delete(self);
    watchForStall();
    output.close();
  }

  return new ReadableStream({ start: (output) => void (self.arrival = start(output)) });
}

addEventListener("online", retry);
