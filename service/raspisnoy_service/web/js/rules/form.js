// Choosing house rules.

import { Select } from "../parts/fields.js";
import { html } from "../preact.js";
import { kindName, say } from "../words.js";
import { OPTIONS, SPECIALS } from "./options.js";

export const LENGTH_OPTIONS = ["max_cards", "specials"];
export const OTHER_OPTIONS = Object.keys(OPTIONS).filter((option) => !LENGTH_OPTIONS.includes(option));

export const RuleFields = ({ options, rules, players, onChange }) => html`
  <div class="fields">
    ${options.map((option) => {
      const { label, usual, values, words } = OPTIONS[option];
      const value = option in rules ? rules[option] : usual;
      const set = (chosen) => onChange({ ...rules, [option]: chosen });
      if (option === "specials") return html`<${Specials} label=${label()} chosen=${value} onChange=${set} />`;
      if (option === "clean_misere_bonus") return html`<${Bonus} label=${label()} value=${value} onChange=${set} />`;
      const offered = [...new Set([...values(players), value])].map((each) => [each, words(each)]);
      return html`<${Select} label=${label()} options=${offered} value=${value} onChange=${set} />`;
    })}
  </div>
`;

function Specials({ label, chosen, onChange }) {
  const toggle = (kind) => onChange(chosen.includes(kind) ? chosen.filter((other) => other !== kind) : [...chosen, kind]);
  return html`
    <fieldset class="field whole">
      <legend>${label}</legend>
      <div class="chips">
        ${SPECIALS.map(
          (kind) => html`
            <label>
              <input type="checkbox" checked=${chosen.includes(kind)} onChange=${() => toggle(kind)} />
              <span><i aria-hidden="true">${chosen.indexOf(kind) + 1 || "+"}</i>${kindName(kind)}</span>
            </label>
          `,
        )}
      </div>
      <small>${say("They are played in the order in which you pick them.", "Играются в том порядке, в каком вы их отметите.")}</small>
    </fieldset>
  `;
}

const Bonus = ({ label, value, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <input type="number" min="0" max="500" value=${value} onChange=${(event) => onChange(Number(event.target.value))} />
  </label>
`;
