// @ts-check
// The one place where the page's requests get their keys, pledges and signatures.

import { canonical, sha256Hex } from "../../sdk/bytes.js";
import { Alarm } from "../../sdk/errors.js";
import { creating, isMotion, joining, newIdentity } from "../../sdk/signer.js";
import { send } from "../core/service.js";
import { keys, load, save } from "../core/storage.js";
import { identitiesOf, keepIdentity, secretOf } from "../core/wallet.js";
import { say } from "../core/words.js";
import { checkedSigner, isMembers, mayBeSeated, seatOf, secretBefore, shownOf } from "./keyring.js";

/** @import { Json, RequestOptions, View } from "../../sdk/index.js" */
/** @import { Identity } from "../../sdk/witness.js" */
/** @typedef {RequestOptions & {body: Json}} Options */

const CREATION = /^v1\/(clubs\/[^/]+\/)?games$/;
const AT_A_TABLE = /^v1\/games\/([^/]+)(\/(?:seats|commands|motions|motions\/\d+\/votes)(?:\?.*)?)$/;
const UNANSWERED = "unanswered.";
// As long as the service remembers an Idempotency-Key.
const UNANSWERED_KEPT_MS = 24 * 3600_000;

/** @type {(path: string, options: RequestOptions) => Promise<any>} */
export function sendSigned(path, plain) {
  const options = /** @type {Options} */ (plain);
  const [, id, rest] = AT_A_TABLE.exec(path) ?? [];
  if (!options.body || options.body instanceof Blob) return send("POST", path, options);
  if (CREATION.test(path)) return create(new Letter(path, options));
  if (rest === "/seats") return sitDown(id, new Letter(path, options));
  if (rest === "/motions" && options.body.type === "reseat") return askForSeat(id, new Letter(path, options));
  return id && mayBeSeated(options.token) ? act(id, rest, new Letter(path, options)) : send("POST", path, options);
}

/**
 * A request as its screen made it. What is made of it stays stored until it is answered, so that after a reload
 * the same request gets the same secrets and the same body.
 */
class Letter {
  #path;
  #name;

  /**
   * @param {string} path
   * @param {Options} options
   */
  constructor(path, options) {
    const { token, key, body } = options;
    this.#path = path;
    this.#name = UNANSWERED + sha256Hex(canonical({ path, token, key, body }));
    this.options = options;
    /** @type {any} */
    this.earlier = load(this.#name);
  }

  /** @param {Json & {body: Json}} made */
  async post(made) {
    const isOld = (/** @type {string} */ name) => Date.now() - load(name)?.at > UNANSWERED_KEPT_MS;
    for (const name of keys()) if (name.startsWith(UNANSWERED) && isOld(name)) save(name, null);
    save(this.#name, { at: Date.now(), ...made });
    try {
      return await send("POST", this.#path, { ...this.options, body: made.body });
    } finally {
      if (!this.options.signal?.aborted) save(this.#name, null);
    }
  }
}

/** @type {(id: string, options: Options) => Promise<View>} */
const viewOf = (id, { token, signal }) => send("GET", `v1/games/${id}?actions=true`, { token, signal, hasty: true });

/** @param {Letter} letter */
async function create(letter) {
  /** @type {{identities: (Identity | null)[], body: Json}} */
  const made = letter.earlier ?? creating(letter.options.body);
  const reply = await letter.post(made);
  for (const [seat, identity] of made.identities.entries()) if (identity) keepIdentity(reply.id, seat, identity);
  return reply;
}

/** @type {(id: string, letter: Letter) => Promise<any>} */
async function sitDown(id, letter) {
  const made = letter.earlier ?? (await seating(id, letter.options));
  const reply = await letter.post(made);
  // Another tab may have sent the same request, and read on since.
  const isKept = made.identity?.cut && made.identity.cut === identitiesOf(id)[reply.seat]?.cut;
  if (made.identity && !isKept) keepIdentity(id, reply.seat, made.identity);
  return reply;
}

/** @type {(id: string, options: Options) => Promise<{identity?: Identity | null, body: Json}>} */
async function seating(id, options) {
  const { token, body } = options;
  const shown = shownOf(id)?.view;
  const view = await viewOf(id, options);
  if (view.cards === "real" && !isMembers(token)) return { body }; // the keeper writes a guest's name
  const agreedTo = { ...(shown ?? view), you: view.you, seats: view.seats };
  return joining(agreedTo, body, isMembers(token) ? secretOf(token) : secretBefore(view));
}

/** @type {(id: string, letter: Letter) => Promise<any>} */
async function askForSeat(id, letter) {
  const { token, body } = letter.options;
  const identity = letter.earlier?.identity ?? newIdentity(isMembers(token) ? secretOf(token) : undefined);
  const reply = await letter.post({ identity, body: { ...body, key: identity.key } });
  keepIdentity(id, body.seat, { ...identity, asked: true });
  return reply;
}

/** @type {(id: string, path: string, letter: Letter) => Promise<any>} */
async function act(id, path, letter) {
  const { options, earlier } = letter;
  const shown = shownOf(id); // before anything is awaited: a vote is on what the player saw as they tapped
  if (earlier) {
    try {
      return await letter.post(earlier);
    } catch (error) {
      // A motion that has missed its moment is the player's to make again.
      if (/** @type {Json} */ (error).code !== "stale_signature" || isMotion(path)) throw error;
    }
  }
  const view = shown && shown.token === options.token ? shown.view : await viewOf(id, options);
  const motion = path.includes("/votes") ? (shown?.view ?? view).motion : null;
  const isEntry = !path.includes("/votes") && view.cards === "real" && view.rights?.includes("keep_score");
  // A token that has been replaced holds no seat, and may still vote against that seat's being given away.
  const you = seatOf(view) ?? (motion?.type === "reseat" && identitiesOf(id)[motion.seat] ? motion.seat : null);
  const signer = !isEntry && (await checkedSigner({ ...view, you }, options.token));
  const post = (/** @type {Json} */ body) => letter.post({ body });
  if (!signer) return post(options.body);
  try {
    return await signer.act(path, options.body, post, motion);
  } catch (error) {
    throw error instanceof Alarm ? new Error(say("alarm.codes.motion")) : error;
  }
}
