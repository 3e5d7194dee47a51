// Brings a file's bytes over a network that may fail. A download never fails: it says what is
// wrong, waits, and goes on from the byte where it stopped.

import { hideError, showError } from "./error.js";

const STALL_MS = 20_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

export class LoadError extends Error {
  constructor(key, detail) {
    super(detail);
    this.key = key;
  }
}

/** Each download under way, with its fault if it has one. */
const downloads = new Set();
// After a reload, the browser's cache must not answer with the same damaged file.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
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

function noteStall() {
  isStalled = true;
  tell();
}

function noteActivity() {
  clearTimeout(stallTimer);
  isStalled = false;
  if (downloads.size) stallTimer = setTimeout(noteStall, STALL_MS);
  tell();
}

function retry() {
  for (const each of downloads) {
    each.fault = undefined;
    each.attempt.abort();
  }
  noteActivity();
}

async function request({ url }, from, signal, isRetry) {
  const headers = from ? { Range: `bytes=${from}-` } : {};
  const response = await fetch(url, { signal, headers, cache: isRetry || isReload ? "no-cache" : "default" });
  const detail = `${url}: HTTP ${response.status}`;
  // Some hosts answer with their home page for any name that they do not have.
  const isPage = response.ok && response.headers.get("Content-Type")?.includes("html");
  if (isPage || response.status === 404) throw new LoadError("error.missing", detail);
  if (!response.ok) throw new LoadError("error.host", detail);
  return response;
}

/** The file as a stream, which fills whether or not it is read yet. `count` hears of new bytes. */
export function download(file, count) {
  const self = {};
  let received = 0;

  async function receive(output, isRetry) {
    const response = await request(file, received, self.attempt.signal, isRetry);
    const reader = response.body.getReader();
    // A host may ignore the range, and start again.
    let position = response.status === 206 ? received : 0;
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
      noteActivity();
    }
  }

  async function start(output) {
    downloads.add(self);
    noteActivity();
    for (let failures = 0; received < file.size && !isAbandoned; failures++) {
      const { signal } = (self.attempt = new AbortController());
      await receive(output, failures > 0).catch((error) => {
        if (signal.aborted) return;
        self.fault = error instanceof LoadError ? error : new LoadError("error.network", file.url);
        tell();
        return new Promise((resume) => {
          signal.onabort = resume;
          setTimeout(resume, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
        });
      });
    }
    downloads.delete(self);
    noteActivity();
    output.close();
  }

  return new ReadableStream({ start: (output) => void (self.arrival = start(output)) });
}

addEventListener("online", retry);
