// One game as the service has it now. The value is {view, due, error}; `due` is the deadline by our own clock.

import { backoff, request, sleep } from "../api.js";
import { Observable } from "../observable.js";
import { keepSeal, keepSummary, kept, readingToken } from "../wallet.js";
import { listen } from "./stream.js";

export const isOver = (view) => view.status === "finished" || view.status === "abandoned";

export class LiveGame extends Observable {
  #controller = new AbortController();
  #refreshing = null;
  #refreshAgain = false;
  #sealed;

  constructor(id) {
    super({});
    this.id = id;
  }

  get tokens() {
    return kept(this.id).tokens;
  }

  /** A request under this game's address, by default with the token that shows the most. */
  ask(method, path, options) {
    const defaults = { token: readingToken(this.id), signal: this.#controller.signal };
    return request(method, `v1/games/${this.id}${path}`, { ...defaults, ...options });
  }

  get(path, signal = this.#controller.signal) {
    return this.ask("GET", path, { signal });
  }

  async follow() {
    const { signal } = this.#controller;
    // A finished game has no stream, yet the host may still adjust it; and a sleeping phone loses its stream.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), { signal });
    for (let failures = 0; ; failures++) {
      await this.refresh();
      const { view, error } = this.value;
      if (signal.aborted || error || isOver(view)) return;
      await listen(`v1/games/${this.id}/stream?after=${view.seq}`, readingToken(this.id), signal, () => {
        failures = 0;
        this.refresh();
      });
      await sleep(backoff(failures));
    }
  }

  stop() {
    this.#controller.abort();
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
        const view = await this.get("");
        // A lower seq is an overtaken reply, unless nothing overtook it: then the database was restored.
        if (this.value.view === before || view.seq >= this.value.view.seq) this.#accept(view);
      }
    } catch (error) {
      if (error.name !== "AbortError") this.update({ error });
    } finally {
      this.#refreshing = null;
    }
  }

  /** Sends one of the view's `legal` commands. */
  async move(command) {
    try {
      const { view } = await this.ask("POST", "/commands", { body: command });
      if (view.seq > this.value.view.seq) this.#accept(view);
    } catch (error) {
      await this.refresh();
      if (error.status !== 409) throw error; // the table moved on, as it now shows
    }
  }

  #accept(view) {
    const due = view.deadline ? Date.now() + Date.parse(view.deadline) - Date.parse(view.now) : null;
    this.set({ view, due });
    keepSummary(view);
    this.#collectSeal(view);
  }

  #collectSeal(view) {
    const stage = `${view.status} ${view.round?.number}`;
    if (stage === this.#sealed) return;
    this.#sealed = stage;
    this.ask("GET", "/seal", { once: true }).then(
      (seal) => keepSeal(this.id, seal),
      () => (this.#sealed = null), // the next view asks again
    );
  }
}
