// @ts-check
// Why a game stands still and what sets it going, and who did so.

import { html, useState } from "../core/preact.js";
import { listed, namesOf, say } from "../core/words.js";
import { perform } from "./actions.js";
import { voterName } from "./motion.js";
import { Strip } from "./strip.js";

/** @typedef {{game: any, view: import("./absence.js").View, actions: any}} Props */

/** @param {Props} props */
export function Paused({ game, view, actions }) {
  const { cause, waiting_for: awaited } = view.pause;
  const button = (/** @type {string} */ label, /** @type {any} */ action, isMain = true) =>
    action ? [[label, () => perform(game, action), isMain]] : [];
  const resume = actions.find("POST", "/resume");
  if (cause === "nobody_left") {
    const back = button(say("roster.return_to_seat"), actions.find("DELETE", `/seats/${view.you}/bot`));
    return html`<${Strip} buttons=${back}>${say("pause.nobody_left")}<//>`;
  }
  if (cause !== "restored")
    return html`<${Strip} buttons=${button(say("motions.resume"), resume)}>${say("motions.paused")}<//>`;
  const ends = actions.all("POST", "/motions", { type: "end" });
  const end = ends.find((/** @type {any} */ action) => action.token === game.tokens.seat);
  const buttons = [...button(say("pause.go_on"), resume), ...button(say("motions.end"), end, false)];
  const who = listed(awaited.map((/** @type {number} */ seat) => namesOf(/** @type {any} */ (view))[seat]));
  const note = `${say("pause.restored_choice")} ${say("motions.waiting_for", { who })}`;
  return html`<${Strip} class="motion" buttons=${buttons} note=${note}>${say("pause.restored")}<//>`;
}

/** It stays until whoever asked for the pause is back. @param {Props} props */
export function Resumed({ view }) {
  const [isRead, setRead] = useState(false);
  if (isRead || view.resumed_by === view.you) return null;
  const name = html`<bdi>${voterName(view.resumed_by, namesOf(/** @type {any} */ (view)))}</bdi>`;
  return html`<${Strip} class="resumed" onClose=${() => setRead(true)}>${say("pause.resumed", { name })}<//>`;
}
