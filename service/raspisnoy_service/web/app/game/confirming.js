// @ts-check
// With real cards in a club: a member's word for a score that another keeps.

import { html } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { figure, listed, namesOf, say } from "../core/words.js";
import { perform } from "./actions.js";
import { join } from "./admission.js";
import { Strip } from "./strip.js";

/** @param {{game: any, view: any, actions: any}} props */
export function Confirming({ game, view, actions }) {
  const names = namesOf(view);
  const offers = actions.all("POST", "/seats");
  const confirm = offers.find((/** @type {any} */ offer) => offer.body?.totals);
  if (confirm) {
    const totals = confirm.body.totals.map(
      (/** @type {number} */ total, /** @type {number} */ seat) => `${names[seat]} ${figure(total)}`,
    );
    const note = `${listed(totals)}. ${say("confirming.binds")}`;
    const buttons = [[say("confirming.confirm"), () => perform(game, confirm), true]];
    return html`<${Strip} class="motion" buttons=${buttons} note=${note}>${say("confirming.is_it_right")}<//>`;
  }
  if (offers.length > 0) {
    const [{ body, token }] = offers;
    const sit = () => join(game, view, preferences.value.name.trim() || names[body.seat], token);
    return html`<${Strip} buttons=${[[say("motions.i_play"), sit, true]]}>${say("motions.confirm_seat")}<//>`;
  }
  if (view.status !== "finished" || view.unconfirmed.length === 0) return null;
  const who = listed(view.unconfirmed.map((/** @type {number} */ seat) => names[seat]));
  return html`<${Strip}>${say("confirming.awaited", { who })}<//>`;
}
