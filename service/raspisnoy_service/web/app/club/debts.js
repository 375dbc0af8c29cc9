// @ts-check
// Who pays whom, and entering that they have.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { figure, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Submit, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { change } from "./access.js";
import { Party } from "./names.js";
import { usePages } from "./pages.js";

/** @typedef {Record<string, any>} Props */

const AMOUNT = /^\d{1,20}(\.\d{1,2})?$/;

/** Always for all time, since a debt does not end with its season. @param {Props} props */
export function Debts({ club, edition, renew }) {
  const { pages, more } = usePages(club.id, "/standings", {}, edition);
  const [paying, setPaying] = useState(null);
  const listed = pages?.flatMap((/** @type {Props} */ page) => page.members) ?? [];
  const transfers = pages?.flatMap((/** @type {Props} */ page) => page.transfers) ?? [];
  if (transfers.length === 0 && !listed.some((/** @type {Props} */ each) => Number(each.balance) !== 0)) return null;
  const name = (/** @type {string} */ id) => html`<${Party} club=${club} id=${id} among=${listed} />`;
  const words = (/** @type {Props} */ { from, to }) => say("standings.pays", { from: name(from), to: name(to) });
  const line = (/** @type {Props} */ debt) => html`
    <li key="${debt.from} ${debt.to}">
      <span class="who">${words(debt)}</span> <b>${figure(debt.amount)}</b>
      ${
        (club.admin || debt.to === club.you) &&
        html`<button type="button" class="button small" onClick=${() => setPaying(debt)}>${say("books.paid")}</button>`
      }
    </li>
  `;
  function done() {
    setPaying(null);
    renew();
  }
  return html`
    <section class="panel stack transfers">
      <h2>${say("ranking.who_pays")}</h2>
      <ul class="list">${transfers.map(line)}</ul>
      ${more}
      <small>${say("ranking.money")}</small>
      ${paying && html`<${Payment} club=${club} debt=${paying} title=${words(paying)} onClose=${done} />`}
    </section>
  `;
}

/** @param {Props} props */
function Payment({ club, debt, title, onClose }) {
  const [typed, setTyped] = useState(figure(debt.amount));
  const { busy, error, run } = useAction();
  const amount = typed.replace(/\s/g, "").replace(",", ".");
  const fault = !(AMOUNT.test(amount) && Number(amount) > 0) && say("books.amount_fault");
  async function enter(/** @type {boolean} */ forgiven) {
    if (fault) throw new Error(fault);
    await change(club.id, "POST", "/payments", { from: debt.from, to: debt.to, amount, forgiven });
    onClose();
  }
  return html`
    <${Dialog} title=${say("books.payment")} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${() => run(() => enter(false))}>
        <p>${title}</p>
        <${TextField} label=${say("books.amount")} hint=${say("books.amount_hint")} inputmode="decimal"
          fault=${fault} value=${typed} onChange=${setTyped} />
        <${Act} label=${say("books.forgive")} warning=${say("books.forgive_warning")} act=${() => enter(true)} />
        <${Submit} label=${say("books.enter")} busy=${busy}><${Failure} error=${error} /><//>
      <//>
    <//>
  `;
}
