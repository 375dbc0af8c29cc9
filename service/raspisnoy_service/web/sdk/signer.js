// @ts-check
// One seat's key at work: it gives a key and a pledge, checks the log, and signs moves, motions and votes.

import { canonical, keyOf, pledgeOf, randomHex, signatureOf } from "./bytes.js";
import { Alarm } from "./errors.js";
import { message, unread, Witness } from "./witness.js";

/** @import { GameEvent, Json, View } from "./index.js" */
/** @import { Identity } from "./witness.js" */

// A longer page would wait among the service's slow jobs.
const PAGE = 100;
const TRIES = 3;
const SIGN_ANEW = ["stale_signature", "wrong_signature"];
// After one of these the seat signs nothing more, since every signature covers the opening.
const BROKEN_OPENING = ["pledge", "terms", "opening"];
/** @type {Record<string, Json>} What a request may leave out, and a signature spells. */
const DEFAULTS = { declare_joker: { suit: null }, amend: { stake: null, dealer: null } };

/** @type {(path: string) => boolean} Of a path under a game's. */
export const isMotion = (path) => /^\/motions(\?|$)/.test(path);

/** @type {(secret?: string) => Identity} */
export const newIdentity = (secret = randomHex(32)) => ({
  secret,
  key: keyOf(secret),
  cut: null,
  entropy: null,
  terms: null,
  opening: null,
  read: unread(),
  alarms: [],
});

/**
 * A request for a seat, with the key and, where the service deals in secret, entropy and a pledge.
 * @param {Json} body
 * @param {Json | null} terms Null where there is no such deal.
 * @param {string} [secret]
 */
function seating(body, terms, secret) {
  const identity = newIdentity(secret);
  if (!terms) return { identity, body: { ...body, key: identity.key } };
  const [cut, entropy] = [randomHex(32), body.entropy ?? randomHex(32)];
  return {
    identity: { ...identity, cut, entropy, terms },
    body: { ...body, key: identity.key, entropy, pledge: pledgeOf(cut) },
  };
}

/** @type {(view: View) => Json} */
const termsOf = ({ seats, rules, stake, turn_seconds, practice, commitment, format, authority }) => ({
  ...{ players: seats.length, rules, stake, turn_seconds, practice, commitment, format },
  ...(format >= 3 && { authority }), // an older log may not name it
});

/**
 * A token that sits already brings no new key: with real cards it sits down again to confirm the result.
 * @type {(view: View, body: Json, secret?: string) => {identity: Identity | null, body: Json}}
 */
export function joining(view, body, secret) {
  if (view.you !== null && !view.seats[view.you].kept) return { identity: null, body };
  return seating(body, view.practice || view.cards === "real" ? null : termsOf(view), secret);
}

/**
 * A request for a game, with an identity for each seat that has a name. Whoever keeps the score of real cards
 * speaks for no seat, and gets none.
 * @param {Json} body
 * @returns {{identities: (Identity | null)[], body: Json}}
 */
export function creating(body) {
  if (body.cards === "real" || !Array.isArray(body.seats)) return { identities: [], body };
  const { stake = null, turn_seconds = null, rules, authority } = body;
  const asked = { players: body.seats.length, stake, turn_seconds, practice: false, rules };
  const terms =
    (body.practice_seed ?? body.transcript) == null ? { ...asked, ...(authority === "table" && { authority }) } : null;
  const seats = body.seats.map((seat) => (seat?.name ? seating(seat, terms) : { identity: null, body: seat }));
  return { identities: seats.map((each) => each.identity), body: { ...body, seats: seats.map((each) => each.body) } };
}

/**
 * A creator agreed to what they asked for, and for the rest to what the first view shows. The service puts a
 * list among the rules in its own order, so only the other rules are held to the letter.
 * @type {(asked: Json, view: View) => Json}
 */
function completed(asked, view) {
  const isPlain = (/** @type {[string, unknown]} */ [name, value]) => name in view.rules && typeof value !== "object";
  const rules = Object.entries(asked.rules ?? {}).filter((rule) => rule[1] !== undefined && isPlain(rule));
  return { ...termsOf(view), ...asked, rules: { ...view.rules, ...Object.fromEntries(rules) } };
}

export class Signer {
  #game;
  #seat;
  #store;
  #get;

  /**
   * @param {string} game
   * @param {number} seat
   * @param {{load(): Identity, save(identity: Identity): unknown}} store Others may write to it, as other tabs do.
   * @param {(path: string) => Promise<any>} get Reads a path under the game's, as this seat.
   */
  constructor(game, seat, store, get) {
    this.#game = game;
    this.#seat = seat;
    this.#store = store;
    this.#get = get;
  }

