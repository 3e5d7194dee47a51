// One rule for a bad connection: whatever went wrong with a file, fetch it afresh, past the
// browser's cache, until it is whole and sound. Meanwhile the player is told what is wrong.

import { hideError, LoadError, showError } from "./error.js";
import { pause } from "./pause.js";
import { newTransfer } from "./transfer.js";

// Each try at a damaged file costs the player the whole of it again.
const AFTER_DAMAGE = { longest: 600_000 };
const PATIENCE_MS = 20_000;
// A player who has pressed "Try again" is watching, and should soon hear how it went.
const PATIENCE_AFTER_RETRY_MS = 8000;
// The page may belong to a release that has been replaced, or the Wi-Fi may have a page to show.
const CURED_BY_RELOADING = ["error.missing", "error.login"];

/** Each download under way, with its fault if it has one. */
const downloads = new Set();
let patience = PATIENCE_MS;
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
  stallTimer = setTimeout(reconnect, patience);
  tell();
}

function reconnect() {
  const silent = [...downloads].filter((each) => each.isReceiving);
  if (!silent.length) return;
  // Some proxies send nothing until they have the whole file.
  patience += PATIENCE_MS;
  for (const each of silent) each.attempt.abort();
  watchForStall(true);
}

function retry() {
  patience = PATIENCE_AFTER_RETRY_MS;
  for (const each of downloads) {
    each.fault = undefined;
    each.attempt.abort();
  }
  watchForStall();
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
  let fruitlessTries = 0;
  let damagedCopies = 0;

  function hear(received, hasGrown) {
    // Waits grow only while nothing new arrives.
    if (hasGrown) {
      self.fault = undefined;
      fruitlessTries = 0;
      patience = PATIENCE_MS;
    }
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
      const isDamaged = error.key === "error.damaged";
      if (isDamaged) transfer = undefined;
      else if (signal.aborted) continue;
      self.attempt.abort();
      const failures = isDamaged ? damagedCopies++ : fruitlessTries++;
      // One failure may be a blip, or a bad copy in the cache, so it is tried again at once, in silence.
      if (!failures) continue;
      self.fault = error;
      self.attempt = new AbortController();
      tell();
      await pause(failures - 1, { ...(isDamaged && AFTER_DAMAGE), signal: self.attempt.signal });
    }
  }
}

addEventListener("online", retry);
