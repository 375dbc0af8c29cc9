// @ts-check
// The page's one service worker.

/**
 * Asks the user nothing. Null where there is no service worker, as on plain http.
 * @returns {Promise<ServiceWorkerRegistration | null>}
 */
export async function registerWorker() {
  try {
    await navigator.serviceWorker.register("worker.js");
    return await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}
