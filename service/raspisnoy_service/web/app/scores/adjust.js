// The host's correction of one score line.

import { randomHex } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say, typedNumber } from "../core/words.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";

const MAX_POINTS = 10_000;

export function Adjust({ game, round, seat }) {
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [done, setDone] = useState(false);
  const { busy, error, run } = useAction();
  const points = typedNumber(typed);
  const isAllowed = points && Number.isInteger(points * 2) && Math.abs(points) <= MAX_POINTS;
  // A number that is only begun, such as a lone minus, is no mistake yet.
  const [tried, setTried] = useState(false);
  const fault = tried && typed && !isAllowed && say("adjust.fault", { most: MAX_POINTS });
  async function adjust() {
    setDone(false);
    setTried(!isAllowed);
    if (!isAllowed) return;
    const body = { round, seat, points, reason };
    await game.change("POST", "/adjustments", { token: game.tokens.host, key: randomHex(24), body });
    setTyped("");
    setReason("");
    setDone(true);
  }
  const forGood = say("adjust.for_good");
  return html`
    <details>
      <summary>${say("adjust.title")}</summary>
      <${Form} class="stack" onSubmit=${() => run(adjust)}>
        <${TextField} label=${say("adjust.points")} value=${typed} fault=${fault} onChange=${setTyped} required maxlength="10" />
        <${TextField} label=${say("adjust.reason")} hint=${forGood} value=${reason} onChange=${setReason} required maxlength="500" />
        <${Failure} error=${error} />
        <div class="row">
          <button class="button primary" aria-busy=${busy}>${say("adjust.record")}</button>
          <span role="status">${done && say("adjust.recorded")}</span>
        </div>
      <//>
    </details>
  `;
}
