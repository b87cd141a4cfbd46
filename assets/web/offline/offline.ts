// The service worker. It keeps one whole release, for when there is no network.

declare const self: ServiceWorkerGlobalScope;
/** The bundler gives these: the files of the release, and a hash of them all. */
declare const FILES: string[];
declare const RELEASE: string;

/** How many milliseconds a slow network may take over the page. */
const PATIENCE = 3000;
/** Other folders of the host may hold other copies of the game. */
const PREFIX = `mousehole ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

const kept = (file: string) => caches.match(file, { cacheName: CACHE });

/** The network comes first, so a new release is taken at once. The browser's cache may hold a stale page. */
async function page(url: string): Promise<Response> {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await kept("index.html")) ?? fresh;
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (file === "" || file === "index.html") event.respondWith(page(request.url));
  else if (FILES.includes(file)) event.respondWith(kept(file).then((response) => response ?? fetch(request)));
});

export {};
