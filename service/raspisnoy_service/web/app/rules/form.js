// Choosing house rules.

import { html, useState } from "../core/preact.js";
import { kindName, say } from "../core/words.js";
import { Select, TextField } from "../parts/fields.js";
import { OPTIONS, SPECIALS } from "./options.js";

const MAX_BONUS = 500;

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
      <small>${say("options.specials.hint")}</small>
    </fieldset>
  `;
}

/** What is typed stays as it is, and the rule changes only once that is a bonus. */
function Bonus({ label, value, onChange }) {
  const [typed, setTyped] = useState(null);
  const isBonus = (text) => /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_BONUS;
  const text = typed !== null && (!isBonus(typed) || Number(typed) === value) ? typed : String(value);
  function type(next) {
    setTyped(next);
    if (isBonus(next)) onChange(Number(next));
  }
  const fault = !isBonus(text) && say("options.clean_misere_bonus.fault", { most: MAX_BONUS });
  return html`<${TextField} label=${label} inputmode="numeric" value=${text} fault=${fault} onChange=${type} />`;
}
