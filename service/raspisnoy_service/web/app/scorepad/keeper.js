// What the keeper of the score presses: each bid, each seat's tricks, and the way back.

import { stalled } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { say } from "../core/words.js";
import { Icon } from "../parts/icon.js";
import { BidKeys, Keys } from "./keys.js";

/** `sheet` is what `useSheet` gives. */
export function Keeper({ view, names, sheet }) {
  const { pad, entries, counted, position, taps, tally } = sheet;
  const { number, cards } = position.round;
  const add = (entry) => pad.add({ ...entry, round: number }, counted);
  const note = useObserved(stalled) > 0 && entries.length > 0 && say("scorepad.unsent", { count: entries.length });
  const asked = (question, keys) => html`
    <div class="pad-question"><h2 aria-live="polite"><bdi>${question}</bdi></h2><${Undo} id=${view.id} sheet=${sheet} add=${add} /></div>
    ${keys}
  `;
  const seat = position.turn;
  if (seat !== null) {
    const question = say("scorepad.bids", { name: names[seat] });
    const bid = (tricks) => add({ type: "bid", seat, tricks });
    return asked(question, html`<${BidKeys} position=${position} rules=${view.rules} question=${question} note=${note} onPress=${bid} />`);
  }
  if (tally.next !== null) {
    const question = say("scorepad.takes", { name: names[tally.next] });
    const hint = note || say("scorepad.left", { count: tally.left });
    return asked(question, html`<${Keys} question=${question} most=${cards} allowed=${(count) => count <= tally.left} note=${hint} onPress=${(count) => pad.tap(number, [...taps, count])} />`);
  }
  return asked(
    say("scorepad.all_in"),
    html`
      <p class="pad-note">${note}</p>
      <div class="keys"><button class="score-round" onClick=${() => add({ type: "tricks", taken: tally.taken, taps })}>${say("scorepad.score_round")}</button></div>
    `,
  );
}

function Undo({ id, sheet: { pad, entries, counted, position, taps }, add }) {
  const { round, lastBidder } = position;
  const last = entries[counted - 1];
  const button = (act) => html`<button class="take-back" onClick=${act}><${Icon} name="undo" />${say("scorepad.undo")}</button>`;
  if (taps.length > 0) return button(() => pad.tap(round.number, taps.slice(0, -1)));
  if (lastBidder !== null) {
    const isUnsent = last?.type === "bid" && last.round === round.number && last.seat === lastBidder;
    return button(() => (isUnsent && pad.withdraw(last)) || add({ type: "undo", seat: lastBidder }));
  }
  const number = round.number - 1;
  return number > 0 && html`<a class="take-back" href=${gameHref(id, "scorepad", number)}><${Icon} name="pencil" />${say("scorepad.correct_round", { number })}</a>`;
}
