// The service worker of the static site: it keeps whole releases, so that the page works offline.
// The site's builder writes RELEASE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const prefix = `hangman ${root.pathname} `;
const pageCache = prefix + RELEASE.version;
/** download.js fills the same cache. */
const dataCache = `${prefix}data`;

const INDEX = "index.html";

/** A release replaces the last one only once it has cached the page, and the new version of every cached data file. */
async function install() {
  const page = await caches.open(pageCache);
  await Promise.all(Object.entries(RELEASE.page).map(async ([path, integrity]) => page.put(path, await fetchChecked(path, integrity))));
  const data = await caches.open(dataCache);
  const kept = (await data.keys()).map((request) => withoutHash(pathOf(request)));
  for (const [path, integrity] of Object.entries(RELEASE.data)) {
    if (kept.includes(withoutHash(path)) && !(await data.match(path))) await data.put(path, await fetchChecked(path, integrity));
  }
  await worker.skipWaiting();
}

/**
 * Fetches a file, and fails unless it matches its integrity hash. Some hosts add to a page, so index.html need only be
 * complete and of this release.
 * @param {string} path
 * @param {string} integrity
 */
async function fetchChecked(path, integrity) {
  const response = await fetch(path, { cache: "reload", integrity: path === INDEX ? "" : integrity });
  const text = path === INDEX ? await response.clone().text() : undefined;
  if (!response.ok || (text !== undefined && !(text.includes(RELEASE.version) && text.includes("</html>")))) throw new Error(`${path} is damaged`);
  return response;
}

/** @param {string} path */
function withoutHash(path) {
  return path.replace(/-\w+\.bin$/, "");
}

/**
 * Deletes the other releases' caches, but only when a single tab is open and it shows this release. An open tab goes on
 * using the release that it started with.
 * @param {string} shown
 */
async function dropOtherReleases(shown) {
  const isReplaced = worker.registration.installing || worker.registration.waiting;
  if (shown !== RELEASE.version || isReplaced || (await worker.clients.matchAll({ type: "window" })).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== pageCache && name !== dataCache) await caches.delete(name);
  }
  const data = await caches.open(dataCache);
  for (const request of await data.keys()) {
    if (!(pathOf(request) in RELEASE.data)) await data.delete(request);
  }
}

/** @param {Request} request */
function pathOf(request) {
  return new URL(request.url).pathname.slice(root.pathname.length) || INDEX;
}

/**
 * Scripts and styles have a folder for each release, so an older tab finds its own.
 * @param {Request} request
 */
async function respond(request) {
  const path = pathOf(request);
  const kept = await caches.match(path, path in RELEASE.page ? { cacheName: pageCache } : {});
  // Some hosts redirect index.html to its folder, and a browser refuses a page that is marked as redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOtherReleases(event.data.showing)));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.startsWith(root.href) ? pathOf(event.request) : "";
  if (path in RELEASE.page || path.startsWith("assets")) event.respondWith(respond(event.request));
});
