// The keys under the thumb: a bid, or a seat's tricks.

import { Phrase } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { range } from "../parts/fields.js";
import { useBarred } from "../table/choices.js";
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

/** `judged` says that the view is at this very bid, so that its `legal` applies. */
export function BidKeys({ view, cards, judged, question, note, onPress }) {
  const barred = useBarred(view, judged && view.legal.length <= cards);
  const allowed = (count) => !judged || view.legal.some(({ tricks }) => tricks === count);
  const why = barred.length > 0 ? html`<${Phrase} text=${barred.map(({ detail }) => detail).join(" ")} />` : note;
  return html`<${Keys} question=${question} most=${cards} zero=${say("common.pass")} allowed=${allowed} onPress=${onPress} note=${why} />`;
}
