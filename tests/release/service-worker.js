// Shows our own page, not the browser's error, when the server cannot be reached.
// It keeps only that page and its files: a game is never answered from a cache.
{
  const worker = /** @type {any} */ (self);
  // The build and the language are in this worker's address, so a change of either installs anew.
  const CACHE = `offline${location.search}`;
  const OFFLINE_PAGE = "/offline";
  const PROXY_HAS_NO_SERVER = [502, 504];

  const keepOfflinePage = async () => {
    const cache = await caches.open(CACHE);
    await cache.add(OFFLINE_PAGE);
    const html = (await (await kept(OFFLINE_PAGE))?.text()) ?? "";
    const files = html.match(/(?<=(?:href|src)=")\/static\/[^"#]+\.(?:css|js|svg)/g);
    await cache.addAll([...new Set(files)]);
    await worker.skipWaiting();
  };

  const takeOver = async () => {
    const old = (await caches.keys()).filter((name) => name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.registration.navigationPreload?.enable();
    await worker.clients.claim();
  };

  /** @param {RequestInfo} request */
  const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

  /** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
  const page = async (event) => {
    try {
      const response = (await event.preloadResponse) ?? (await fetch(event.request));
      if (!PROXY_HAS_NO_SERVER.includes(response.status)) return response;
    } catch {
      // No connection.
    }
    return (await kept(OFFLINE_PAGE)) ?? Response.error();
  };

  /** @param {Request} request */
  const file = async (request) => (await kept(request)) ?? fetch(request);

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepOfflinePage());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
  worker.onfetch = (/** @type {any} */ event) => {
    const { mode, method, url } = event.request;
    if (method !== "GET") return;
    if (mode === "navigate") event.respondWith(page(event));
    else if (new URL(url).pathname.startsWith("/static/")) event.respondWith(file(event.request));
  };
}
