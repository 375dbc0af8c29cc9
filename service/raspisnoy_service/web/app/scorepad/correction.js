// Writing a scored round down anew.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { cardCount, dotted, kindName, say } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Form } from "../parts/fields.js";
import { Name } from "../parts/name.js";
import { Failure } from "../parts/notices.js";
import { faultOf } from "./position.js";

/** `written` is the round's `{bids, taken}`, with null for `bids` where it has none. `onSave` is given the new ones. */
export function Correction({ number, round: { kind, cards }, rules, written, names, onSave, onClose }) {
  const [figures, setFigures] = useState(written);
  const { busy, error, run } = useAction();
  const sum = figures.taken.reduce((all, count) => all + count, 0);
  const columns = ["bids", "taken"].filter((column) => figures[column]);
  const fault = faultOf(figures, cards, rules);
  async function save() {
    if (fault) throw new Error(say(`scorepad.faults.${fault}`, { cards }));
    if (JSON.stringify(figures) !== JSON.stringify(written)) await onSave(figures);
    onClose();
  }
  const stepper = (column, seat) => {
    const set = (count) => setFigures({ ...figures, [column]: figures[column].map((old, each) => (each === seat ? count : old)) });
    return html`<td><${Stepper} label="${names[seat]}, ${say(`scorepad.columns.${column}`)}" value=${figures[column][seat]} most=${cards} onChange=${set} /></td>`;
  };
  return html`
    <${Dialog} title=${say("scorepad.correct_round", { number })} onClose=${onClose}>
      <${Form} class="stack correction" onSubmit=${() => run(save)}>
        <table>
          <thead>
            <tr>
              <th scope="col">${dotted(kind !== "simple" && kindName(kind), cardCount(cards))}</th>
              ${columns.map((column) => html`<th scope="col">${say(`scorepad.columns.${column}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${names.map((_, seat) => html`<tr><th scope="row"><${Name} names=${names} seat=${seat} /></th>${columns.map((column) => stepper(column, seat))}</tr>`)}
          </tbody>
        </table>
        <p class=${sum === cards ? "quiet" : "loss"} role="status">${say("scorepad.sum", { sum, cards })}</p>
        <${Failure} error=${fault || error?.status ? error : null} />
        <button class="button primary large" aria-busy=${busy}>${say("scorepad.save")}</button>
      <//>
    <//>
  `;
}

const Stepper = ({ label, value, most, onChange }) => html`
  <div class="stepper" role="group" aria-label=${label}>
    <button type="button" aria-label=${say("scorepad.fewer")} aria-disabled=${value === 0} onClick=${() => onChange(Math.max(0, value - 1))}>−</button>
    <output>${value}</output>
    <button type="button" aria-label=${say("scorepad.more")} aria-disabled=${value === most} onClick=${() => onChange(Math.min(most, value + 1))}>+</button>
  </div>
`;
