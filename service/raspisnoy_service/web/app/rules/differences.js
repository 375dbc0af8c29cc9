// How a table's rules differ from the classic game.

import { html } from "../core/preact.js";
import { callName } from "../core/words.js";
import { CALLS, meaningOf, optionLabel, OPTIONS, valueLines } from "./options.js";

/** `changed` is what `differences` gives. */
export const Differences = ({ changed }) => html`
  <dl class="differences">
    ${Object.entries(changed).map(
      ([option, value]) => html`
        <div>
          <dt>${optionLabel(option)}</dt>
          <dd>${valueLines(option, value, undefined, changed).map((line) => html`<span>${line}</span>`)}${notes(option, value).map((note) => html`<small>${note}</small>`)}</dd>
        </div>
      `,
    )}
  </dl>
`;

function notes(option, value) {
  if (option !== "joker_leads") return [meaningOf(option, value)].filter(Boolean);
  const unusual = CALLS.filter((call) => value.includes(call) && !OPTIONS[option].usual.includes(call));
  return unusual.map((call) => `${callName(call)}. ${meaningOf(option, call)}`);
}
