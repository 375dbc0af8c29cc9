// One game as the service has it now. The value is {view, due, error}; `due` is the deadline by our own clock.

import { isOver } from "../../sdk/game.js";
import { backoff, request, sleep } from "../core/api.js";
import { Line } from "../core/lines.js";
import { tell } from "../core/notices.js";
import { Observable } from "../core/observable.js";
import { deliver } from "../core/outbox.js";
import { isDamage, Problem } from "../core/problem.js";
import { alarmsOf, identitiesOf, keepSeal, keepSummary, keepTokens, kept, readingToken, SHARED_KINDS } from "../core/wallet.js";
import { say } from "../core/words.js";
import { keptView } from "../scorepad/kept.js";
import { checkedSigner, setShown } from "../signing/keyring.js";
import { Connection } from "./connection.js";

const TRY_DAMAGED_AGAIN_MS = 15_000;
const WITHOUT_A_LINE_ASK_EVERY_MS = 2000;

export { isOver };

/** Changes whenever the score does. What was loaded for an earlier edition is out of date. */
export function editionOf(view) {
  // A correction may leave every total as it was. With real cards this counts the events that are not moves.
  const amendments = isOver(view) ? view.seq : view.cards === "real" && view.seq - view.move;
  return JSON.stringify([view.status, view.last_round?.number, view.seats.map(({ total }) => total), amendments]);
}

/** A seal from before a seating would pass for one that was kept before the service had that seat's entropy. */
const predates = (seal, { entropy, read }) => entropy && !(read.entropy && seal.seq >= read.key_seq);

export class LiveGame extends Observable {
  #controller = new AbortController();
  #refreshing = null;
  #refreshAgain = false;
  #sealedEdition;
  #seat;
  #lostSeat;
  #lateTimer;

  /** Whether this browser is giving up its seat, and so need not be told that it has lost it. */
  leaving = false;

  /** Settles once the newest view is checked against the log, and its seal, if one is due, is kept. */
  sealing = Promise.resolve();

  /** The hashes of the seals that this screen itself has fetched and kept. */
  freshSeals = new Set();

  constructor(id) {
    super({ view: keptView(id) });
    this.id = id;
    this.path = `v1/games/${id}`;
    this.signal = this.#controller.signal;
  }

  /** This tab stays in its seat, whichever one another tab chooses later. */
  get tokens() {
    const { tokens } = kept(this.id);
    if (tokens.seat !== this.#lostSeat) this.#seat ??= tokens.seat;
    return { ...tokens, seat: this.#seat };
  }

  /** Plays on with another seat's token, or with none. */
  sitWith(seat) {
    if (seat || kept(this.id).tokens.seat === this.#seat) keepTokens(this.id, { seat });
    this.#seat = seat;
  }

  /** With real cards no seat has a hand, and the host's view has the moves. */
  get token() {
    return (this.value.view?.cards === "real" && this.tokens.host) || readingToken(this.tokens);
  }

  /** A request under this game's address, by default with the token that shows the most. It ends with the screen. */
  ask(method, path, options) {
    return request(method, this.path + path, { token: this.token, signal: this.signal, ...options });
  }

  /** For what the service answers at once. */
  get(path, signal = this.signal) {
    return this.ask("GET", path, { signal, hasty: true });
  }

  /** Changes the game, even if the user leaves meanwhile, and then shows how it stands. */
  async change(method, path, options) {
    try {
      return await deliver(method, this.path + path, { token: this.token, ...options });
    } finally {
      await this.refresh();
    }
  }

  /** Sends one of the view's `legal` commands. */
  async move(command) {
    try {
      const { view, by } = await deliver("POST", `${this.path}/commands?actions=true`, { token: this.token, body: command });
      this.offer(view);
      if (by === "timeout") tell(say("table.too_late_same"));
    } catch (error) {
      await this.refresh();
      if (error.status !== 409) throw error; // the table moved on, as it now shows
      const frame = await this.get(`/replay/${command.move}`).catch(() => null);
      if (frame?.last_move?.by === "timeout") tell(say("table.too_late"));
    }
  }

  /** Shows a view that came by another way, unless a newer one is shown. */
  offer(view) {
    if (view.seq > this.value.view.seq) this.#accept(view);
  }

  async follow() {
    const { signal } = this;
    const line = new Line(signal);
    const resting = () => document.hidden && isOver(this.value.view);
    let connection;
    document.addEventListener("visibilitychange", () => (document.hidden ? connection && resting() && connection.close() : this.refresh()), { signal });
    for (let failures = 0; !signal.aborted; failures++) {
      await this.refresh();
      const { error } = this.value;
      const replaced = error?.status === 401 && SHARED_KINDS.find((kind) => this.token && this.token === this.tokens[kind]);
      if (replaced) {
        keepTokens(this.id, { [replaced]: undefined }); // only a public game answers so, and it needs no token
        continue;
      }
      if (signal.aborted || (error && !isDamage(error))) return;
      if (error) {
        await sleep(TRY_DAMAGED_AGAIN_MS);
      } else if (resting()) {
        await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true, signal }));
      } else if (!line.held) {
        failures = 0;
        await sleep(WITHOUT_A_LINE_ASK_EVERY_MS);
      } else {
        connection = new Connection(this, line.signal);
        if (await connection.listen()) failures = 0;
        await sleep(backoff(failures));
      }
    }
  }

