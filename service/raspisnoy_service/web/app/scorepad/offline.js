// @ts-check
// A copy of the page's files, from which `offline-worker.js` opens it when there is no network.

import { registerWorker } from "../alerts/registration.js";

const COPY = "raspisnoy-page";
const LIST = "static/files.json";

/** Browsers offer this over TLS and on the machine itself, and not over a home network's plain http. */
export const canReloadOffline = "serviceWorker" in navigator;

/** Makes the copy, or renews it if the service has another release. A failure leaves the old one whole. */
export async function keepPage() {
  if (!canReloadOffline) return;
  /** @param {string} path */
  const anew = (path) => new Request(path, { cache: "no-store" });
  try {
    await registerWorker();
    const copy = await caches.open(COPY);
    const [listed, copied] = await Promise.all([fetch(anew(LIST)), copy.match(LIST, { ignoreVary: true })]);
    const list = await listed.text();
    if (list === (await copied?.text())) return;
    const files = [LIST, ...Object.keys(JSON.parse(list)).map((name) => `static/${name}`)].map(anew);
    await copy.addAll(files);
    for (const old of await copy.keys()) if (!files.some(({ url }) => url === old.url)) await copy.delete(old);
  } catch {
    // The pad asks again when the network is back.
  }
}
