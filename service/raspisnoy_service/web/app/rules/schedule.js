// Writing out the rounds: a list of rows, of which one at a time lies open.

import { html, useState } from "../core/preact.js";
import { cardCount, kindName, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { NumberField, range, Select } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { LIMITS } from "./book.js";
import { extrasOf, hasBids, KINDS, largestHand, MOST_ROUNDS, roundCount, rowsOf, TRUMP_WAYS } from "./rounds.js";

const MOST_MULTIPLIER = LIMITS.multiplier;
const MOST_BONUS = LIMITS.bonus;

/** `trumps` is false where a row's trump would make no difference. */
export function ScheduleField({ rules, players, trumps, onChange }) {
  const [open, setOpen] = useState(null);
  const rows = rowsOf(rules, players);
  function change(next, opened) {
    setOpen(opened);
    onChange(next);
  }
  if (!rules.schedule) {
    return html`
      <div class="whole write-out">
        <button type="button" class="button small" onClick=${() => change(rows, null)}>${say("schedule.write_out")}</button>
        <small>${say("schedule.write_out_hint")}</small>
      </div>
    `;
  }
  const room = MOST_ROUNDS - roundCount(rows);
  const spliced = (at, count, ...others) => [...rows.slice(0, at), ...others, ...rows.slice(at + count)];
  const swap = (at, opened) => change(spliced(at, 2, rows[at + 1], rows[at]), opened);
  const addAfter = (at) => change(spliced(at + 1, 0, { ...rows[at], times: 1 }), at + 1);
  const editor = (row, at) => html`
    <div class="row-editor">
      <${RowFields} key=${at} row=${row} players=${players} room=${room} trumps=${trumps} onChange=${(next) => change(spliced(at, 1, next), at)} />
      <div class="row">
        <${IconButton} name="up" label=${say("schedule.earlier")} disabled=${at === 0} onClick=${() => swap(at - 1, at - 1)} />
        <${IconButton} name="down" label=${say("schedule.later")} disabled=${at === rows.length - 1} onClick=${() => swap(at, at + 1)} />
        <${IconButton} name="plus" label=${say("schedule.add_after")} disabled=${room === 0} onClick=${() => addAfter(at)} />
        <button type="button" class="button small" disabled=${rows.length === 1} onClick=${() => change(spliced(at, 1), null)}>${say("schedule.remove")}</button>
      </div>
    </div>
  `;
  return html`
    <div class="whole schedule stack">
      <ol aria-label=${say("options.schedule.label")}>
        ${rows.map((row, at) => {
          const before = roundCount(rows.slice(0, at));
          return html`
            <li key=${at === open ? "open" : at}>
              <button type="button" class="schedule-row" aria-expanded=${at === open} onClick=${() => setOpen(at === open ? null : at)}>
                <span class="numbers">${before + 1}${row.times > 1 && `–${before + row.times}`}</span>
                <span class="who">${kindName(row.kind)}, ${cardCount(row.cards)}<small>${extrasOf(row).join(", ")}</small></span>
                <${Icon} name=${at === open ? "up" : "down"} />
              </button>
              ${at === open && editor(row, at)}
            </li>
          `;
        })}
      </ol>
      ${room === 0 && html`<p class="quiet" role="status">${say("schedule.full", { most: MOST_ROUNDS })}</p>`}
      <div class="row">
        <button type="button" class="button small" disabled=${room === 0} onClick=${() => addAfter(rows.length - 1)}>${say("schedule.add")}</button>
        <${Act} label=${say("schedule.clear")} warning=${say("schedule.clear_warning")} act=${() => change([{ kind: "simple", cards: 1 }], 0)} />
        <${Act} label=${say("schedule.usual")} warning=${say("schedule.usual_warning")} act=${() => change(null, null)} />
      </div>
    </div>
  `;
}

function RowFields({ row, players, room, trumps, onChange }) {
  const select = (field, values, words, set = (value) => ({ [field]: value })) => html`
    <${Select}
      label=${say(`schedule.fields.${field}`)}
      options=${values.map((value) => [value, words(value)])}
      value=${row[field]}
      onChange=${(value) => onChange({ ...row, ...set(value) })}
    />
  `;
  const wayName = (way) => (way ? say(`options.trump.names.${way}`) : say("schedule.tables_trump"));
  return html`
    <div class="fields">
      ${select("kind", KINDS, kindName, (kind) => ({ kind, bonus: hasBids(kind) ? row.bonus : 0 }))}
      ${select("cards", range(1, largestHand(players)), String)}
      ${select("times", range(1, row.times + room), String)}
      ${select("multiplier", range(1, MOST_MULTIPLIER), (factor) => `× ${factor}`)}
      ${trumps && row.kind !== "no_trump" && html`<div class="whole">${select("trump", [null, ...TRUMP_WAYS], wayName)}</div>`}
      ${hasBids(row.kind) &&
      html`
        <div class="whole">
          <${NumberField}
            label=${say("schedule.fields.bonus")}
            hint=${say("schedule.bonus_hint")}
            inputmode="numeric"
            value=${row.bonus}
            fits=${(bonus) => Number.isInteger(bonus) && bonus >= 0 && bonus <= MOST_BONUS}
            fault=${say("options.clean_misere_bonus.fault", { most: MOST_BONUS })}
            onChange=${(bonus) => onChange({ ...row, bonus })}
          />
        </div>
      `}
    </div>
  `;
}
