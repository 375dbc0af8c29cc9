// Shows a game's moves one by one, at a pace that a person can follow. The value is the scene to show.
// The service's bots move at once, so the table on the screen runs behind the real one.

import { Observable } from "../core/observable.js";
import { preferences } from "../core/preferences.js";
import { sceneAfter } from "./scene.js";

const PAUSE_MS = { move: 750, trick: 1800, round: 5000 };
const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

// At most two laps of the table pass between a player's turns. Beyond that we hurry, and then skip ahead.
const HURRY_AFTER_LAPS = 2;
const SKIP_AFTER_LAPS = 5;

// Pauses never take more than this share of the player's own time for a move, besides a round's score.
const SHARE_OF_TURN = 1 / 4;
// That stays this long even then, but always leaves the player this share.
const SCORE = { ms: 4000, leaves: 1 / 3 };

export class Pacer extends Observable {
  #game;
  #frame;
  #controller = new AbortController();
  #wake = () => {};
  #skipping = false;
  #shownAt = Date.now();

  constructor(game) {
    super({ view: game.value.view });
    this.#game = game;
    this.#frame = game.value.view;
  }

  async run() {
    const unwatch = this.#game.watch(() => this.#wake());
    while (!this.#controller.signal.aborted) {
      const { view } = this.#game.value;
      if (view === this.#frame) await this.#news();
      else if (view.move <= this.#frame.move || this.#tempo() === 0) this.#rest(view);
      else await this.#advance(view);
    }
    unwatch();
  }

  stop() {
    this.#controller.abort();
    this.skip();
  }

  /** Ends the present pause. */
  skip() {
    this.#skipping = true;
    this.#wake();
  }

  async #advance(live) {
    const move = this.#frame.move + 1;
    const eyes = live.you === null ? "" : `?as_seat=${live.you}`;
    const next =
      move === live.move ? live : await this.#game.get(`/replay/${move}${eyes}`, this.#controller.signal).catch(() => live);
    const ownMove = next.last_move?.seat === live.you && next.last_move.by === "player";
    if (!ownMove) await this.#pause(PAUSE_MS.move);
    if (this.#game.value.view.taken_back) return;
    const scene = sceneAfter(next, this.#frame);
    if (scene.won) {
      this.#show(scene);
      await this.#pause(PAUSE_MS.trick);
    }
    if (scene.scored) {
      this.#show({ ...scene, summary: true });
      await this.#pause(PAUSE_MS.round, true);
    }
    this.#rest(next);
  }

  #rest(view) {
    this.#frame = view;
    this.#show({ view });
  }

  #show(scene) {
    this.#shownAt = Date.now();
    this.#skipping = false;
    this.set(scene);
  }

  #behind() {
    return Math.max(1, this.#game.value.view.move - this.#frame.move);
  }

  /** What a pause is multiplied by; 0 to catch up at once. */
  #tempo() {
    const { view } = this.#game.value;
    const laps = this.#behind() / view.seats.length;
    if (document.hidden || laps > SKIP_AFTER_LAPS || view.status === "abandoned" || view.taken_back) return 0;
    return (PACES[preferences.value.pace] ?? 1) / (laps > HURRY_AFTER_LAPS ? 2 : 1);
  }

  /** How long the present scene may stay, if the player's clock is running. */
  #allowance(isScore) {
    const { view, due } = this.#game.value;
    if (!due || view.legal.length === 0) return Infinity;
    const turn = view.turn_seconds * 1000;
    const until = (share) => due - turn * share - this.#shownAt;
    return Math.max(until(1 - SHARE_OF_TURN) / (this.#behind() + 1), isScore ? Math.min(SCORE.ms, until(SCORE.leaves)) : 0);
  }

  async #pause(ms, isScore = false) {
    while (!this.#skipping && !this.#controller.signal.aborted) {
      const left = this.#shownAt + Math.min(ms * this.#tempo(), this.#allowance(isScore)) - Date.now();
      if (left <= 0) return;
      const timer = setTimeout(() => this.#wake(), left);
      await this.#news();
      clearTimeout(timer);
    }
  }

  #news() {
    return new Promise((wake) => (this.#wake = wake));
  }
}
