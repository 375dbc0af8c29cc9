// @ts-check
// Who ended a game before its last round.

import { html } from "../core/preact.js";
import { say } from "../core/words.js";

/** @param {{view: import("./absence.js").View}} props */
export function HowItEnded({ view }) {
  const { status, ended_by: by, last_round: last, rounds } = view;
  if (!by) return null;
  const who = say(`game.ended_by.${by}`);
  if (status === "abandoned") return html`<h2>${say("game.abandoned")}</h2><p class="ended-early">${who}</p>`;
  return html`<p class="ended-early">${say("game.ended_early", { round: last.number, rounds })} ${who}</p>`;
}
