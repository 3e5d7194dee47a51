// The large files, decoded: from the offline cache, or else as they arrive.

import { byId, config } from "./config.js";
import { download, LoadError } from "./download.js";
import { keep, kept } from "./offline.js";

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;
const total = Object.values(config.files).reduce((sum, file) => sum + file.size, 0);
const decodings = [];
let decoder;

function advance(bytes) {
  byId("progress").value += (DOWNLOAD_SHARE * bytes) / total;
}

async function fromPage(file) {
  const element = byId(file.url);
  element.remove();
  advance(file.size);
  return (await fetch(`data:;base64,${element.textContent}`)).body;
}

async function decode(file, packed) {
  if (file === config.files.decoder) return (await packed).pipeThrough(new DecompressionStream("gzip"));
  const { XzReadableStream } = await (decoder ??= script(obtain("decoder")));
  return new XzReadableStream(await packed);
}

/** A response that can be read while the file arrives. */
export async function obtain(name) {
  const file = config.files[name];
  const found = await kept(file);
  if (found) {
    advance(file.size);
    return found;
  }
  const packed = config.embedded ? fromPage(file) : download(file, advance);
  const response = new Response(await decode(file, packed), { headers: { "Content-Type": file.type } });
  const whole = response.clone().blob().catch(() => Promise.reject(new LoadError("error.damaged", file.url)));
  decodings.push(whole);
  whole.then((blob) => keep(file, blob), () => {});
  return response;
}

/** Waits for the files being decoded, and fails if one is damaged. */
export const decoded = () => Promise.all(decodings);

export async function script(obtaining) {
  const response = await obtaining;
  // Always read: an unread response keeps the worker busy, and a new release waiting.
  const source = await response.blob();
  // By its own URL where it has one, so that the browser can reuse its compiled form.
  if (response.url) return import(response.url);
  const url = URL.createObjectURL(source);
  return import(url).finally(() => URL.revokeObjectURL(url));
}
