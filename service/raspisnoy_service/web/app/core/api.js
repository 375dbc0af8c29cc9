// Requests to the service. Every request that the page makes is safe to repeat, so one that gets no answer,
// or is told to wait, is sent again until it is answered or its signal aborts.

import { Observable } from "./observable.js";
import { Problem } from "./problem.js";
import { language, say } from "./words.js";

const ANSWER_WITHIN_MS = 30_000;
// How long a hasty request waits for its reply to begin, try after try.
const HASTY_MS = [2000, 3000, 5000, 8000];
const CONNECTIONS_TO_A_HOST = 6;
const LONGEST_WAIT_SECONDS = 15;
const SEND_AGAIN = [429, 502, 503, 504];

/** How many requests are waiting to be sent again. */
export const stalled = new Observable(0);

// `crypto.randomUUID` is missing on plain http.
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function headersFor(token) {
  if (token && !/^[!-~]+$/.test(token)) {
    const detail = say("problems.bad_token");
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
 * `hasty` is for one that the service answers at once, so that a short silence means a dead connection.
 */
export async function request(method, path, { token, body, key, signal, file = false, once = false, hasty = false } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = {
    ...headersFor(token),
    ...(json && { "Content-Type": "application/json" }),
    ...(key && { "Idempotency-Key": key }),
  };
  const init = { method, headers, body: json ? JSON.stringify(body) : body, cache: "no-store" };
  let [failures, silences] = [0, 0];
  try {
    for (;;) {
      const patience = hasty ? (HASTY_MS[silences] ?? HASTY_MS.at(-1)) : ANSWER_WITHIN_MS;
      const { answer, silent } = await attempt(path, init, signal, patience);
      if (signal?.aborted) throw new DOMException("Nobody waits for the reply.", "AbortError");
      if (answer?.reply.ok) return file ? answer.content : parsed(answer.content);
      if (once) throw new Problem(answer?.reply.status, {});
      const wait = Number(answer?.reply.headers.get("Retry-After")) || 0;
      if (answer && (!SEND_AGAIN.includes(answer.reply.status) || wait > LONGEST_WAIT_SECONDS)) {
        throw new Problem(answer.reply.status, (await parsed(answer.content).catch(() => null)) ?? {});
      }
      if (++failures === 1) stalled.set(stalled.value + 1);
      if (silent && ++silences === 1) await dropDeadConnections();
      else await sleep(Math.max(wait * 1000, backoff(failures)));
    }
  } finally {
    if (failures) stalled.set(stalled.value - 1);
  }
}

let dropping = null;

/** When one connection dies silently, so have the browser's idle ones. Giving up a request on each closes them all at once. */
function dropDeadConnections() {
  const probe = () => attempt("healthz", { cache: "no-store" }, null, HASTY_MS[0] / 2);
  dropping ??= Promise.all(Array.from({ length: CONNECTIONS_TO_A_HOST }, probe)).finally(() => (dropping = null));
  return dropping;
}

async function attempt(path, init, signal, patience) {
  const controller = within(signal);
  const giveUpIn = (ms) => setTimeout(() => controller.abort(), ms);
  let timer = giveUpIn(patience);
  try {
    const reply = await fetch(path, { ...init, signal: controller.signal });
    clearTimeout(timer);
    timer = giveUpIn(ANSWER_WITHIN_MS);
    return { answer: { reply, content: await reply.blob() } };
  } catch {
    return { silent: controller.signal.aborted };
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

const parsed = async (content) => (content.size ? JSON.parse(await content.text()) : null);
