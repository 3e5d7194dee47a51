// One rule for a bad connection: whatever went wrong with a file, fetch it afresh, past the
// browser's cache, until it is whole and sound. Meanwhile the player is told what is wrong.

import { hideError, LoadError, showError } from "./error.js";
import { newTransfer } from "./transfer.js";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;
// Each try at a damaged file costs the player the whole of it again.
const LONGEST_PAUSE_AFTER_DAMAGE_MS = 600_000;
const FIRST_PATIENCE_MS = 20_000;
// The page may belong to a release that has been replaced, or the Wi-Fi may have a page to show.
const CURED_BY_RELOADING = ["error.missing", "error.login"];

/** Each download under way, with its fault if it has one. */
const downloads = new Set();
let stalls = 0;
let stallTimer;
let isStalled = false;
let isTelling = false;
let isAbandoned = false;

/** Waits until the downloads now under way have all their bytes. */
export const arrived = () => Promise.all([...downloads].map((each) => each.arrival));

/** Gives up after a worse failure, whose message must stay. */
export function abandonDownloads() {
  isAbandoned = true;
}

function tell() {
  if (isAbandoned) return;
  const fault = [...downloads].find((each) => each.fault)?.fault;
  if (fault) showError(fault.key, fault.message, CURED_BY_RELOADING.includes(fault.key) ? undefined : retry);
  else if (isStalled) showError("error.stalled", "", retry);
  else if (isTelling) hideError();
  isTelling = Boolean(fault) || isStalled;
}

function watchForStall(isStalledNow = false) {
  isStalled = isStalledNow;
  clearTimeout(stallTimer);
  // Each wait is longer, since some proxies send nothing until they have the whole file.
  stallTimer = setTimeout(reconnect, FIRST_PATIENCE_MS * (stalls + 1));
  tell();
}

function reconnect() {
  const silent = [...downloads].filter((each) => each.isReceiving);
  if (!silent.length) return;
  stalls += 1;
  for (const each of silent) each.attempt.abort();
  watchForStall(true);
}

function retry() {
  for (const each of downloads) {
    each.fault = undefined;
    each.attempt.abort();
  }
  watchForStall();
}

/** Tells the player of the fault, and waits for the pause to end or for a retry to cut it short. */
function pause(self, fault, earlierPauses) {
  self.fault = fault;
  self.attempt = new AbortController();
  tell();
  const longest = fault.key === "error.damaged" ? LONGEST_PAUSE_AFTER_DAMAGE_MS : LONGEST_PAUSE_MS;
  return new Promise((resume) => {
    self.attempt.signal.onabort = resume;
    setTimeout(resume, Math.min(FIRST_PAUSE_MS * 2 ** earlierPauses, longest));
  });
}

/**
 * Gives what `read` makes of the file's stream. If `read` finds it damaged, it is called again with
 * a new stream. `showProgress` gets the number of bytes received so far.
 */
export async function download(file, read, showProgress) {
  const self = {};
  let announceArrival;
  self.arrival = new Promise((resolve) => (announceArrival = resolve));
  let transfer;
  let reading;
  let failures = 0;

  function hear(received, hasGrown) {
    if (hasGrown) self.fault = undefined;
    showProgress(received);
    watchForStall();
  }

  async function attempt(options) {
    if (!transfer) {
      transfer = newTransfer(file, hear);
      reading = read(transfer.stream);
    }
    self.isReceiving = true;
    watchForStall(isStalled);
    // Damage may come to light before the last byte.
    await Promise.race([transfer.receiveRest(options), reading]).finally(() => (self.isReceiving = false));
    announceArrival();
    return reading;
  }

  downloads.add(self);
  for (let cache = "default"; ; cache = "reload") {
    const { signal } = (self.attempt = new AbortController());
    try {
      const result = await attempt({ signal, cache });
      downloads.delete(self);
      tell();
      return result;
    } catch (error) {
      if (isAbandoned || !(error instanceof LoadError)) throw error;
      if (error.key === "error.damaged") transfer = undefined;
      else if (signal.aborted) continue;
      self.attempt.abort();
      // The first failure may be a bad copy in the cache, so it is tried again at once, in silence.
      if (failures) await pause(self, error, failures - 1);
      failures += 1;
    }
  }
}

addEventListener("online", retry);
