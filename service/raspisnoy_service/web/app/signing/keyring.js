// @ts-check
// Which of this browser's keys is a seat's, and how a key gets to the player's other devices.

import { newIdentity, Signer } from "../../sdk/signer.js";
import { tell } from "../core/notices.js";
import { send } from "../core/service.js";
import { identitiesOf, keep, keepIdentity, kept, secretOf } from "../core/wallet.js";
import { say } from "../core/words.js";

/** @import { View } from "../../sdk/index.js" */
/** @import { Identity } from "../../sdk/witness.js" */
/** @typedef {string | null | undefined} Token */

const PASSED_ON = /^([0-9a-f]{64})(?:\.([0-9a-f]{64})\.([0-9a-f]{64})\.([0-9a-f]{0,64}))?$/;

/** @type {Map<string, {view: View, token: Token}>} */
const shown = new Map();
/** @type {Map<string, Promise<void>>} */
const tried = new Map();

/** @type {(token: Token) => boolean} */
export const isMembers = (token) => Boolean(token?.startsWith("member_"));

/** @type {(token: Token) => boolean} */
export const mayBeSeated = (token) => isMembers(token) || Boolean(token?.startsWith("seat_"));

/** @type {(view: View) => number | null} A token that got a lost seat may have to wait for the next deal to sit in it. */
export const seatOf = (view) => view.you ?? view.coming_to_you ?? null;

/** What a game's screen shows now, and the token that it was read with. */
export const shownOf = (/** @type {string} */ id) => shown.get(id);

/** @type {(id: string, now: {view: View, token: Token} | null) => unknown} */
export const setShown = (id, now) => (now ? shown.set(id, now) : shown.delete(id));

/** In a rematch a player goes on with their key, so that their other devices have it already. */
export const secretBefore = (/** @type {View} */ { previous_game: before, you }) =>
  before && you !== null ? identitiesOf(before)[you]?.secret : undefined;

/** @type {(view: View, token: Token, store: ConstructorParameters<typeof Signer>[2]) => Signer} */
function signerWith(view, token, store) {
  const get = (/** @type {string} */ path) => send("GET", `v1/games/${view.id}${path}`, { token, hasty: true });
  return new Signer(view.id, Number(seatOf(view)), store, get);
}

/**
 * The signer of the view's seat, with the log checked. Null if this browser has no key for it.
 * @type {(view: View, token: Token) => Promise<Signer | null>}
 */
export async function checkedSigner(view, token) {
  const [id, you] = [view.id, seatOf(view)];
  if (you === null || view.seats[you].kept) return null;
  if (!identitiesOf(id)[you]) {
    const secret = isMembers(token) ? secretOf(token) : (kept(id).linkSecret ?? secretBefore(view));
    const attempt = `${id} ${you} ${secret}`;
    if (secret && !tried.has(attempt)) tried.set(attempt, adopt(view, token, newIdentity(secret)));
    await tried.get(attempt)?.catch(() => tried.delete(attempt));
  }
  const first = identitiesOf(id)[you];
  if (!first) return null;
  const signer = signerWith(view, token, {
    load: () => identitiesOf(id)[you] ?? first,
    save: (identity) => keepIdentity(id, you, identity),
  });
  await signer.check(view);
  return signer;
}

/**
 * Keeps a key that came from elsewhere, if the log shows it for the view's seat.
 * @type {(view: View, token: Token, offered: Identity) => Promise<void>}
 */
async function adopt(view, token, offered) {
  let identity = offered;
  const save = (/** @type {Identity} */ next) => {
    identity = next;
  };
  await signerWith(view, token, { load: () => identity, save }).check(view);
  const seat = Number(seatOf(view));
  const held = identitiesOf(view.id)[seat];
  const isNews = held?.key !== identity.key || (identity.cut && !held.cut);
  if (identity.read.key === identity.key && isNews) keepIdentity(view.id, seat, identity);
  else if (identity.read.key && !held && ["waiting", "running"].includes(view.status)) tell(say("alarm.keyless"));
}

/**
 * What the player's own link carries. The cut goes only with the one opening that it may be disclosed in:
 * two devices that were each free to choose one would let the operator read it on the first and deal anew.
 * @param {string} id
 */
export function keyToPassOn(id) {
  const view = shownOf(id)?.view;
  const identity = view && identitiesOf(id)[seatOf(view) ?? -1];
  if (!identity) return undefined;
  const { secret, cut, opening, entropy, read, alarms } = identity;
  const mayCut = cut && read.stage === "first_round" && alarms.length === 0;
  return mayCut ? [secret, cut, opening, entropy].join(".") : secret;
}

/** @type {(view: View, token: Token, passedOn: string) => Promise<void>} */
export async function takeKey(view, token, passedOn) {
  const [, secret, cut = null, opening = null, entropy = null] = PASSED_ON.exec(passedOn) ?? [];
  if (!secret) tell(say("alarm.keyless"));
  else if (seatOf(view) === null)
    keep(view.id, { linkSecret: secret }); // the token may yet get its seat back
  else await adopt(view, token, { ...newIdentity(secret), cut, opening, entropy });
}
