// @ts-check
// A seat at a table: it moves, proposes and votes, signs all that, and watches the log for what it did not do.

import { randomHex } from "./bytes.js";
import { Alarm, Refusal } from "./errors.js";
import { Game, isOver } from "./game.js";
import { joining, Signer } from "./signer.js";

/** @import * as Api from "./index.js" */
/** @import { Identity } from "./witness.js" */

/**
 * What `save` gives, as JSON. The Python library reads and writes the same.
 * @typedef {object} Saved
 * @property {1} raspisnoy_seat
 * @property {string} game
 * @property {string | null} token
 * @property {number | null} seat
 * @property {Identity | null} identity Null for a seat that does not sign.
 * @property {{path: string, body: Api.Json, key: string} | null} asking The request for the seat, until it is answered.
 * @property {{motion: number, token: string} | null} claim A `reseat`, until the table has decided.
 */

/** @implements {Api.Seat} */
export class Seat extends Game {
  #saved;
  #told = 0;
  /** @type {Api.View | null} */
  #shown = null;
  /** @type {Api.View | null} */
  #afterMove = null;

  /**
   * @param {Api.Client} client
   * @param {Pick<Saved, "game" | "token"> & Partial<Saved>} saved
   * @param {Api.Keep} [keep]
   */
  constructor(client, saved, keep) {
    super(client, saved.game, saved.token);
    /** @type {Saved} */
    this.#saved = { raspisnoy_seat: 1, seat: null, identity: null, asking: null, claim: null, ...saved };
    this.keep = keep;
  }

  /** @type {(game: Game, body: Api.Json, keep?: Api.Keep, secret?: string) => Promise<Seat>} */
  static async take(game, plain, keep, secret) {
    const { identity, body } = joining(await game.view(), plain, secret);
    const asking = { path: "/seats", body, key: randomHex(24) };
    return new Seat(game.client, { game: game.id, token: game.token, identity, asking }, keep).ask();
  }

  get number() {
    return /** @type {number} */ (this.#saved.seat);
  }

  get key() {
    return this.#saved.identity?.key ?? null;
  }

  get alarms() {
    return [...(this.#saved.identity?.alarms ?? [])];
  }

  save() {
    return JSON.stringify(this.#saved);
  }

  /** Sends the request for the seat, if it is still unanswered. It is kept first, so that a crash loses no seat. */
  async ask() {
    const { asking } = this.#saved;
    if (!asking) return this;
    await this.#change({});
    const { seat, token, motion } = await this.request("POST", asking.path, asking.body, { key: asking.key });
    await this.#change({ asking: null, seat, ...(motion ? { claim: { motion, token } } : { token }) });
    if (!motion) await this.#check(await super.view());
    return this;
  }

  async view() {
    if (this.#saved.claim) await this.#awaitVote(this.#saved.claim);
    return this.#show(await super.view());
  }

  async *turns() {
    this.#afterMove = null;
    for (;;) {
      /** @type {Api.View} */
      const view = await (this.#afterMove ? this.#show(this.#afterMove) : this.view());
      this.#afterMove = null;
      if (isOver(view)) return;
      if (view.you !== null && view.seats[view.you].bot) await this.request("DELETE", `/seats/${this.number}/bot`);
      else if (view.legal.length > 0) yield view;
      else await this.newsAfter(view.seq);
    }
  }

  /** @param {Api.Command} command */
  async play(command) {
    if (this.#shown?.move !== command.move - 1) await this.view();
    this.#afterMove = null;
    const made = await this.#act("/commands?text=true", command);
    this.#afterMove = made.view;
    return made;
  }

  /** @param {Api.Proposal} proposal */
  async propose(proposal) {
    await this.view();
    return this.#act("/motions", proposal);
  }

  /** @type {Api.Seat["vote"]} */
  async vote(motion, agree) {
    const number = typeof motion === "number" ? motion : motion.motion;
    const earlier = typeof motion === "number" ? this.#shown?.motion : motion;
    const now = (await this.view()).motion;
    return this.#act(`/motions/${number}/votes`, { agree }, earlier?.motion === number ? earlier : now);
  }

  /** @type {Api.Seat["rematch"]} */
  async rematch({ name, keep } = {}) {
    const { seats } = await this.view();
    const { id } = await this.request("POST", "/rematch");
    const body = this.token?.startsWith("member_") ? {} : { name: name ?? seats[this.number].name };
    return Seat.take(new Game(this.client, id, this.token), body, keep, this.#saved.identity?.secret);
  }

  /** @type {(path: string, body: Api.Json, shown?: Api.Json | null) => Promise<any>} */
  #act(path, body, shown) {
    const post = (/** @type {Api.Json} */ signed) => this.request("POST", path, signed);
    const isEntry = this.#shown?.cards === "real" && path.startsWith("/commands"); // the keeper's, and no seat's
    return (!isEntry && this.#signer()?.act(path, body, post, shown)) || post(body);
  }

  /** @param {Api.View} view */
  async #show(view) {
    await this.#check(view);
    const untold = this.alarms[this.#told];
    this.#told = this.alarms.length;
    if (untold) throw new Alarm(untold);
    this.#shown = view;
    return view;
  }

  /** @param {Api.View} view */
  async #check(view) {
    await this.#signer()?.check(view);
  }

  #signer() {
    if (!this.#saved.identity) return null;
    const load = () => /** @type {Identity} */ (this.#saved.identity);
    const save = (/** @type {Identity} */ identity) => this.#change({ identity });
    return new Signer(this.id, this.number, { load, save }, (path) => this.request("GET", path));
  }

  /** @param {{motion: number, token: string}} claim */
  async #awaitVote({ motion, token }) {
    for (let view = await super.view(); view.motion?.motion === motion; view = await super.view()) {
      await this.newsAfter(view.seq);
    }
    const { status } = (await this.request("GET", "/motions")).motions[motion - 1];
    if (status !== "carried") {
      throw new Refusal(403, { code: `reseat_${status}`, detail: "The table did not give this seat back." });
    }
    await this.#change({ claim: null, token });
  }

  /** @param {Partial<Saved>} changes */
  async #change(changes) {
    this.#saved = { ...this.#saved, ...changes };
    this.token = this.#saved.token;
    await this.keep?.(this.save());
  }
}
