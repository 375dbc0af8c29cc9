// Changes that the user has asked for. Each is stored until it is answered, so that it outlives its screen and a reload.

import { randomHex, request } from "./api.js";
import { tell, tellRefusal } from "./notices.js";
import { keys, load, save } from "./storage.js";
import { moment, say } from "./words.js";

const PREFIX = "outbox.";
// Later than this, a change would come as a surprise to the table.
const SEND_WITHIN_MS = 3600_000;

/** The request must be safe to repeat: by its nature, or by its `key`. */
export function deliver(method, path, { token, body, key }) {
  const name = PREFIX + randomHex(8);
  const letter = { method, path, token, body, key, at: Date.now() };
  save(name, letter);
  return send(name, letter);
}

/** Sends what an earlier visit left unanswered, or says that it is lost. */
export async function emptyOutbox() {
  const left = keys().filter((name) => name.startsWith(PREFIX)).map((name) => [name, load(name)]);
  for (const [name, letter] of left.sort(([, a], [, b]) => a.at - b.at)) {
    if (Date.now() - letter.at < SEND_WITHIN_MS) {
      await send(name, letter).catch((error) => error.status === 409 || tellRefusal(error)); // 409: the table moved on
    } else {
      save(name, null);
      tell(say("problems.unanswered", { when: moment(letter.at) }));
    }
  }
}

const send = (name, { method, path, token, body, key }) =>
  request(method, path, { token, body, key, hasty: true }).finally(() => save(name, null));
