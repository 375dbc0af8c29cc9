// One connection on which a game's news arrives, and the watch for its silent death.

import { headersFor, sleep, within } from "../core/api.js";

// The service sends a comment every 15 seconds, so a longer silence is a dead connection.
const DEAD_AFTER_MS = 20_000;
const POLL_SECONDS = 15;
// A turn may be shorter than that, so a player's page asks for the view whenever this much of one passes in silence.
const SHARE_OF_TURN = 1 / 6;
const TICK_MS = 500;

export class Connection {
  #game;
  #controller;
  #seq;
  #heardAt = Date.now();
  #worked = false;

  constructor(game, signal) {
    this.#game = game;
    this.#controller = within(signal);
    this.#seq = game.value.view.seq;
  }

  /** Refreshes the game on any news. Returns when the connection ends, for whatever reason, and says if it ever worked. */
  async listen() {
    const { signal } = this.#controller;
    this.#watch(signal);
    try {
      // EventSource cannot send a token.
      const path = `${this.#game.path}/stream?after=${this.#seq}&follow=true`;
      const reply = await fetch(path, { headers: headersFor(this.#game.token), signal, cache: "no-store" });
      if (reply.status === 200) await this.#read(reply.body.getReader());
      if (reply.status === 204) await this.#poll(signal);
    } catch {
      // A broken connection is an ended one: the caller asks for the view and opens another.
    }
    this.close();
    return this.#worked;
  }

  close() {
    this.#controller.abort();
  }

  async #read(reader) {
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      this.#heardAt = Date.now();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop();
      const id = lines.findLast((line) => line.startsWith("id:"));
      if (!id) continue;
      this.#seq = Number(id.slice("id:".length));
      this.#worked = true;
      this.#game.refresh();
    }
  }

  /** Where the stream stops at the game's end, the feed still waits for an adjustment. */
  async #poll(signal) {
    await this.#game.ask("GET", `/events?after=${this.#seq}&wait=${POLL_SECONDS}`, { signal, once: true });
    this.#worked = true;
  }

  async #watch(signal) {
    for (let askedAt = 0; !signal.aborted; await sleep(TICK_MS)) {
      if (Date.now() - Math.max(this.#heardAt, askedAt) < this.#patience()) continue;
      await this.#game.refresh();
      askedAt = Date.now();
      if (this.#game.value.view.seq > this.#seq || askedAt - this.#heardAt >= DEAD_AFTER_MS) this.close();
    }
  }

  #patience() {
    const { you, status, turn_seconds: seconds } = this.#game.value.view;
    const timed = seconds && you !== null && ["waiting", "running"].includes(status);
    return Math.min(timed ? seconds * 1000 * SHARE_OF_TURN : Infinity, DEAD_AFTER_MS);
  }
}
