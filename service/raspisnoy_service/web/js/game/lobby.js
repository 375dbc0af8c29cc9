// A table that waits for its players.

import { Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { html, useState } from "../preact.js";
import { preferences } from "../preferences.js";
import { useAction } from "../requests.js";
import { counted, say } from "../words.js";
import { join } from "./admission.js";
import { Invitation } from "./links.js";
import { Roster } from "./roster.js";
import { Terms } from "./terms.js";

export function Lobby({ game, view }) {
  const { invite, host } = game.tokens;
  const invited = invite && view.you === null;
  const open = counted(view.seats.filter((seat) => seat.open).length, "seat seats", "место места мест");
  return html`
    <section class="panel narrow stack">
      <div>
        <h1>${invited ? say("You are invited to play", "Вас зовут сыграть") : say("Waiting for players", "Ждём игроков")}</h1>
        <p class="quiet" role="status">
          ${say(`${open} open. The game starts when all are taken.`, `Свободно ${open}. Игра начнётся, когда все сядут.`)}
        </p>
      </div>
      ${invited && html`<${JoinForm} game=${game} />`}
      ${invite && (host || !invited) && html`<${Invitation} game=${game} />`}
      <${Roster} game=${game} view=${view} brief />
      <${Terms} view=${view} />
    </section>
  `;
}

function JoinForm({ game }) {
  const [name, setName] = useState(preferences.value.name);
  const { busy, error, run } = useAction();
  async function sit() {
    await join(game.id, name.trim());
    await game.refresh();
  }
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(sit)}>
      <${TextField} label=${say("Your name", "Ваше имя")} value=${name} onChange=${setName} required maxlength="40" />
      <button class="button primary" aria-busy=${busy}>${say("Take a seat", "Сесть за стол")}</button>
      <${Failure} error=${error} />
    <//>
  `;
}
