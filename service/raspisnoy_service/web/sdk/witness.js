// @ts-check
// What a seat learns by reading its game's feed, event by event, and the alarms that this raises.
// docs/proof.md defines the bytes.

import { canonical, isSigned, pledgeOf, sha256Hex } from "./bytes.js";

/** @import { AlarmCode, Finding, GameEvent, Json } from "./index.js" */

/**
 * All that a seat keeps in order to sign. The Python library keeps the same.
 * @typedef {object} Identity
 * @property {string} secret The private key.
 * @property {string} key
 * @property {string | null} cut The secret behind the pledge, if this device made one.
 * @property {string | null} entropy With `cut`.
 * @property {Json | null} terms With `cut`: the fields of `game_created` that the player agreed to.
 * @property {string | null} opening The only opening that it signs.
 * @property {Reading} read
 * @property {Finding[]} alarms
 */

/**
 * The log as far as it has been read.
 * @typedef {object} Reading
 * @property {number} seq
 * @property {string} hash
 * @property {"seating" | "first_round" | "later" | "over"} stage
 * @property {string} opening
 * @property {string | null} key The one that the log gives the seat.
 * @property {number} key_seq The event that gave it.
 * @property {string | null} pledge
 * @property {string | null} entropy Null while the seat is not taken.
 * @property {Json[]} motions Each as a vote covers it.
 * @property {Record<string, string | null>} displaced By the number of a `reseat`, the key that it replaced.
 */

/** @type {() => Reading} */
export const unread = () => ({
  seq: 0,
  hash: "",
  stage: "seating",
  opening: "",
  key: null,
  key_seq: 1,
  pledge: null,
  entropy: null,
  motions: [],
  displaced: {},
});

/** @type {Record<string, (event: Json) => Json>} */
const COMMANDS = {
  bid_placed: ({ move, tricks }) => ({ type: "bid", move, tricks }),
  card_played: ({ move, card }) => ({ type: "play_card", move, card }),
  joker_declared: ({ move, call, suit }) => ({ type: "declare_joker", move, call, suit }),
};

/** @type {(covered: {game: string, opening: string, seat: number, seen: string, act: Json, cut?: string}) => string} */
export const message = (covered) => `raspisnoy act\n${canonical(covered)}`;

export class Witness {
  #game;
  #seat;

  /**
   * @param {string} game
   * @param {number} seat
   * @param {Identity} identity It is changed in place.
   */
  constructor(game, seat, identity) {
    this.#game = game;
    this.#seat = seat;
    this.identity = identity;
  }

  /** @type {(code: AlarmCode, seq: number) => void} */
  raise(code, seq) {
    const { alarms } = this.identity;
    if (!alarms.some((each) => each.code === code && each.seq === seq)) alarms.push({ code, seq });
  }

  /**
   * @param {GameEvent} event The one after the last that was read.
   * @param {(seq: number) => Promise<string>} hashOf
   */
  async read(event, hashOf) {
    const { read } = this.identity;
    if (read.stage === "seating") this.#readOpening(event);
    if (event.type.startsWith("seat_")) {
      if (event.seat === this.#seat) this.#readOwnSeat(event);
    } else if (event.type === "motion_made") {
      read.motions.push({ motion: event.motion, by: event.by, proposal: event.proposal, reason: event.reason });
    } else if (["round_scored", "game_finished", "game_abandoned"].includes(event.type)) {
      read.stage = event.type === "round_scored" ? "later" : "over";
    }
    const act = read.key === this.identity.key && this.#ownAct(event);
    if (act && !(await this.#isMine(event, act, hashOf))) this.raise("not_mine", event.seq);
    Object.assign(read, { seq: event.seq, hash: event.hash });
  }

  /** Once the whole log is read: it must show what the seat gave. */
  checkSeating() {
    const { read, key, cut, entropy } = this.identity;
    if (read.key !== key) this.raise("key", read.key_seq);
    else if (cut && (read.pledge !== pledgeOf(cut) || read.entropy !== entropy)) this.raise("pledge", read.key_seq);
  }

  /**
   * With real cards a member sits down a second time to confirm the result, which changes no key.
   * @param {GameEvent} event
   */
  #readOwnSeat({ type, seq, motion, key = null, pledge = null, entropy }) {
    const { read } = this.identity;
    if (type === "seat_taken" && read.entropy === null) {
      Object.assign(read, { key, key_seq: seq, pledge, entropy });
    } else if (type === "seat_opened") {
      Object.assign(read, { key: null, key_seq: seq, pledge: null, entropy: null });
    } else if (type === "seat_contested") {
      Object.assign(read, { key: read.displaced[motion] ?? null, key_seq: seq });
    } else if (type === "seat_reclaimed") {
      const brought = read.motions[motion - 1]?.proposal.key ?? null;
      if (read.key === this.identity.key && brought !== read.key) this.raise("key", seq);
      read.displaced[motion] = read.key;
      Object.assign(read, { key: brought, key_seq: seq });
    }
  }

  /**
   * Nothing is blanked before the first round, so a seat with a pledge takes no hash there on trust.
   * @param {GameEvent} event
   */
  #readOpening(event) {
    const { read, cut, terms } = this.identity;
    if (event.type === "round_started") {
      Object.assign(read, { stage: "first_round", opening: read.hash });
      this.identity.opening ??= read.opening;
      if (this.identity.opening !== read.opening) this.raise("opening", read.seq);
    } else if (cut) {
      if (sha256Hex(read.hash + canonical({ ...event, hash: undefined })) !== event.hash) {
        this.raise("opening", event.seq);
      }
      const agreed = Object.entries({ ...terms, type: "game_created", game_id: this.#game });
      if (read.seq === 0 && agreed.some(([name, value]) => canonical(value) !== canonical(event[name] ?? null))) {
        this.raise("terms", 1);
      }
    }
  }

  /**
   * What the seat signed, if the event is a move, a motion or a vote of its own.
   * @param {GameEvent} event
   */
  #ownAct(event) {
    const motion = this.identity.read.motions[event.motion - 1];
    if (event.by === "player" && event.seat === this.#seat) return COMMANDS[event.type]?.(event);
    if (event.by !== this.#seat) return null;
    if (event.type === "motion_made") return { type: "motion", ...motion };
    return event.type === "vote_cast" ? { type: "vote", agree: event.agree, ...motion } : null;
  }

  /** @type {(event: GameEvent, act: Json, hashOf: (seq: number) => Promise<string>) => Promise<boolean>} */
  async #isMine({ signature, seen, cut, seq }, act, hashOf) {
    if (!(signature && seen >= 1 && seen < seq)) return false;
    const { key, read } = this.identity;
    const covered = { game: this.#game, opening: read.opening, seat: this.#seat, seen: await hashOf(seen), act, cut };
    return isSigned(key, signature, message(covered));
  }
}
