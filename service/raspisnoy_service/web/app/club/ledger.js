// @ts-check
// A member's balance, line by line.

import { html, useState } from "../core/preact.js";
import { dotted, figure, moment, say, signed } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Failure } from "../parts/notices.js";
import { change, clubHref } from "./access.js";
import { Party } from "./names.js";
import { usePages } from "./pages.js";

/** @typedef {Record<string, any>} Props */

/** @param {Props} props */
export function Ledger({ club, member, edition, renew }) {
  const { pages, error, more } = usePages(club.id, `/members/${member}/ledger`, {}, edition);
  const [opened, open] = useState(null);
  /** @type {Props[]} */
  const lines = pages?.flatMap((/** @type {Props} */ page) => page.lines) ?? [];
  if (lines.length === 0) return html`<${Failure} error=${error} />`;
  const payment = lines.find((line) => line.type === "payment" && line.payment === opened);
  function row(/** @type {Props} */ line) {
    const words = html`<b>${describe(club, line)}</b><small>${moment(line.at)}</small>`;
    const lead = line.payment
      ? html`<button type="button" class="who" onClick=${() => open(line.payment)}>${words}</button>`
      : html`<a class="who" href=${line.purged ? clubHref(club.id, "record") : clubHref(club.id, "game", line.game)}>${words}</a>`;
    return html`
      <li key="${line.type} ${line.game ?? line.payment}">
        ${lead}
        <span class="amount">
          <b class=${Number(line.amount) < 0 ? "loss" : "gain"}>${signed(line.amount)}</b>
          <small>${say("books.balance_after", { balance: signed(line.balance) })}</small>
        </span>
      </li>
    `;
  }
  return html`
    <section class="panel ledger">
      <h2>${say("books.ledger")}</h2>
      <ul class="list">${lines.map(row)}</ul>
      ${more}
      ${payment && html`<${PaymentMade} club=${club} line=${payment} renew=${renew} onClose=${() => open(null)} />`}
    </section>
  `;
}

/** @param {Props} club @param {Props} line */
function describe(club, { type, purged, forgiven, from, to }) {
  if (type === "game") return purged ? say("books.lines.purged") : say("books.lines.game");
  const parties = { from: html`<${Party} club=${club} id=${from} />`, to: html`<${Party} club=${club} id=${to} />` };
  return say(`books.lines.${type === "payment" && forgiven ? "forgiven" : type}`, parties);
}

/** @param {Props} props */
function PaymentMade({ club, line, renew, onClose }) {
  const reverse = () => change(club.id, "DELETE", `/payments/${line.payment}`).then(renew);
  const author = line.by === "admin" ? say("books.by_admin") : say("books.by_payee");
  return html`
    <${Dialog} title=${say("books.payment")} onClose=${onClose}>
      <p>${describe(club, line)}: <b>${figure(line.amount.replace("-", ""))}</b></p>
      <p class="quiet">${dotted(moment(line.at), author, line.reversed && say("books.reversed"))}</p>
      <p><a href=${clubHref(club.id, "record")}>${say("entries.title")}</a></p>
      ${
        club.admin &&
        !line.reversed &&
        html`<${Act} label=${say("books.reverse")} warning=${say("books.reverse_warning")} act=${reverse} />`
      }
    <//>
  `;
}
