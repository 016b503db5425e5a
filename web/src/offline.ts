// A service worker, which keeps a copy of the whole site so that it works with no network.

/** The build writes these in: the site's files, and a name that changes when any of them does. */
declare const SITE: { files: string[]; version: string };

/** As much of a service worker's scope as is used here. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** Another copy of the maker may stand in another folder of the same host. */
const PREFIX = `wordgames ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keepAll(): Promise<void> {
  // The page has the same name in every version, so the browser's own copy may be an old one.
  const page = new Request("./", { cache: "reload" });
  await (await caches.open(CACHE)).addAll([page, ...SITE.files]);
}

async function dropEarlierVersions(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/\/(index\.html)?([?#].*)?$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
