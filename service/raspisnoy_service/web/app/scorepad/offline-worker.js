// @ts-check
// The service worker's part in opening the page without a network, from the copy that `offline.js` keeps.
//
// The network comes first, so a new release is never hidden. A page that did open from the copy takes all its files
// from there, since files of two releases do not work together.

{
  const COPY = "raspisnoy-page";
  const PATIENCE_MS = 4000;
  const worker = /** @type {any} */ (self);
  const root = new URL(worker.registration.scope).pathname;
  const fromCopy = new Set();

  /** @param {string} path */
  const copied = (path) => caches.match(path, { cacheName: COPY, ignoreVary: true });

  /** @param {any} event */
  const page = async (event) => {
    const [copy, live] = [await copied(`${root}static/index.html`), fetch(event.request)];
    if (!copy) return live;
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const reply = await Promise.race([live.catch(() => null), silence]);
    if (reply instanceof Response && reply.status < 500) return reply;
    fromCopy.add(event.resultingClientId);
    return copy;
  };

  /** @type {(event: any, path: string) => Promise<Response>} */
  const file = async ({ request, clientId }, path) => {
    if (fromCopy.has(clientId)) return (await copied(path)) ?? fetch(request);
    return fetch(request).catch(async () => (await copied(path)) ?? Response.error());
  };

  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { method, mode, cache, url } = event.request;
    const { origin, pathname } = new URL(url);

    if (method !== "GET" || origin !== location.origin) return;
    if (mode === "navigate" && pathname === root) event.respondWith(page(event));
    // `offline.js` renews the copy with "no-store", and must not be answered from it.
    else if (pathname.startsWith(`${root}static/`) && cache !== "no-store") event.respondWith(file(event, pathname));
  });
}
