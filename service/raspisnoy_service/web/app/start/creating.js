// What both ways of starting a game share: the player's name, and the key that a service may ask for.

import { html } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { say } from "../core/words.js";
import { create, entropyUnless } from "../game/admission.js";
import { Segments, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { rememberRules } from "../rules/remembered.js";

const nameless = () => say("start.nameless");

export const ownSeat = (practice) => ({ name: preferences.value.name.trim() || nameless(), entropy: entropyUnless(practice) });

/** For a table whose rules the user chose: the next set-up starts from them. */
export async function createGame(body) {
  await create(body);
  rememberRules(body.rules);
}

export const NameField = () => html`
  <${TextField} label=${say("common.your_name")} placeholder=${nameless()} maxlength="40" value=${preferences.value.name} onChange=${(name) => prefer({ name })} />
`;

export const PlayersField = (props) =>
  html`<${Segments} label=${say("start.players")} options=${[2, 3, 4, 5, 6].map((count) => [count, count])} ...${props} />`;

export function CreationFailure({ error }) {
  if (error?.status !== 401) return html`<${Failure} error=${error} />`;
  const message = say("start.needs_key");
  return html`
    <${Failure} error=${{ message }} />
    <${TextField} label=${say("start.key")} type="password" value=${preferences.value.createKey} onChange=${(createKey) => prefer({ createKey })} />
  `;
}
