// A table that waits for its players.

import { useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { useAction } from "../core/requests.js";
import { tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { join } from "./admission.js";
import { Invitation } from "./links.js";
import { Roster } from "./roster.js";
import { Terms } from "./terms.js";

export function Lobby({ game, view }) {
  useObserved(tokensChanged);
  const { invite, host } = game.tokens;
  const invited = invite && view.you === null;
  const count = view.seats.filter((seat) => seat.open).length;
  return html`
    <section class="panel narrow stack">
      <div>
        <h1>${invited ? say("lobby.invited") : say("lobby.waiting")}</h1>
        <p class="quiet" role="status">${say("lobby.open", { count })}</p>
      </div>
      ${invited && html`<${JoinForm} game=${game} view=${view} />`}
      ${(host || view.you !== null) && html`<${Invitation} game=${game} />`}
      <${Roster} game=${game} view=${view} brief />
      <${Terms} view=${view} />
    </section>
  `;
}

function JoinForm({ game, view }) {
  const [name, setName] = useState(preferences.value.name);
  const { busy, error, run } = useAction();
  async function sit() {
    await join(view, name.trim());
    await game.refresh();
  }
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(sit)}>
      <${TextField} label=${say("common.your_name")} value=${name} onChange=${setName} fault=${name && !name.trim() && say("lobby.blank_name")} required maxlength="40" />
      <button class="button primary" aria-busy=${busy}>${say("lobby.take_a_seat")}</button>
      <${Failure} error=${error} />
    <//>
  `;
}
