// Brings one copy of a file over the network. After a break it goes on from the same byte.

import { LoadError } from "./error.js";

const NETWORK_LOGIN_REQUIRED = 511;

async function request(url, from, options) {
  const response = await fetch(url, { ...options, headers: from ? { Range: `bytes=${from}-` } : {} });
  const { ok, status, headers } = response;
  const detail = `${url}: HTTP ${status}`;
  const isPage = ok && headers.get("Content-Type")?.includes("html");
  if (isPage || status === NETWORK_LOGIN_REQUIRED) throw new LoadError("error.login", detail);
  if (status === 404) throw new LoadError("error.missing", detail);
  if (!ok) throw new LoadError("error.host", detail);
  // GitHub Pages gives Firefox a range of the gzipped bytes, which is of no use.
  if (status === 206 && headers.has("Content-Encoding")) throw new LoadError("error.host", detail);
  return response;
}

/**
 * `stream` fills whether or not it is read yet. Each call of `receiveRest` is one try at finishing
 * it, with options for `fetch`. Whenever bytes come, `hear` gets the total so far and whether it grew.
 */
export function newTransfer(file, hear) {
  let output;
  let received = 0;
  const stream = new ReadableStream({ start: (controller) => void (output = controller) });

  async function receive(from, options) {
    const response = await request(file.url, from, options);
    const reader = response.body.getReader();
    // A host may ignore the range, and start again.
    let position = response.status === 206 ? from : 0;
    while (received < file.size) {
      const { value, done } = await reader.read();
      if (done) throw new LoadError("error.network", file.url);
      const fresh = value.subarray(received - position);
      position += value.length;
      received += fresh.length;
      if (fresh.length) output.enqueue(fresh);
      hear(received, fresh.length > 0);
    }
    output.close();
  }

  async function receiveRest(options) {
    const from = received;
    if (from >= file.size) return;
    await receive(from, options)
      .catch((error) => {
        if (!from || received > from) throw error;
        // A range that brings nothing may be what the host cannot serve, so the whole file is next.
        return receive(0, options);
      })
      .catch((error) => {
        throw error instanceof LoadError ? error : new LoadError("error.network", file.url);
      });
  }

  return { stream, receiveRest };
}
