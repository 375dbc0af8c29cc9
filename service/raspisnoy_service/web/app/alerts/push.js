// @ts-check
// Notifications while the page is closed. The browser subscribes once, and each game or club is given that address.

import { request } from "../core/api.js";
import { Observable } from "../core/observable.js";
import { load, save } from "../core/storage.js";
import { kept, keptClub } from "../core/wallet.js";
import { language } from "../core/words.js";
import { registerWorker } from "./registration.js";
import { hasEnded, isAwaited } from "./waits.js";

/** @typedef {import("./waits.js").View} View */

const ON = "alerts-push";
const ENROLLED = "alerts-enrolled";
// Now and then each is enrolled anew, since the service gives up on a push service that fails for days.
const ENROLLED_FOR_MS = 3 * 86_400_000;

export const canPush = () => "PushManager" in window && "serviceWorker" in navigator && "Notification" in window;

export const pushIsOn = new Observable(Boolean(load(ON)) && canPush() && Notification.permission === "granted");

/** @type {Promise<PushSubscription> | null} */
let subscribing = null;
/** @type {Set<string>} The games for which a request is under way, or has just failed. */
const enrolling = new Set();

/** Call it from a tap. Resolves to false if the user or the browser says no. @param {View} view */
export async function turnPushOn(view) {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await register(view);
  save(ON, true);
  pushIsOn.set(true);
  return true;
}

/** The push service then answers 410, which ends the webhooks of all games. */
export async function turnPushOff() {
  await (await (await registerWorker())?.pushManager.getSubscription())?.unsubscribe();
  subscribing = null;
  save(ON, null);
  pushIsOn.set(false);
}

/** Sees to it that this game will notify, if notifications are on. @param {View} view */
export function enrol(view) {
  if (!pushIsOn.value || hasEnded(view) || !isAwaited(view) || enrolling.has(view.id)) return;
  const later = () => new Promise((wake) => setTimeout(wake, 60_000));
  enrolling.add(view.id);
  register(view)
    .catch(later)
    .then(() => enrolling.delete(view.id));
}

/** Takes away the notifications of a game that is in sight. @param {string} game */
export async function clearNotifications(game) {
  if (!pushIsOn.value || document.hidden) return;
  for (const shown of (await (await registerWorker())?.getNotifications({ tag: game })) ?? []) shown.close();
}

/** A member's one webhook on the club serves all its games. @param {View} view */
async function register(view) {
  const member = view.club && keptClub(view.club).tokens.member;
  const [path, token] = member ? [`v1/clubs/${view.club}`, member] : [`v1/games/${view.id}`, kept(view.id).tokens.seat];
  if (!token) return;
  subscribing ??= subscribe();
  const { endpoint, keys } = (await subscribing).toJSON();
  const mark = [path, token.slice(-8), endpoint, language()].join(" ");
  const standing = () => Object.entries(load(ENROLLED) ?? {}).filter(([, at]) => Date.now() - at < ENROLLED_FOR_MS);
  if (standing().some(([known]) => known === mark)) return;
  await request("POST", `${path}/webhooks`, /** @type {any} */ ({ token, body: { url: endpoint, push: keys } }));
  const others = standing().filter(([known]) => !known.startsWith(`${path} `));
  save(ENROLLED, Object.fromEntries([...others, [mark, Date.now()]]));
}

async function subscribe() {
  try {
    const [{ key }, worker] = await Promise.all([request("GET", "v1/push-key"), registerWorker()]);
    if (!worker) throw new Error("There is no service worker.");
    const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const old = await worker.pushManager.getSubscription();
    // The service has another key if its database is a new one.
    const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
    if (old && String(oldKey) !== String(bytes)) await old.unsubscribe();
    return await worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  } catch (error) {
    subscribing = null;
    throw error;
  }
}
