// @ts-check
// Whoever sits down for a stake is asked to save their own link, since that is the quick way back into a seat.

import { useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { keep, kept, tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { ShareLink } from "../parts/share.js";
import { linkTo, needsName } from "./admission.js";
import { Strip } from "./strip.js";

/** @param {string} id */
export const noteLinkSaved = (id) => keep(id, { linkSaved: true });

/** @param {{game: any}} props */
export const OwnLink = ({ game }) =>
  html`<${ShareLink} label=${say("links.own")} hint=${say("links.own_hint")} link=${linkTo(game.id, game.tokens)} />`;

/** A club's member has one link for all its games, which the club asks them to save. @param {{game: any, view: any}} props */
export function SaveOwnLink({ game, view }) {
  useObserved(tokensChanged);
  const [state, setState] = useState("offered");
  const isPlaying = view.you !== null && !view.seats[view.you].kept && ["waiting", "running"].includes(view.status);
  const hasStake = view.stake && view.cards === "dealt" && needsName(game.tokens.seat);
  if (!(isPlaying && hasStake) || state === "later" || kept(game.id).linkSaved) return null;
  function done() {
    noteLinkSaved(game.id);
    setState("later");
  }
  const show = [say("links.save"), () => setState("shown"), true];
  return html`
    <${Strip} class="save-link" buttons=${[show]} onClose=${() => setState("later")}>${say("links.save_why")}<//>
    ${
      state === "shown" &&
      html`
        <${Dialog} title=${say("links.save")} onClose=${() => setState("offered")}>
          <p>${say("links.save_how")}</p>
          <${OwnLink} game=${game} />
          <button class="button primary" onClick=${done}>${say("links.saved")}</button>
        <//>
      `
    }
  `;
}
