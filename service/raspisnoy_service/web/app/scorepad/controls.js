// @ts-check
// The keeper's part of "This table": the stake, the dealer and the end. Each takes its turn behind the other entries.

import { useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { namesOf, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Form, Select } from "../parts/fields.js";
import { STAKE, StakeField, typedStake } from "../start/terms.js";
import { entriesOf } from "./entries.js";
import { sheetOf } from "./sheet.js";

/** @param {{ game: any, onClose: () => void }} props */
export function KeeperControls({ game, onClose }) {
  const pad = entriesOf(game.id);
  const queue = useObserved(pad);
  const [amending, setAmending] = useState(false);
  if (!queue.known) return null;
  const { view, position, entries, counted } = sheetOf(queue.known, queue);
  if (counted < entries.length) return html`<p class="quiet">${say("scorepad.settle_first")}</p>`;
  /** @param {object} entry */
  function add(entry) {
    pad.add({ ...entry, round: position.number });
    onClose();
  }
  if (amending) return html`<${Amendment} view=${view} position=${position} onSave=${add} />`;
  const running = Boolean(position.round);
  /** @type {(type: string, words: string) => any} */
  const ending = (type, words) =>
    html`<${Act} key=${type} label=${say(words)} warning=${say(`${words}_warning`)} act=${() => add({ type })} />`;
  return [
    (running || !view.club) &&
      html`<button class="button small" onClick=${() => setAmending(true)}>${say("scorepad.amend")}</button>`,
    running && position.number > 1 && ending("end", "motions.end"),
    running && view.authority === "host" && ending("abandon", "game.abandon"),
  ];
}

/** @param {{ view: any, position: any, onSave: (entry: object) => void }} props */
function Amendment({ view, position, onSave }) {
  const { round } = position;
  const [typed, setTyped] = useState(view.stake ?? "");
  const [dealer, setDealer] = useState(round?.dealer);
  function save() {
    const stake = typedStake(typed) || null;
    if (stake && !STAKE.test(stake)) return; // the field says so itself
    onSave({ type: "amend", stake, dealer: dealer === round?.dealer ? undefined : dealer });
  }
  const dealerField = () =>
    position.lastBidder === null
      ? html`<${Select} label=${say("scorepad.dealer_now", round)} options=${[...namesOf(view).entries()]} value=${dealer} onChange=${setDealer} />`
      : html`<p class="quiet">${say("scorepad.dealer_fixed")}</p>`;
  return html`
    <${Form} class="stack amendment" onSubmit=${save}>
      ${!view.club && html`<${StakeField} value=${typed} onChange=${setTyped} />`}
      ${round && dealerField()}
      <button class="button primary">${say("scorepad.save_terms")}</button>
    <//>
  `;
}
