// The service worker of the static site: it keeps one whole release, so that the page works offline.
// The site's builder writes a stub at the root, which sets RELEASE and imports this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const prefix = `hangman ${root.pathname} `;
const pageCache = prefix + RELEASE.version;
/** download.js fills the same cache. */
const dataCache = `${prefix}data`;

/** A release replaces the last one only once all of it is here. At a first visit, the solver's worker fetches the data. */
async function install() {
  const page = await caches.open(pageCache);
  await page.addAll(RELEASE.page.map((path) => new Request(path, { cache: "no-cache" })));
  const data = await caches.open(dataCache);
  for (const path of worker.registration.active ? RELEASE.data : []) {
    if (!(await data.match(path))) await data.add(path);
  }
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== pageCache && name !== dataCache) await caches.delete(name);
  }
  const data = await caches.open(dataCache);
  for (const request of await data.keys()) {
    if (!RELEASE.data.includes(pathOf(request))) await data.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
function pathOf(request) {
  return new URL(request.url).pathname.slice(root.pathname.length) || "index.html";
}

/** @param {Request} request */
async function respond(request) {
  const kept = await caches.match(pathOf(request), { cacheName: pageCache });
  // Some hosts redirect index.html to its folder, and a browser refuses a page that is marked as redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(root.href) && RELEASE.page.includes(pathOf(event.request))) event.respondWith(respond(event.request));
});
