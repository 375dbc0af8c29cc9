// The keys under the thumb: a bid, or a seat's tricks.

import { html, useRef, useState } from "../core/preact.js";
import { say } from "../core/words.js";
import { range } from "../parts/fields.js";
import { arrowsMoveFocus } from "../table/hand.js";

const IN_ONE_ROW = 5;
const REST_MS = 250;

/**
 * A thumb may land twice. So a key rests for a moment after it was pressed, and "score" shares its rest with every
 * other key, since they take each other's place. This gives the `class` and the `onClick` of the key with that name.
 */
export function useSteadyKeys() {
  const last = useRef(null);
  const [, redraw] = useState();
  const rests = (name) => last.current !== null && (last.current.name === name || [name, last.current.name].includes("score"));
  function press(name, act) {
    if (rests(name)) return;
    const pressed = (last.current = { name });
    setTimeout(() => last.current === pressed && ((last.current = null), redraw({})), REST_MS);
    redraw({});
    act();
  }
  return (name, look, act) => ({ class: `${look} ${rests(name) ? "resting" : ""}`, onClick: () => press(name, act) });
}

/** One for each count up to `most`. They keep their places through a round, so those that are not `allowed` stay. */
export function Keys({ question, most, zero = 0, allowed, onPress, note, steady }) {
  const columns = most < IN_ONE_ROW ? most + 1 : Math.ceil((most + 1) / 2);
  const key = (count) => html`
    <button key=${count} ...${allowed(count) ? steady(count, "", () => onPress(count)) : { class: "barred" }} aria-disabled=${!allowed(count)} aria-describedby=${!allowed(count) && note ? "why-barred" : null}>
      ${count || zero}
    </button>
  `;
  return html`
    <p class="pad-note" id="why-barred">${note}</p>
    <div class="keys" role="group" aria-label=${question} style=${{ "--columns": `${columns}` }} onKeyDown=${arrowsMoveFocus}>${range(0, most).map(key)}</div>
  `;
}

export function BidKeys({ position, rules, question, note, onPress, steady }) {
  const [{ cards }, barred] = [position.round, position.barred(rules)];
  const reasons = [...barred].map(([tricks, limit]) => say(`scorepad.barred.${limit}`, { tricks, cards, limit: rules.max_passes_in_a_row }));
  return html`<${Keys} question=${question} most=${cards} zero=${say("common.pass")} allowed=${(count) => !barred.has(count)} onPress=${onPress} steady=${steady} note=${reasons.join(" ") || note} />`;
}