  stop() {
    this.#controller.abort();
    setShown(this.id, null);
    clearTimeout(this.#lateTimer);
  }

  /** Calls that come during a refresh share one more after it. */
  refresh() {
    this.#refreshAgain = true;
    this.#refreshing ??= this.#refreshUntilCurrent();
    return this.#refreshing;
  }

  async #refreshUntilCurrent() {
    try {
      while (this.#refreshAgain) {
        this.#refreshAgain = false;
        const before = this.value.view;
        const token = this.token;
        const view = await this.get("?actions=true").catch((error) => this.#withoutSeat(error));
        // A lower seq is an overtaken reply, unless nothing overtook it: then the database was restored.
        if (this.value.view === before || view.seq >= this.value.view.seq) this.#accept(view, token);
        this.#refreshAgain ||= token !== this.token;
      }
    } catch (error) {
      if (error.name !== "AbortError") this.update({ error });
    } finally {
      this.#refreshing = null;
    }
  }

  /** A seat's token dies when the seat is freed, or given to another device. Another token may still show the game. */
  async #withoutSeat(refusal) {
    const { seat, ...others } = this.tokens;
    if (![401, 404].includes(refusal.status) || !seat || seat !== this.token) throw refusal;
    const view = await this.ask("GET", "?actions=true", { token: readingToken(others), hasty: true }).catch((error) => {
      throw error.name === "AbortError" ? error : Object.assign(refusal, { seated: true });
    });
    this.#lostSeat = seat; // a member's stays stored with the club
    this.sitWith(undefined);
    if (!this.leaving) tell(say("game.seat_lost"));
    return view;
  }

  #accept(view, token = this.token) {
    const inMs = (time) => Date.parse(time) - Date.parse(view.now);
    const due = view.deadline ? Date.now() + inMs(view.deadline) : null;
    // No event tells that a seat has become late, and others may then do more.
    clearTimeout(this.#lateTimer);
    if (view.late_at && inMs(view.late_at) > 0 && !this.signal.aborted) this.#lateTimer = setTimeout(() => this.refresh(), inMs(view.late_at));
    keepSummary(view);
    if (!this.signal.aborted) setShown(this.id, { view, token });
    // While one check is under way, the views that arrive share one more.
    this.sealing = this.sealing.then(() => view === this.value.view && this.#witness(view, token));
    this.set({ view, due });
  }

  /**
   * A seat's signatures fix the log up to its last act, so it needs a seal only for the end. Any other device keeps
   * one for each round. None is kept after an alarm, since it would cover the forgery.
   */
  async #witness(view, token) {
    try {
      if (token !== this.token || kept(this.id).joining) return; // a seat is being taken, and its own view follows
      const signs = await checkedSigner(view, token);
      const edition = editionOf(view);
      if ((signs && !isOver(view)) || alarmsOf(this.id).length > 0 || edition === this.#sealedEdition) return;
      const seal = await this.ask("GET", "/seal", { once: true });
      if (signs && seal.hash !== view.hash) return; // it covers events that are not checked yet
      if (Object.values(identitiesOf(this.id)).some((identity) => predates(seal, identity))) return;
      if (!kept(this.id).seals.some(({ hash }) => hash === seal.hash)) this.freshSeals.add(seal.hash);
      keepSeal(this.id, seal);
      this.#sealedEdition = edition;
    } catch (error) {
      if (!(error instanceof Problem || error.name === "AbortError")) console.error(error); // the next view tries again
    }
  }
}
