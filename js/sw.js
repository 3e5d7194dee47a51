// The service worker. RELEASE comes from the build: its page, the files that play needs, and the
// extras that it can do without. All their names hold a hash, so releases never mix.

import { cacheName } from "./cache-name.js";

// Not the packed files. The page looks for those in the cache itself, and can resume their download.
const SERVED = /\.[0-9a-f]{10}\.(?!bin$)\w+$/;
const ANY_KEPT_PAGE = /\/page\.\w+\.txt$/;
const SMALL_FILE_PATIENCE_MS = 30_000;
const ON_THIS_DEVICE = { cache: "only-if-cached", mode: "same-origin" };

const ignore = () => {};
const folder = self.registration.scope;
const openCache = () => caches.open(cacheName(folder));
const cached = (url) => caches.match(url, { cacheName: cacheName(folder), ignoreVary: true }).catch(ignore);
const cachedUrls = async () => (await (await openCache()).keys()).map((request) => request.url);
const absolute = (path) => new URL(path, folder).href;
// A large file is cached as it is sent, until the page swaps it for its decoded form.
const namesOf = ({ url, kept = url }) => [url, kept].map(absolute);
const known = new Set([...RELEASE.needed, ...RELEASE.extras].flatMap(namesOf));
const pageAddresses = ["", "index", "index.html"].map(absolute);
let filling;

async function fetchSound(url, integrity, options) {
  const response = await fetch(url, { integrity, ...options });
  // A file with no digest to check must at least be no Wi-Fi login page.
  const isPage = !integrity && response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${url} did not arrive`);
  return response;
}

/** The browser's own cache has what the page has just used, but may hold a damaged copy. */
function fetchFile({ url, integrity }, signal) {
  return fetchSound(url, integrity, { signal }).catch(() => fetchSound(url, integrity, { signal, cache: "reload" }));
}

const fetchSmallFile = (file) => fetchFile(file, AbortSignal.timeout(SMALL_FILE_PATIENCE_MS));

/** Hosts redirect index.html and add to it. Unless it came unchanged, a copy that is not HTML serves. */
function fetchPage(visited = folder) {
  return fetchSound(visited, RELEASE.page.integrity, ON_THIS_DEVICE).catch(() => fetchSmallFile(RELEASE.page));
}

/** Each file is kept as it arrives, so a second try fetches only the rest. */
async function add(files, obtain) {
  const [cache, urls] = await Promise.all([openCache(), cachedUrls()]);
  const missing = files.filter((file) => !namesOf(file).some((name) => urls.includes(name)));
  await all(missing.map(async (file) => cache.put(file.url, await obtain(file))));
}

/** Fails only once all have ended, so that the next try never repeats a download that is under way. */
const all = (tries) => Promise.allSettled(tries).then(() => Promise.all(tries));

/** The page comes last, so a cache that has it has the whole game. */
function fill(visited) {
  const game = () => add(RELEASE.needed, fetchFile).then(() => add([RELEASE.page], () => fetchPage(visited)));
  filling ??= all([game(), add(RELEASE.extras, fetchSmallFile)]).finally(() => (filling = undefined));
  return filling;
}

/** Chrome compiles a script ahead if a worker fetches it while installing, but never the page's copy. */
async function keepCompiledRuntime() {
  const { url, integrity } = RELEASE.needed.find((file) => file.url.endsWith(".js"));
  await (await openCache()).put(url, await fetchSound(url, integrity, ON_THIS_DEVICE));
}

/** A game that is kept gives way only to a whole one. With none kept, there is nothing to wait for. */
async function install() {
  await keepCompiledRuntime().catch(ignore);
  if ((await cachedUrls()).some((url) => ANY_KEPT_PAGE.test(url))) {
    await fill().catch(ignore);
    if (!(await cached(RELEASE.page.url))) throw new Error("the release did not arrive");
  }
  // A page that is already open has all its code in memory, so taking over never disturbs a round.
  await self.skipWaiting();
}

async function takeOver() {
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(RELEASE.page.url);
}

/** Answers whether to ask again. With storage full, that would only use up the player's data. */
async function fillFor({ source, ports }) {
  const fault = await fill(source.url).then(ignore, (error) => error);
  ports[0]?.postMessage(Boolean(fault) && fault.name !== "QuotaExceededError");
}

/**
 * Not when this worker takes over, since an open page may still need its own release's files.
 * A cache lists oldest first, and what follows this release's page may belong to the next.
 */
async function dropEarlierReleases() {
  const [cache, urls] = await Promise.all([openCache(), cachedUrls()]);
  const earlier = urls.slice(0, Math.max(0, urls.indexOf(absolute(RELEASE.page.url))));
  for (const url of earlier) {
    if (!known.has(url)) await cache.delete(url);
  }
}

async function page() {
  const copy = await cached(RELEASE.page.url);
  return copy && new Response(await copy.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

function answer(url, request) {
  if (pageAddresses.includes(url)) return page();
  if (url === absolute("manifest.json")) return cached(RELEASE.manifest);
  if (url.startsWith(folder) && SERVED.test(url) && request.cache !== "reload") return cached(url);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(fillFor(event)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const finding = answer(url, event.request);
  if (finding) event.respondWith(finding.then((found) => found ?? fetch(event.request)));
  if (event.request.mode === "navigate" && pageAddresses.includes(url)) event.waitUntil(dropEarlierReleases());
});
