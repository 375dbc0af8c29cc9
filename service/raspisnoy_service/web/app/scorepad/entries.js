// What the keeper has entered and the service has yet to answer. It is stored at once and sent in order, from any
// screen and after a reload. The value is {entries, tally}; `tally` is the `taps` so far of a `round`'s tricks.

import { randomHex, request } from "../core/api.js";
import { tell } from "../core/notices.js";
import { Observable } from "../core/observable.js";
import { keys, load, save } from "../core/storage.js";
import { kept } from "../core/wallet.js";
import { namesOf, say } from "../core/words.js";
import { Position } from "./position.js";

const PREFIX = "scorepad.";
// A game allows the keeper only so many undoings. A slip of the thumb that is undone within this time is never
// sent, and several undoings in a row are sent as one.
const SECOND_THOUGHTS_MS = 2000;
const pads = new Map();

export function entriesOf(id) {
  if (!pads.has(id)) pads.set(id, new Entries(id));
  return pads.get(id);
}

/** Sends what an earlier visit left unanswered. */
export function resumeScorepads() {
  for (const key of keys().filter((key) => key.startsWith(PREFIX))) {
    const id = key.slice(PREFIX.length);
    if (kept(id).tokens.host) entriesOf(id).send();
    else save(key, null);
  }
}

class Entries extends Observable {
  #id;
  #sending = false;
  #waiters = new Map();
  #held = null;
  #timer;

  /** The game on the screen, if it is this one. It is shown each view before the entry that led to it is dropped. */
  game = null;

  constructor(id) {
    super(null);
    this.#id = id;
    this.value = this.#stored();
  }

  /** Puts an entry at that place in the line. A correction's promise settles with the service's answer. */
  add(entry, place = Infinity) {
    const key = randomHex(24);
    const { entries } = this.#stored();
    this.#hold(entry.type === "bid" || entry.type === "undo" ? key : null);
    this.#store({ entries: [...entries.slice(0, place), { ...entry, key }, ...entries.slice(place)], ...(entry.type === "tricks" && { tally: null }) });
    this.send();
    return entry.type === "correct" && new Promise((resolve, reject) => this.#waiters.set(key, { resolve, reject }));
  }

  /** Drops an entry, unless it may have reached the service. Says whether it did. */
  withdraw(entry) {
    const stored = this.#stored().entries.find(({ key }) => key === entry.key);
    if (!stored || stored.tried) return false;
    this.remove(entry);
    return true;
  }

  remove({ key }) {
    this.#store({ entries: this.#stored().entries.filter((other) => other.key !== key) });
  }

  tap(round, taps) {
    this.#store({ tally: taps.length > 0 ? { round, taps } : null });
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      let view = this.game?.value.view;
      for (let entry; (entry = this.#stored().entries[0]); ) {
        view ??= await this.#view();
        const when = Position.of(view).when(entry);
        const undoings = this.#undoings();
        if (when === "later" || [entry, ...undoings].some(({ key }) => key === this.#held)) break;
        view = await (when === "now" ? this.#write(view, entry, undoings) : this.#compare(view, entry));
      }
    } catch (error) {
      tell(say("scorepad.held", { reason: error.message }));
    } finally {
      this.#sending = false;
    }
  }

  /** The newest entry waits a moment. Any later one sends it on at once. */
  #hold(key) {
    clearTimeout(this.#timer);
    this.#held = key;
    if (key) this.#timer = setTimeout(() => ((this.#held = null), this.send()), SECOND_THOUGHTS_MS);
  }

  /** The undoings at the head of the line. */
  #undoings() {
    const { entries } = this.#stored();
    const end = entries.findIndex(({ type }) => type !== "undo");
    return end < 0 ? entries : entries.slice(0, end);
  }

  /** Returns the view after it. Throws, and keeps the entry, where the fault is not the entry's own. */
  async #write(view, entry, undoings) {
    let [reply, refusal] = [{}, null];
    this.#store({ entries: this.#stored().entries.map((each) => (each.key === entry.key ? { ...each, tried: true } : each)) });
    try {
      reply = await this.#post(view, entry, undoings.length);
    } catch (error) {
      if (error.code === "stale_move") return this.#view();
      if (error.code === "game_paused" || ![400, 403, 409, 422].includes(error.status)) throw error;
      refusal = error;
    }
    if (reply.view) this.game?.offer(reply.view);
    const after = reply.view ?? (await this.#view());
    this.remove(entry);
    const waiter = this.#waiters.get(entry.key);
    this.#waiters.delete(entry.key);
    if (!refusal) waiter?.resolve();
    else if (waiter) waiter.reject(refusal);
    else tell(say("scorepad.refused", { entry: described(entry, view), reason: refusal.message }));
    return after;
  }

  async #post(view, { type, round, tricks, bids, taken, key }, undoings) {
    const command = (body) => this.#ask("POST", "/commands?actions=true", { body: { ...body, move: view.move + 1 } });
    if (type === "bid") return command({ type, tricks });
    if (type === "tricks") return command({ type: "record_tricks", taken });
    const newestFirst = undoings > 1 ? (await this.#view()).actions.filter(({ body }) => body?.type === "take_back") : [];
    const { move } = newestFirst[undoings - 1]?.body ?? view.last_move ?? {};
    const body = type === "undo" ? { type: "take_back", move } : { type, round, bids, taken };
    return this.#ask("POST", "/motions", { body, key });
  }

  /** The entry's place is filled: by itself if only the reply was lost, or else from another device. */
  async #compare(view, entry) {
    const { type, round, seat, tricks, taken } = entry;
    const lines = view.round?.number === round ? view.seats : (await this.#ask("GET", "/scores")).rounds[round - 1]?.lines;
    const stands = type === "tricks" ? lines?.every((line) => line.taken === taken[line.seat]) : lines?.[seat].bid === (tricks ?? null);
    if (!stands) tell(say("scorepad.overtaken", { entry: described(entry, view) }));
    this.remove(entry);
    return view;
  }

  async #view() {
    const view = await this.#ask("GET", "?actions=true");
    this.game?.offer(view);
    return view;
  }

  #ask(method, path, options) {
    return request(method, `v1/games/${this.#id}${path}`, { token: kept(this.#id).tokens.host, hasty: true, ...options });
  }

  /** Read anew each time, since another tab may keep the same score. */
  #stored() {
    return { entries: [], tally: null, ...load(PREFIX + this.#id) };
  }

  #store(changes) {
    const value = { ...this.#stored(), ...changes };
    save(PREFIX + this.#id, value.entries.length > 0 || value.tally ? value : null);
    this.set(value);
  }
}

const described = (entry, view) => say(`scorepad.entries.${entry.type}`, { ...entry, name: namesOf(view)[entry.seat] });
