// One queue for all that the keeper does. An entry is stored at once, and sent in order from any screen and after a
// reload. It leaves the queue when the service's sheet, as kept here, has it, or when the keeper drops it.
//
// The value is {entries, tally, known, refused, held}. `tally` is the `taps` so far of a `round`'s tricks, and `known`
// is the service's sheet. `refused` is the `key` and the `reason` of an entry that only the keeper can get out of the
// way, and `held` says why the queue waits although the service answers.

import { randomHex, request } from "../core/api.js";
import { tell } from "../core/notices.js";
import { Observable } from "../core/observable.js";
import { keys, load, save } from "../core/storage.js";
import { kept } from "../core/wallet.js";
import { say } from "../core/words.js";
import { editionOf } from "../game/live.js";
import { forgetOldSheets, known, remember } from "./kept.js";
import { Position } from "./position.js";

const PREFIX = "scorepad.";
// A slip of the thumb that is undone within this time is never sent, and so leaves no trace in the log.
const SECOND_THOUGHTS_MS = 2000;
const TRY_AGAIN_MS = 15_000;
const PASSING = ["game_paused", "motion_open"];
const pads = new Map();

const keepersToken = (id) => kept(id).tokens.host ?? kept(id).tokens.seat;

export function entriesOf(id) {
  if (!pads.has(id)) pads.set(id, new Entries(id));
  return pads.get(id);
}

/** Sends what an earlier visit left unanswered. */
export function resumeScorepads() {
  const ids = keys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  forgetOldSheets((id) => ids.includes(id));
  for (const id of ids) if (keepersToken(id)) entriesOf(id).send();
}

// Another tab may keep the same score.
addEventListener("storage", () => pads.forEach((pad) => pad.reread()));

class Entries extends Observable {
  #id;
  #sending = null;
  #sendAgain = false;
  #fresh = null;
  #freshTimer;
  #retryTimer;

  /** The game on the screen, if it is this one. The two tell each other of every view. */
  game = null;

  constructor(id) {
    super({});
    this.#id = id;
    this.reread();
  }

  reread() {
    this.update({ ...this.#stored(), known: known(this.#id) });
  }

  /** Puts an entry at that place in the line. */
  add(entry, place = Infinity) {
    const key = randomHex(24);
    const { entries } = this.#stored();
    clearTimeout(this.#freshTimer);
    this.#fresh = entry.type === "bid" ? key : null;
    if (this.#fresh) this.#freshTimer = setTimeout(() => ((this.#fresh = null), this.send()), SECOND_THOUGHTS_MS);
    this.#store({ entries: [...entries.slice(0, place), { ...entry, key }, ...entries.slice(place)], ...(entry.type === "tricks" && { tally: null }) });
    this.send();
  }

  /** Drops an entry, unless it may have reached the service. Says whether it did. */
  withdraw(entry) {
    const stored = this.#stored().entries.find(({ key }) => key === entry.key);
    if (!stored || stored.tried) return false;
    this.drop([entry]);
    return true;
  }

  drop(entries) {
    this.#remove(entries);
    this.send();
  }

  tap(round, taps) {
    this.#store({ tally: taps.length > 0 ? { round, taps } : null });
  }

  /** Settles when the queue is empty or cannot go on. */
  send() {
    this.#sendAgain = true;
    this.#sending ??= this.#sendUntilStill().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendUntilStill() {
    clearTimeout(this.#retryTimer);
    while (this.#sendAgain) {
      this.#sendAgain = false;
      try {
        await this.#catchUp();
        while (await this.#sendFirst());
        if (this.value.held) this.update({ held: null });
      } catch (error) {
        this.update({ held: error.message });
        this.#retryTimer = setTimeout(() => this.send(), TRY_AGAIN_MS);
      }
    }
  }

  async #catchUp() {
    const [live, last] = [this.game?.value.view, known(this.#id)?.view];
    if (!last) await this.#look();
    else if (live && live.seq !== last.seq && live.now >= last.now) await this.#learn(live);
  }

  /** Says whether to go on. Throws, and keeps the entry, where the fault is not the entry's own. */
  async #sendFirst() {
    const [entry] = this.#stored().entries;
    if (!entry || entry.key === this.#fresh) return false;
    // A move carries its number, so the service itself refuses one that was decided on an old view.
    const isMove = ["bid", "tricks"].includes(entry.type) && this.#position().when(entry) === "now";
    if (!isMove) await this.#look();
    if (this.#stored().entries[0]?.key !== entry.key) return true;
    const [position, { view }] = [this.#position(), known(this.#id)];
    const when = position.when(entry);
    if (when === "later") return false;
    // What follows an undoing that the players must agree to has no place until they do.
    if (view.motion?.type === "take_back" && !entry.tried) throw new Error(say("scorepad.awaits_vote"));
    if (when === "past" && !position.has(entry)) return this.#refuse(entry, say(position.round ? "scorepad.overtaken" : "scorepad.ended_elsewhere"));
    if (when === "now") {
      this.#store({ entries: this.#stored().entries.map((each) => (each.key === entry.key ? { ...each, tried: true } : each)) });
      let reply;
      try {
        reply = await this.#post(view, entry);
      } catch (error) {
        if (PASSING.includes(error.code) || ![400, 403, 409, 422].includes(error.status)) throw error;
        await this.#look();
        return known(this.#id).view.seq !== view.seq || this.#refuse(entry, error.message);
      }
      await (isMove ? this.#learn(reply.view) : this.#look());
    }
    this.#remove([entry]);
    return true;
  }

  #post(view, { type, round, tricks, bids, taken, stake, dealer, key }) {
    const command = (body) => this.#ask("POST", "/commands?actions=true", { body: { ...body, move: view.move + 1 } });
    if (type === "bid") return command({ type, tricks });
    if (type === "tricks") return command({ type: "record_tricks", taken });
    if (type === "abandon") return this.#ask("POST", "/abandon");
    const motions = { undo: { type: "take_back", move: view.last_move?.move }, correct: { type, round, bids, taken }, amend: { type, stake, dealer }, end: { type } };
    return this.#ask("POST", "/motions", { body: motions[type], key });
  }

  #refuse({ key }, reason) {
    if (!this.game) tell(say("scorepad.needs_you"));
    this.update({ refused: { key, reason } });
    return false;
  }

  async #look() {
    await this.#learn(await this.#ask("GET", "?actions=true"));
  }

  /** The view is kept only together with its scores, so that the pad can go on from it whenever the network fails. */
  async #learn(view) {
    const last = known(this.#id);
    const [points, scores] = await Promise.all([
      last?.points ?? this.#ask("GET", "/points").then(({ rounds }) => rounds),
      last && editionOf(last.view) === editionOf(view) ? last.scores : this.#ask("GET", "/scores"),
    ]);
    remember(this.#id, { view, scores, points });
    this.reread();
    this.game?.offer(view);
  }

  #position() {
    const { view, scores } = known(this.#id);
    return Position.of(view, scores);
  }

  #ask(method, path, options) {
    return request(method, `v1/games/${this.#id}${path}`, { token: keepersToken(this.#id), hasty: true, ...options });
  }

  #remove(gone) {
    this.#store({ entries: this.#stored().entries.filter(({ key }) => !gone.some((entry) => entry.key === key)) });
  }

  /** Read anew each time, since another tab may have changed it. */
  #stored() {
    return { entries: [], tally: null, ...load(PREFIX + this.#id) };
  }

  #store(changes) {
    const value = { ...this.#stored(), ...changes };
    save(PREFIX + this.#id, value.entries.length > 0 || value.tally ? value : null);
    this.update(value);
  }
}
