// Adding points to one score line: the host's own doing, or a request to the table.

import { randomHex } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say, typedNumber } from "../core/words.js";
import { moverToken } from "../game/actions.js";
import { Fold, Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";

const MAX_POINTS = 10_000;

export function Adjust({ game, view, round, seat }) {
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [done, setDone] = useState(false);
  const { busy, error, run } = useAction();
  const points = typedNumber(typed);
  const isAllowed = points && Number.isInteger(points * 2) && Math.abs(points) <= MAX_POINTS;
  // A number that is only begun, such as a lone minus, is no mistake yet.
  const [tried, setTried] = useState(false);
  const fault = tried && typed && !isAllowed && say("adjust.fault", { most: MAX_POINTS });
  const token = moverToken(game, view);
  const alone = token === game.tokens.host && view.authority === "host";
  if (!token) return null;
  async function adjust() {
    setDone(false);
    setTried(!isAllowed);
    if (!isAllowed) return;
    const change = { round, seat, points };
    const { status } = await game.change("POST", "/motions", { token, key: randomHex(24), body: { type: "adjust", changes: [change], reason } });
    setTyped("");
    setReason("");
    setDone(status === "open" ? say("adjust.asked") : say("adjust.recorded"));
  }
  const forGood = say("adjust.for_good");
  return html`
    <${Fold} title=${say("adjust.title")}>
      <${Form} class="stack" onSubmit=${() => run(adjust)}>
        <${TextField} label=${say("adjust.points")} value=${typed} fault=${fault} onChange=${setTyped} required maxlength="10" />
        <${TextField} label=${say("adjust.reason")} hint=${forGood} value=${reason} onChange=${setReason} required maxlength="500" />
        <${Failure} error=${error} />
        <div class="row">
          <button class="button primary" aria-busy=${busy}>${alone ? say("adjust.record") : say("adjust.ask")}</button>
          <span role="status">${done}</span>
        </div>
      <//>
    <//>
  `;
}
