// @ts-check
// Over HTTP/1.1 a browser has six connections to a host for all its tabs together, and a request waits while none
// is free. So only the tabs that were used last may hold one open, and the others ask now and then. The list is in
// localStorage because plain http has no Web Locks. A tab that dies is pushed off it by the next that is used.

import { randomHex } from "../../sdk/bytes.js";
import { within } from "../../sdk/http.js";
import { load, save } from "./storage.js";

const LINES = 3;

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isMultiplexed = /^h[23]/.test(arrival?.nextHopProtocol ?? "");

/** @type {() => string[]} */
const holders = () => load("lines") ?? [];

/** A screen's claim to a connection that stays open. */
export class Line {
  #id = randomHex(6);
  #screen;
  #controller;

  /** @param {AbortSignal} screen It ends the claim. */
  constructor(screen) {
    this.#screen = screen;
    this.#controller = within(screen);
    if (isMultiplexed || screen.aborted) return;
    const options = { signal: screen };
    const take = () => document.hidden || this.#take();
    const release = () => this.#write(holders().filter((id) => id !== this.#id));
    for (const use of ["focus", "pointerdown", "keydown", "visibilitychange"]) addEventListener(use, take, options);
    addEventListener("storage", () => holders().includes(this.#id) || this.#controller.abort(), options);
    addEventListener("pagehide", release, options);
    screen.addEventListener("abort", release);
    take();
  }

  /** Whether the screen may hold a connection now. It takes a line that is free. */
  get held() {
    if (isMultiplexed) return true;
    if (!this.#screen.aborted && holders().length < LINES) this.#take();
    return holders().includes(this.#id);
  }

  /** Aborts when another tab takes the line, or the screen ends. */
  get signal() {
    if (this.#controller.signal.aborted) this.#controller = within(this.#screen);
    return this.#controller.signal;
  }

  #take() {
    this.#write([this.#id, ...holders().filter((id) => id !== this.#id)].slice(0, LINES));
  }

  /** @param {string[]} ids */
  #write(ids) {
    if (String(ids) !== String(holders())) save("lines", ids);
  }
}
