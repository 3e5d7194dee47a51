// The service worker. RELEASE comes from the build: its page, its manifest, and every file
// that the page uses. All those names hold a hash of their contents, so releases never mix.

import { cacheName } from "./cache-name.js";

const HASHED = /\.[0-9a-f]{10}\.\w+$/;
const folder = self.registration.scope;
const openCache = () => caches.open(cacheName(folder));
const absolute = (path) => new URL(path, folder).href;
// A large file is cached as it is sent, until the page swaps it for its decoded form.
const namesOf = ({ url, kept = url }) => [url, kept].map(absolute);
const known = new Set(RELEASE.files.flatMap(namesOf));
const pageAddresses = ["", "index", "index.html"].map(absolute);

async function add(cache, { url, integrity }, mode) {
  const response = await fetch(url, { integrity, cache: mode });
  // A file with no digest to check must at least be no Wi-Fi login page.
  const isPage = !integrity && response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${url} did not arrive`);
  await cache.put(url, response);
}

/** Each file is kept as it arrives, so a second try fetches only the rest. */
async function fill() {
  const cache = await openCache();
  const cached = new Set((await cache.keys()).map((request) => request.url));
  const missing = RELEASE.files.filter((file) => !namesOf(file).some((name) => cached.has(name)));
  // The browser's own cache has what the page has just used, but may hold a damaged copy.
  await Promise.all(missing.map((file) => add(cache, file, "default").catch(() => add(cache, file, "reload"))));
}

/**
 * Not when this worker takes over, since an open page may still need its own release's files.
 * A cache lists oldest first, and what follows this release's page may belong to the next.
 */
async function dropEarlierReleases() {
  const cache = await openCache();
  const urls = (await cache.keys()).map((request) => request.url);
  for (const url of urls.slice(0, urls.indexOf(absolute(RELEASE.page)))) {
    if (!known.has(url)) await cache.delete(url);
  }
}

const cached = (url) => caches.match(url, { cacheName: cacheName(folder), ignoreVary: true }).catch(() => {});

/** Hosts redirect index.html and add to it, so the page is kept from a copy that is not HTML. */
async function page() {
  const copy = await cached(absolute(RELEASE.page));
  return copy && new Response(await copy.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

function answer(url) {
  if (pageAddresses.includes(url)) return page();
  if (url === absolute("manifest.json")) return cached(absolute(RELEASE.manifest));
  if (url.startsWith(folder) && HASHED.test(url)) return cached(url);
}

// A page that is already open has all its code in memory, so taking over never disturbs a round.
self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const finding = answer(url);
  if (finding) event.respondWith(finding.then((found) => found ?? fetch(event.request)));
  if (event.request.mode === "navigate" && pageAddresses.includes(url)) event.waitUntil(dropEarlierReleases());
});
