// The keys under the thumb: a bid, or a seat's tricks.

import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { range } from "../parts/fields.js";
import { arrowsMoveFocus } from "../table/hand.js";

const IN_ONE_ROW = 5;

/** One for each count up to `most`. They keep their places through a round, so those that are not `allowed` stay. */
export function Keys({ question, most, zero = 0, allowed, onPress, note }) {
  const columns = most < IN_ONE_ROW ? most + 1 : Math.ceil((most + 1) / 2);
  const key = (count) => html`
    <button key=${count} class=${allowed(count) ? "" : "barred"} aria-disabled=${!allowed(count)} aria-describedby=${!allowed(count) && note ? "why-barred" : null} onClick=${() => allowed(count) && onPress(count)}>
      ${count || zero}
    </button>
  `;
  return html`
    <p class="pad-note" id="why-barred">${note}</p>
    <div class="keys" role="group" aria-label=${question} style=${{ "--columns": `${columns}` }} onKeyDown=${arrowsMoveFocus}>${range(0, most).map(key)}</div>
  `;
}

export function BidKeys({ position, rules, question, note, onPress }) {
  const [{ cards }, barred] = [position.round, position.barred(rules)];
  const reasons = [...barred].map(([tricks, limit]) => say(`scorepad.barred.${limit}`, { tricks, cards, limit: rules.max_passes_in_a_row }));
  return html`<${Keys} question=${question} most=${cards} zero=${say("common.pass")} allowed=${(count) => !barred.has(count)} onPress=${onPress} note=${reasons.join(" ") || note} />`;
}
