// The host's correction of one score line.

import { randomHex } from "../api.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { html, useState } from "../preact.js";
import { useAction } from "../requests.js";
import { say, typedNumber } from "../words.js";

export function Adjust({ game, round, seat }) {
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [done, setDone] = useState(false);
  const { busy, error, run } = useAction();
  async function adjust() {
    setDone(false);
    const points = typedNumber(typed);
    if (points === null) throw new Error(say("Type a number, such as 5 or −2.5.", "Введите число, например 5 или −2,5."));
    const body = { round, seat, points, reason };
    await game.ask("POST", "/adjustments", { token: game.tokens.host, key: randomHex(24), body });
    setTyped("");
    setReason("");
    setDone(true);
    await game.refresh();
  }
  const forGood = say(
    "Everybody sees the reason, and it stays in the game’s log for good. It cannot be erased, so leave names out of it.",
    "Причину увидят все, и она останется в журнале игры навсегда. Стереть её нельзя, поэтому не пишите в ней имён.",
  );
  return html`
    <details>
      <summary>${say("Adjust this score", "Внести поправку")}</summary>
      <${Form} class="stack" onSubmit=${() => run(adjust)}>
        <${TextField} label=${say("Points to add, or with a minus to take away", "Сколько очков добавить; с минусом — снять")} value=${typed} onChange=${setTyped} required maxlength="10" />
        <${TextField} label=${say("Reason", "Причина")} hint=${forGood} value=${reason} onChange=${setReason} required maxlength="500" />
        <${Failure} error=${error} />
        <div class="row">
          <button class="button primary" aria-busy=${busy}>${say("Record the adjustment", "Записать поправку")}</button>
          <span role="status">${done && say("Recorded.", "Записано.")}</span>
        </div>
      <//>
    </details>
  `;
}