  /**
   * Reads the log to its end, unless the view shows nothing new, and stores what it finds.
   * @param {View} view
   */
  async check(view) {
    const identity = this.#store.load();
    if (identity.terms && !identity.terms.commitment) {
      await this.#store.save({ ...identity, terms: completed(identity.terms, view) });
    }
    if (view.hash !== this.#store.load().read.hash) await this.#readOn();
  }

  /**
   * Signs a move, a motion or a vote, and has `post` send it. `check` must have come first.
   * @template T
   * @param {string} path Under the game's.
   * @param {Json} body
   * @param {(body: Json) => Promise<T>} post
   * @param {Json | null} [shown] With a vote: the motion as the player saw it.
   */
  async act(path, body, post, shown) {
    const isOver = () => this.#store.load().read.stage === "over";
    const isMotionInPlay = isMotion(path) && !isOver();
    for (let tries = 1; ; tries++) {
      try {
        return await post(await this.#signed(path, body, shown));
      } catch (error) {
        if (tries === TRIES || !SIGN_ANEW.includes(/** @type {Json} */ (error).code)) throw error;
        await this.#readOn();
        if (isMotionInPlay && isOver()) throw error; // it is not the player's word on the result
      }
    }
  }

  /** @type {(path: string, body: Json, shown?: Json | null) => Promise<Json>} */
  async #signed(path, body, shown) {
    const identity = this.#store.load();
    const { read, alarms } = identity;
    if (read.key !== identity.key || alarms.some(({ code }) => BROKEN_OPENING.includes(code))) return body;
    const act = this.#actOf(path, JSON.parse(JSON.stringify(body)), read.motions);
    if (shown && act.proposal && shown.motion === act.motion && !isAsShown(act, shown)) {
      new Witness(this.#game, this.#seat, identity).raise("motion", read.seq);
      await this.#store.save(identity);
      throw new Alarm({ code: "motion", seq: read.seq });
    }
    const cut = (read.stage === "first_round" && identity.cut) || undefined;
    // The opening must be safe in the store before the cut leaves, even if an earlier save failed.
    if (cut) await this.#store.save(identity);
    const covered = { game: this.#game, opening: read.opening, seat: this.#seat, seen: read.hash, act, cut };
    return { ...body, signature: signatureOf(identity.secret, message(covered)), seen: read.seq, cut };
  }

  /** @type {(path: string, body: Json, motions: Json[]) => Json} */
  #actOf(path, body, motions) {
    const voted = Number(/^\/motions\/(\d+)\/votes/.exec(path)?.[1]);
    if (voted) return { type: "vote", agree: body.agree, ...motions[voted - 1] };
    const { reason = null, ...asked } = { ...DEFAULTS[body.type], ...body };
    if (!isMotion(path)) return asked;
    return { type: "motion", motion: motions.length + 1, by: this.#seat, proposal: asked, reason };
  }

  /** Each page begins with the last event that was read, which must still be there. */
  async #readOn() {
    for (let atEnd = false; !atEnd; ) {
      const witness = new Witness(this.#game, this.#seat, structuredClone(this.#store.load()));
      const { seq, hash } = witness.identity.read;
      /** @type {{events: GameEvent[]}} */
      const { events } = await this.#get(`/events?after=${Math.max(seq - 1, 0)}&limit=${PAGE}`);
      if (seq > 0 && events[0]?.hash !== hash) {
        witness.raise("rewritten", seq);
        witness.identity.read = unread();
      } else {
        for (const event of events.slice(seq > 0 ? 1 : 0)) await witness.read(event, (at) => this.#hashOf(at, events));
        atEnd = events.length < PAGE;
        if (atEnd) witness.checkSeating();
      }
      // Whoever else has read on meanwhile has stored an opening and alarms, which must stay.
      if (this.#store.load().read.hash === hash) await this.#store.save(witness.identity);
      else atEnd = false;
    }
  }

  /** @type {(seq: number, page: GameEvent[]) => Promise<string>} */
  async #hashOf(seq, page) {
    const event =
      page.find((each) => each.seq === seq) ?? (await this.#get(`/events?after=${seq - 1}&limit=1`)).events[0];
    return event?.hash ?? "";
  }
}

/** @type {(logged: Json, shown: Json) => boolean} */
function isAsShown(logged, shown) {
  const fields = Object.entries({ by: logged.by, reason: logged.reason, ...logged.proposal });
  return fields.every(([name, value]) => canonical(value) === canonical(shown[name] ?? null));
}
