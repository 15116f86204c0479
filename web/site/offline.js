/** The service worker. It serves the app from its cache, and a new release from the next visit on. */
const FILES = ["./", "manifest.json", "icon-192.png", "icon-512.png"];

/** Other apps, and other copies of this one, may share the host and so its caches. */
const FAMILY = `nonet ${self.registration.scope} `;
const CACHE = `${FAMILY}{release}`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOldReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
