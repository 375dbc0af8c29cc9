// @ts-check
// Requests to a service. One that gets no answer, or is told to wait, is sent again as it was.

import { Refusal, Unreachable } from "./errors.js";

/** @import { RequestOptions } from "./index.js" */

const ANSWER_WITHIN_MS = 30_000;
// How long a hasty request waits for its reply to begin, try after try.
const HASTY_MS = [2000, 3000, 5000, 8000];
const CONNECTIONS_TO_A_HOST = 6;
const LONGEST_WAIT_SECONDS = 15;
const SEND_AGAIN = [429, 502, 503, 504];

/** How long a poll waits for news: less than a request waits for its answer. */
export const POLL_SECONDS = 25;

/** @type {(text: string) => boolean} */
export const isToken = (text) => /^[!-~]+$/.test(text);

/** @type {(ms: number) => Promise<void>} */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @type {(failures: number) => number} */
export const backoff = (failures) => Math.min(50 * 3 ** failures, 3000) * (0.75 + Math.random() / 2);

/**
 * A controller that also aborts when `signal` does. Call `abort` when done, to let go of the signal.
 * @param {AbortSignal | null} [signal]
 */
export function within(signal) {
  const controller = new AbortController();
  if (signal?.aborted) controller.abort();
  signal?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}

export class Http {
  #base;
  #options;
  /** @type {Promise<unknown> | null} */
  #dropping = null;

  /**
   * @param {string} base What stands before every path.
   * @param {object} options
   * @param {() => string | undefined} options.language
   * @param {number} options.patience For how many seconds a request that fails is sent again.
   * @param {(change: 1 | -1) => void} [options.onStall] Told when a request begins to fail, and when it is over.
   */
  constructor(base, options) {
    this.#base = base;
    this.#options = options;
  }

  /**
   * @param {string | null} [token]
   * @returns {Record<string, string>}
   */
  headers(token) {
    if (token && !isToken(token)) {
      throw new Refusal(401, { code: "unauthorized", detail: "A token has no spaces, and only ASCII." });
    }
    const language = this.#options.language();
    return { ...(language && { "Accept-Language": language }), ...(token && { Authorization: `Bearer ${token}` }) };
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, { token, body, key, signal, file = false, once = false, hasty = false } = {}) {
    const json = body !== undefined && !(body instanceof Blob);
    const headers = {
      ...this.headers(token),
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { "Idempotency-Key": key }),
    };
    const init = { method, headers, body: json ? JSON.stringify(body) : body };
    let [failures, silences, giveUpAt] = [0, 0, Infinity];
    try {
      for (;;) {
        const ms = hasty ? HASTY_MS[Math.min(silences, HASTY_MS.length - 1)] : ANSWER_WITHIN_MS;
        const { answer, silent, cause } = await this.#attempt(path, init, signal, ms);
        if (signal?.aborted) throw new DOMException("Nobody waits for the reply.", "AbortError");
        if (answer?.reply.ok) return file ? answer.content : await parsed(answer);

        giveUpAt = Math.min(giveUpAt, Date.now() + this.#options.patience * 1000);
        const wait = Number(answer?.reply.headers.get("Retry-After")) || 0;
        const isLast = once || wait > LONGEST_WAIT_SECONDS || Date.now() >= giveUpAt;
        if (answer && (isLast || !SEND_AGAIN.includes(answer.reply.status))) {
          throw new Refusal(answer.reply.status, (await parsed(answer).catch(() => null)) ?? {});
        }
        if (isLast) throw new Unreachable(`${this.#base} does not answer.`, { cause });

        if (++failures === 1) this.#options.onStall?.(1);
        if (silent && ++silences === 1) await this.#dropDeadConnections();
        else await sleep(Math.max(wait * 1000, backoff(failures)));
      }
    } finally {
      if (failures) this.#options.onStall?.(-1);
    }
  }

  /** When one connection dies silently, so have the idle ones. Giving up a request on each closes them all at once. */
  #dropDeadConnections() {
    const probe = () => this.#attempt("healthz", {}, null, HASTY_MS[0] / 2);
    this.#dropping ??= Promise.all(Array.from({ length: CONNECTIONS_TO_A_HOST }, probe)).finally(() => {
      this.#dropping = null;
    });
    return this.#dropping;
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @param {AbortSignal | null | undefined} signal
   * @param {number} ms How long the reply may take to begin.
   */
  async #attempt(path, init, signal, ms) {
    const controller = within(signal);
    let timer = setTimeout(() => controller.abort(), ms);
    try {
      const reply = await fetch(this.#base + path, { ...init, cache: "no-store", signal: controller.signal });
      clearTimeout(timer);
      timer = setTimeout(() => controller.abort(), ANSWER_WITHIN_MS);
      return { answer: { reply, content: await reply.blob() } };
    } catch (cause) {
      return { silent: controller.signal.aborted, cause };
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  }
}

/** @param {{reply: Response, content: Blob}} answer */
async function parsed({ reply, content }) {
  const text = await content.text();
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    throw new Refusal(reply.status, {});
  }
}
