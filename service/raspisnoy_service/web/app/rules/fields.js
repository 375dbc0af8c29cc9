// The control for each house rule.

import { html } from "../core/preact.js";
import { callName, kindName, say } from "../core/words.js";
import { NumberField, Select } from "../parts/fields.js";
import { LIMITS } from "./book.js";
import { CALLS, meaningOf, optionLabel, OPTIONS, valueLines } from "./options.js";
import { PriceFields } from "./prices.js";
import { SPECIALS } from "./rounds.js";
import { ScheduleField } from "./schedule.js";

const MOST_BONUS = LIMITS.misereBonus;

const SPECIAL_FIELDS = { specials: Specials, schedule: ScheduleField, joker_leads: JokerLeads, clean_misere_bonus: Bonus, prices: PriceFields };

/** `rules` must hold every option, and `onChange` is given this one's value. */
export function RuleField({ option, ...rest }) {
  const Field = SPECIAL_FIELDS[option] ?? Choice;
  return html`<${Field} option=${option} label=${optionLabel(option)} value=${rest.rules[option]} ...${rest} />`;
}

function Choice({ option, label, value, players, onChange }) {
  const offered = [...new Set([...OPTIONS[option].values(players), value])].map((each) => [each, valueLines(option, each, players)]);
  return html`<${Select} label=${label} hint=${meaningOf(option, value)} options=${offered} value=${value} onChange=${onChange} />`;
}

const toggled = (chosen, item) => (chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item]);

function Specials({ label, value, onChange }) {
  return html`
    <fieldset class="field whole">
      <legend>${label}</legend>
      <div class="chips">
        ${SPECIALS.map(
          (kind) => html`
            <label>
              <input type="checkbox" checked=${value.includes(kind)} onChange=${() => onChange(toggled(value, kind))} />
              <span><i aria-hidden="true">${value.indexOf(kind) + 1 || "+"}</i>${kindName(kind)}</span>
            </label>
          `,
        )}
      </div>
      <small>${say("options.specials.hint")}</small>
    </fieldset>
  `;
}

function JokerLeads({ label, value, onChange }) {
  const isLast = (call) => value.length === 1 && value[0] === call;
  return html`
    <fieldset class="field whole">
      <legend>${label}</legend>
      ${CALLS.map(
        (call) => html`
          <label class="tick">
            <input type="checkbox" checked=${value.includes(call)} disabled=${isLast(call)} onChange=${() => onChange(toggled(value, call))} />
            <span class="who">${callName(call)}<small>${meaningOf("joker_leads", call)}</small></span>
          </label>
        `,
      )}
    </fieldset>
  `;
}

function Bonus({ label, value, rules, onChange }) {
  return html`
    <${NumberField}
      label=${label}
      hint=${rules.prices.misere?.none != null && say("options.clean_misere_bonus.overruled")}
      inputmode="numeric"
      value=${value}
      fits=${(bonus) => Number.isInteger(bonus) && bonus >= 0 && bonus <= MOST_BONUS}
      fault=${say("options.clean_misere_bonus.fault", { most: MOST_BONUS })}
      onChange=${onChange}
    />
  `;
}
