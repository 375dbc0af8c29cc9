// A game's server-sent events, read with fetch because EventSource cannot send a token.

import { headersFor, within } from "../api.js";

// The service sends a comment every 15 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 40_000;

/** Calls `onNews` whenever events arrive. Returns when the stream ends, for whatever reason. */
export async function listen(path, token, signal, onNews) {
  const controller = within(signal);
  let watchdog;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
  };
  try {
    heard();
    const reply = await fetch(path, { headers: headersFor(token), signal: controller.signal, cache: "no-store" });
    if (reply.status !== 200) return;
    const reader = reply.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      heard();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop();
      if (lines.some((line) => line.startsWith("data:"))) onNews();
    }
  } catch {
    // A broken stream is an ended one: the caller asks for the view and listens again.
  } finally {
    clearTimeout(watchdog);
    controller.abort();
  }
}
