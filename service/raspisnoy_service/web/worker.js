// @ts-check
/// <reference lib="webworker" />
// The service worker. It shows the notifications that the service pushes, and lets the scorepad open offline.

importScripts("static/app/scorepad/offline-worker.js");

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const pages = () => worker.clients.matchAll({ type: "window" });

  /** @param {{game: string, club: string | null, title: string, body: string}} pushed */
  const show = async ({ game, club, title, body }) => {
    const atTheTable = (await pages()).some(({ focused, url }) => focused && url.includes(`#/game/${game}`));
    // Safari ends a subscription whose pushes show nothing, even while the page is in sight.
    const mustShow = (await worker.registration.pushManager.getSubscription())?.endpoint.includes(".push.apple.com/");
    if (atTheTable && !mustShow) return;
    const address = `${worker.registration.scope}#/${club ? `club/${club}/` : ""}game/${game}`;
    const options = { body, tag: game, renotify: !atTheTable, silent: atTheTable, icon: "static/icon-192.png" };
    await worker.registration.showNotification(title, { ...options, data: { address } });
  };

  /** @param {Notification} notification */
  const open = async ({ tag, data }) => {
    const page = (await pages()).find(({ url }) => url.includes(`#/game/${tag}`));
    await (page ? page.focus() : worker.clients.openWindow(data.address));
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification));
  });
}
