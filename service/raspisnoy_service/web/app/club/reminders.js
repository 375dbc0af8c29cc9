// @ts-check
// What the person who runs a club should do before it is too late.

import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { keepClub, keptClub } from "../core/wallet.js";
import { figure, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { ShareLink } from "../parts/share.js";
import { ask, clubHref, ownLink, replaceToken } from "./access.js";
import { memberName } from "./names.js";

/** @typedef {Record<string, any>} Props */

const LEAVERS_ASKED = 5;

/** Until the founder says that their link is saved, this browser is the only way to run the club. @param {Props} props */
export function SaveYourLink({ club, tokens }) {
  const [saved, setSaved] = useState(false);
  if (saved || !keptClub(club.id).unsaved) return null;
  function done() {
    keepClub(club.id, { unsaved: false });
    setSaved(true);
  }
  return html`
    <section class="panel stack reminder">
      <h2>${say("reminders.save")}</h2>
      <${ShareLink} label=${say("reminders.link")} hint=${say("reminders.save_hint")} link=${ownLink(club.id, tokens)} />
      <button type="button" class="button" onClick=${done}>${say("reminders.saved")}</button>
    </section>
  `;
}

/** One who has left in debt can join again by the same invitation, with a clean balance. @param {Props} props */
export function LeftInDebt({ club, edition, renew }) {
  const { reply: debtor } = useReply((/** @type {AbortSignal} */ signal) => debtorWhoLeft(club.id, signal), [edition]);
  if (!debtor) return null;
  const name = html`<a href=${clubHref(club.id, "member", debtor.id)}><bdi>${memberName({ ...debtor, left: false, left_at: null }, club)}</bdi></a>`;
  return html`
    <section class="panel stack reminder">
      <p>${say("reminders.left_in_debt", { name, debt: figure(debtor.balance.replace("-", "")) })}</p>
      <${Act} label=${say("reminders.replace_invitation")} act=${() => replaceToken(club.id, "invite").then(renew)} />
    </section>
  `;
}

/** Somebody who has left since the invitation was last replaced, and owes. @param {string} id @param {AbortSignal} signal */
async function debtorWhoLeft(id, signal) {
  /** @type {{entries: Props[]}} */
  const { entries } = await ask(id, "GET", "/record", { signal });
  const replaced = entries.find(({ kind }) => kind === "invite")?.seq ?? 0;
  const leavings = entries.filter(({ type, seq }) => type === "member_left" && seq > replaced);
  for (const { member } of leavings.slice(0, LEAVERS_ASKED)) {
    const leaver = await ask(id, "GET", `/members/${member}?limit=1`, { signal });
    if (Number(leaver.balance) < 0) return leaver;
  }
  return null;
}
