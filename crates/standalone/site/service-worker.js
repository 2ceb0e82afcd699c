// Keeps one version of every file, so that wilddie starts offline. A newer version waits until the GM asks for it, or
// until no page is open. The build puts `SITE` above this, with the version and its paths.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on this host have caches too. */
const PREFIX = `wilddie ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function install() {
  const cache = await caches.open(CACHE);
  const isVersioned = (/** @type {string} */ path) => path.includes(SITE.version);
  await cache.addAll(SITE.paths.map((path) => new Request(path, { cache: isVersioned(path) ? "default" : "reload" })));
  // A host may still have the page of the version before, which would name files that are not here.
  for (const path of SITE.paths.filter((path) => path.endsWith("/"))) {
    const page = await (await cache.match(path))?.text();
    if (!page?.includes(SITE.version)) throw new Error("the host is halfway through an update");
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
