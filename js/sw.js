// The service worker. RELEASE comes from the build: its page, and every file that the page uses.
// All those names hold a hash of their contents, so two releases can never be mixed.

import { cacheName } from "./cache-name.js";

const folder = self.registration.scope;
const openCache = () => caches.open(cacheName(folder));
const absolute = (path) => new URL(path, folder).href;
const page = absolute(RELEASE.page);
const files = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [absolute(path), hash]));

async function install() {
  const cache = await openCache();
  const missing = [];
  for (const [url, integrity] of files) {
    if (!(await cache.match(url))) missing.push(new Request(url, { integrity }));
  }
  await cache.addAll(missing);
  // A page that is already open has all its code in memory, so this never disturbs a round.
  await self.skipWaiting();
}

async function activate() {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (!files.has(request.url)) await cache.delete(request);
  }
  await self.clients.claim();
}

async function fromCache(url, request) {
  const cache = await openCache();
  return (await cache.match(url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === folder || url === absolute("index.html")) {
    event.respondWith(fromCache(page, event.request));
  } else if (files.has(url)) {
    event.respondWith(fromCache(url, event.request));
  }
});
