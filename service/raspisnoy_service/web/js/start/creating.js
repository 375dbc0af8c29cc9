// What both ways of starting a game share: the player's name, and the key that a service may ask for.

import { randomHex } from "../api.js";
import { Segments, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { html } from "../preact.js";
import { prefer, preferences } from "../preferences.js";
import { say } from "../words.js";

const nameless = () => say("Player", "Игрок");

export const ownSeat = () => ({ name: preferences.value.name.trim() || nameless(), entropy: randomHex(32) });

export const NameField = () => html`
  <${TextField} label=${say("Your name", "Ваше имя")} placeholder=${nameless()} maxlength="40" value=${preferences.value.name} onChange=${(name) => prefer({ name })} />
`;

export const PlayersField = (props) =>
  html`<${Segments} label=${say("Players", "Игроков")} options=${[3, 4, 5, 6].map((count) => [count, count])} ...${props} />`;

export function CreationFailure({ error }) {
  if (error?.status !== 401) return html`<${Failure} error=${error} />`;
  const message = say(
    "On this service, starting a game needs a valid key. Ask whoever runs it.",
    "Чтобы начать игру на этом сервисе, нужен действующий ключ. Спросите его у владельца сервиса.",
  );
  return html`
    <${Failure} error=${{ message }} />
    <${TextField} label=${say("Key", "Ключ")} type="password" value=${preferences.value.createKey} onChange=${(createKey) => prefer({ createKey })} />
  `;
}
