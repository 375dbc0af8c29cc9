// What the keeper of the score presses: each bid, each seat's tricks, and the way back.

import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { say } from "../core/words.js";
import { Icon } from "../parts/icon.js";
import { BidKeys, Keys, useSteadyKeys } from "./keys.js";
import { unsentNote } from "./unsent.js";

/** `pad`, `sheet` and `offline` are what `useKeptSheet` gives. */
export function Keeper({ names, pad, sheet, offline }) {
  const { view, entries, counted, position, taps, tally, held } = sheet;
  const steady = useSteadyKeys();
  const { number, cards } = position.round;
  const add = (entry) => pad.add({ ...entry, round: number }, counted);
  const note = (offline || held || counted < entries.length) && entries.length > 0 && unsentNote(sheet);
  const asked = (question, keys) => html`
    <div class="pad-question"><h2 aria-live="polite"><bdi>${question}</bdi></h2><${Undo} pad=${pad} sheet=${sheet} add=${add} steady=${steady} /></div>
    ${keys}
  `;
  const seat = position.turn;
  if (seat !== null) {
    const question = say("scorepad.bids", { name: names[seat] });
    const bid = (tricks) => add({ type: "bid", seat, tricks });
    return asked(question, html`<${BidKeys} position=${position} rules=${view.rules} question=${question} note=${note} onPress=${bid} steady=${steady} />`);
  }
  if (tally.next !== null) {
    const question = say("scorepad.takes", { name: names[tally.next] });
    const hint = note || say("scorepad.left", { count: tally.left });
    return asked(question, html`<${Keys} question=${question} most=${cards} allowed=${(count) => count <= tally.left} note=${hint} onPress=${(count) => pad.tap(number, [...taps, count])} steady=${steady} />`);
  }
  return asked(
    say("scorepad.all_in"),
    html`
      <p class="pad-note">${note}</p>
      <div class="keys"><button ...${steady("score", "score-round", () => add({ type: "tricks", taken: tally.taken }))}>${say("scorepad.score_round")}</button></div>
    `,
  );
}

function Undo({ pad, sheet: { view, entries, counted, position, taps }, add, steady }) {
  const { round, lastBidder } = position;
  const last = entries[counted - 1];
  const button = (act) => html`<button ...${steady("undo", "take-back", act)}><${Icon} name="undo" />${say("scorepad.undo")}</button>`;
  if (taps.length > 0) return button(() => pad.tap(round.number, taps.slice(0, -1)));
  if (lastBidder !== null) {
    const isUnsent = last?.type === "bid" && last.round === round.number && last.seat === lastBidder;
    return button(() => (isUnsent && pad.withdraw(last)) || add({ type: "undo", seat: lastBidder }));
  }
  const number = round.number - 1;
  return number > 0 && html`<a class="take-back" href=${gameHref(view.id, "scorepad", number)}><${Icon} name="pencil" />${say("scorepad.correct_round", { number })}</a>`;
}
