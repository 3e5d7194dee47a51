// The large files, ready for use: from the offline cache, or else as they arrive.

import { byId, config } from "./config.js";
import { arrived, download } from "./download.js";
import { LoadError } from "./error.js";
import { find, isKept, keep, kept } from "./offline.js";

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;
const ADLER_MODULUS = 65521;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const totalSize = sum(Object.values(config.files).map((file) => file.size));
const receivedByUrl = {};

function showProgress(file, received) {
  receivedByUrl[file.url] = received;
  byId("progress").value = (DOWNLOAD_SHARE * sum(Object.values(receivedByUrl))) / totalSize;
}

const fromNetwork = (file, read) => download(file, read, (received) => showProgress(file, received));

function fromPage(file) {
  const element = byId(file.url);
  element.remove();
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  showProgress(file, file.size);
  return new Response(bytes).body;
}

/** As zlib computes it. The browser's own digests are missing on a page without HTTPS. */
function adler32(bytes) {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + bytes[index]) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

async function checkedText(file, stream) {
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (adler32(bytes) !== file.checksum) throw new LoadError("error.damaged", file.url);
  keep(file, bytes);
  return new TextDecoder().decode(bytes);
}

function addScript(properties) {
  document.head.append(Object.assign(document.createElement("script"), properties));
}

/** What js/pyodide.js exports. */
export async function loadRuntime() {
  const file = config.files.runtime;
  if (!config.embedded && (await isKept(file))) {
    // By its address, so that the browser can keep what it compiles.
    await new Promise((done) => addScript({ src: file.url, onload: done, onerror: done }));
    showProgress(file, file.size);
  }
  // It runs from the bytes that arrived. An address would mean a second request, which could fail.
  if (!window.rondaRuntime) addScript({ text: await fromNetwork(file, (stream) => checkedText(file, stream)) });
  if (!window.rondaRuntime) throw new LoadError("error.policy", `script-src: ${file.url}`);
  return window.rondaRuntime;
}

/** Gives what `read` makes of the decoded file, which it gets as a response that is still arriving. */
export async function obtain(name, runtime, read) {
  const file = config.files[name];

  async function decode(packed) {
    const { XzReadableStream } = await runtime;
    const response = new Response(new XzReadableStream(packed), { headers: { "Content-Type": file.type } });
    // Damage makes `read` fail as well, and is the cause to name.
    const [whole, result] = await Promise.allSettled([response.clone().blob(), read(response)]);
    if (whole.status === "rejected") throw new LoadError("error.damaged", file.url);
    keep(file, whole.value);
    if (result.status === "rejected") throw result.reason;
    return result.value;
  }

  if (config.embedded) return decode(fromPage(file));
  const found = await kept(file);
  if (found) {
    showProgress(file, file.size);
    return read(found);
  }
  const packed = await find(file.url);
  if (packed) {
    showProgress(file, file.size);
    return decode(packed.body);
  }
  // The game is needed last, so it travels while Python starts.
  if (name === "game") await arrived();
  return fromNetwork(file, decode);
}
