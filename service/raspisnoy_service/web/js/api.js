// Requests to the service. Every request that the page makes is safe to repeat, so one that gets no answer,
// or is told to wait, is sent again until it is answered or its signal aborts.

import { Observable } from "./observable.js";
import { language, say } from "./words.js";

const ANSWER_WITHIN_MS = 30_000;
const LONGEST_WAIT_SECONDS = 15;
const SEND_AGAIN = [429, 502, 503, 504];

/** How many requests are waiting to be sent again. */
export const stalled = new Observable(0);

export class Problem extends Error {
  constructor(status, { code, detail }) {
    super(detail ?? say(`The service answered ${status}.`, `Сервис ответил кодом ${status}.`));
    this.status = status;
    this.code = code;
  }
}

// `crypto.randomUUID` is missing on plain http.
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function headersFor(token) {
  if (token && !/^[!-~]+$/.test(token)) {
    const detail = say("That key or link is not valid.", "Этот ключ или ссылка не подходит.");
    throw new Problem(401, { code: "unauthorized", detail });
  }
  return { "Accept-Language": language(), ...(token && { Authorization: `Bearer ${token}` }) };
}

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export const backoff = (failures) => Math.min(250 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);

/** A controller that also aborts when `signal` does. Call `abort` when done, to let go of the signal. */
export function within(signal) {
  const controller = new AbortController();
  if (signal?.aborted) controller.abort();
  signal?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}

/**
 * The reply as JSON, or as a Blob with `file`. `body` is a Blob or anything that JSON can hold.
 * `once` is for a request that nobody waits for, and so is not worth repeating.
 */
export async function request(method, path, { token, body, key, signal, file = false, once = false } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = {
    ...headersFor(token),
    ...(json && { "Content-Type": "application/json" }),
    ...(key && { "Idempotency-Key": key }),
  };
  const init = { method, headers, body: json ? JSON.stringify(body) : body, cache: "no-store" };
  let failures = 0;
  try {
    for (;;) {
      const answer = await attempt(path, init, signal);
      if (signal?.aborted) throw new DOMException("Nobody waits for the reply.", "AbortError");
      if (answer?.reply.ok) return file ? answer.content : parsed(answer.content);
      if (once) throw new Problem(answer?.reply.status, {});
      const wait = Number(answer?.reply.headers.get("Retry-After")) || 0;
      if (answer && (!SEND_AGAIN.includes(answer.reply.status) || wait > LONGEST_WAIT_SECONDS)) {
        throw new Problem(answer.reply.status, (await parsed(answer.content).catch(() => null)) ?? {});
      }
      if (++failures === 1) stalled.set(stalled.value + 1);
      await sleep(Math.max(wait * 1000, backoff(failures)));
    }
  } finally {
    if (failures) stalled.set(stalled.value - 1);
  }
}

async function attempt(path, init, signal) {
  const controller = within(signal);
  const timer = setTimeout(() => controller.abort(), ANSWER_WITHIN_MS);
  try {
    const reply = await fetch(path, { ...init, signal: controller.signal });
    return { reply, content: await reply.blob() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

const parsed = async (content) => (content.size ? JSON.parse(await content.text()) : null);
