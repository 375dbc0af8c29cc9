// @ts-check
// The strip that says that the log contradicts what this device did or saw. It can be folded, and never goes away.

import { useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { alarmsChanged, alarmsOf } from "../core/wallet.js";
import { listed, say } from "../core/words.js";
import { Icon } from "../parts/icon.js";

/** @import { View } from "../../sdk/index.js" */

const EVENTS_NAMED = 5;

/** @param {{view: View}} props */
export function Alarms({ view }) {
  useObserved(alarmsChanged);
  /** @type {{code: string, seq: number}[]} */
  const alarms = alarmsOf(view.id);
  const [foldedAt, fold] = useState(0);
  if (alarms.length === 0) return null;
  const folded = foldedAt === alarms.length;
  const codes = [...new Set(alarms.map(({ code }) => code))];
  const sentence = (/** @type {string} */ code) => {
    const seqs = alarms.filter((alarm) => alarm.code === code).map(({ seq }) => String(seq));
    const places = say("alarm.events", { count: seqs.length, events: listed(seqs.slice(0, EVENTS_NAMED)) });
    return html`<p>${say(`alarm.codes.${code}`)} <span>${places}</span></p>`;
  };
  return html`
    <section class="alarm" role="alert">
      <${Icon} name="alert" />
      <b>${say(codes.includes("not_mine") ? "alarm.not_signed" : "alarm.title")}</b>
      <button class="button small" aria-expanded=${!folded} onClick=${() => fold(folded ? 0 : alarms.length)}>
        ${say(folded ? "alarm.unfold" : "alarm.fold")}
      </button>
      <div hidden=${folded}>
        ${codes.map(sentence)}
        <p>${say("alarm.advice")} <a href=${gameHref(view.id, "replay")}>${say("alarm.to_the_export")}</a></p>
      </div>
    </section>
  `;
}
