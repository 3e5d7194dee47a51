// The large files, ready for use: from the offline cache, or else as they arrive.

import { byId, config } from "./config.js";
import { download } from "./download.js";
import { LoadError } from "./error.js";
import { isKept, keep, kept } from "./offline.js";

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;
const SCRIPT_PATIENCE_MS = 60_000;
const total = Object.values(config.files).reduce((sum, file) => sum + file.size, 0);
const decodings = [];

function advance(bytes) {
  byId("progress").value += (DOWNLOAD_SHARE * bytes) / total;
}

function fromPage(file) {
  const element = byId(file.url);
  element.remove();
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  advance(file.size);
  return new Response(bytes).body;
}

/** What js/pyodide.js exports. */
export async function loadRuntime() {
  if (config.embedded) return window.rondaRuntime;
  const file = config.files.runtime;
  if (await isKept(file)) advance(file.size);
  // A script tag neither reports progress nor tries again, so it finds the file in the browser's cache.
  else await download(file, advance).pipeTo(new WritableStream());
  await new Promise((onload, reject) => {
    const onerror = () => reject(new LoadError("error.damaged", file.url));
    const script = { crossOrigin: "anonymous", integrity: file.integrity, src: file.url, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
    setTimeout(reject, SCRIPT_PATIENCE_MS, new LoadError("error.cut", file.url));
  });
  return window.rondaRuntime;
}

/** A response that can be read while the file arrives. */
export async function obtain(name, runtime) {
  const file = config.files[name];
  const found = await kept(file);
  if (found) {
    advance(file.size);
    return found;
  }
  const packed = config.embedded ? fromPage(file) : download(file, advance);
  const { XzReadableStream } = await runtime;
  const response = new Response(new XzReadableStream(packed), { headers: { "Content-Type": file.type } });
  const whole = response.clone().blob().catch(() => Promise.reject(new LoadError("error.damaged", file.url)));
  decodings.push(whole);
  whole.then((blob) => keep(file, blob), () => {});
  return response;
}

/** Waits for the files being decoded, and fails if one is damaged. */
export const decoded = () => Promise.all(decodings);
