// @ts-check
// Playing a round of a replay oneself, against bots: from the move shown, or from its deal.

import { html, useState } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { useAction } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { keep, kept } from "../core/wallet.js";
import { namesOf, roundName, say, signed } from "../core/words.js";
import { create } from "../game/admission.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Segments, Select } from "../parts/fields.js";
import { CreationFailure, ownSeat } from "../start/creating.js";
import { fetchTranscript } from "./takeaway.js";

const LEVELS = ["random", "normal", "expert"];

/** @typedef {import("./viewer.js").Here} Here */

/** @param {{ game: any, here: Here }} props */
export function PlayFromHere({ game, here }) {
  const [chosen, choose] = useState(null);
  if (!here.open || !here.view.round || here.view.cards === "real") return null;
  const [playOn, dealAgain] = [say("again.play_on"), say("again.deal_again")];
  return html`
    <button class="button" disabled=${here.over} onClick=${() => choose({ title: playOn, here, from: here.move })}>${playOn}</button>
    <button class="button" onClick=${() => choose({ title: dealAgain, here, from: 0 })}>${dealAgain}</button>
    ${chosen && html`<${SittingDown} game=${game} ...${chosen} onClose=${() => choose(null)} />`}
  `;
}

/** @param {{ game: any, title: string, here: Here, from: number, onClose: () => void }} props */
function SittingDown({ game, title, here: { view, viewer, row, move }, from, onClose }) {
  const [seat, setSeat] = useState(viewer);
  const [level, setLevel] = useState(preferences.value.level);
  const { busy, error, run } = useAction();
  /** @type {string[]} */
  const names = namesOf(view);
  async function start() {
    prefer({ level });
    const transcript = await fetchTranscript(game, { round: view.round.number, move: from });
    const { id } = await create({
      transcript,
      seats: names.map((_, each) => (each === seat ? ownSeat(true) : { bot: level })),
    });
    const back = gameHref(game.id, "replay", move);
    keep(id, { before: { name: names[seat], points: row?.lines[seat].points ?? null, back } });
  }
  const levels = LEVELS.map((each) => [each, say(`review.levels.${each}`)]);
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${Form} class="stack" onSubmit=${() => run(start)}>
        <p class="quiet">${say("again.offer", { round: roundName(view.round.number) })}</p>
        <${Select} label=${say("again.seat")} options=${names.map((name, each) => [each, name])} value=${seat} onChange=${setSeat} />
        <${Segments} label=${say("review.level")} options=${levels} value=${level} onChange=${setLevel} />
        <${CreationFailure} error=${error} />
        <button class="button primary" aria-busy=${busy}>${say("again.start")}</button>
      <//>
    <//>
  `;
}

/**
 * At the end of such a game: one's new score beside the old.
 * @param {{ view: any }} props
 */
export function NewAndOld({ view }) {
  const { before } = kept(view.id);
  if (!before || view.you === null || view.status !== "finished") return null;
  const score = (/** @type {unknown} */ label, /** @type {number | null} */ points) => html`
    <div>
      <dt>${label}</dt>
      <dd class=${points === null ? "" : points < 0 ? "loss" : "gain"}>${points === null ? say("replay.unfinished") : signed(points)}</dd>
    </div>
  `;
  return html`
    <div class="new-and-old">
      <dl>
        ${score(say("again.now"), view.seats[view.you].total)}
        ${score(say("again.then", { name: html`<bdi>${before.name}</bdi>` }), before.points)}
      </dl>
      <a href=${before.back}>${say("again.back")}</a>
    </div>
  `;
}
