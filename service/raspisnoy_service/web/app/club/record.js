// @ts-check
// The club's log: who did what, and when.

import { html } from "../core/preact.js";
import { day, figure, moment, say, signed } from "../core/words.js";
import { Failure, Loading } from "../parts/notices.js";
import { clubHref } from "./access.js";
import { Party, TabHeading } from "./names.js";
import { usePages } from "./pages.js";

/** @typedef {Record<string, any>} Props */

/** @param {Props} props */
export function ClubRecord({ club, edition }) {
  const { pages, error, more } = usePages(club.id, "/record", {}, edition);
  const members = pages?.flatMap((/** @type {Props} */ page) => page.members);
  const name = (/** @type {string | null} */ id) => id && html`<${Party} club=${club} id=${id} among=${members} />`;
  function row(/** @type {Props} */ entry) {
    const author = say(`entries.by.${entry.by}`);
    return html`
      <li key=${entry.seq}>
        <span class="who">
          <span>${say(`entries.types.${kindOf(entry)}`, factsOf(club, entry, name))}</span>
          <small>
            ${moment(entry.at)} · ${entry.by_member ? [name(entry.by_member), ", ", author] : author}
            ${entry.by_reissued_token && [" · ", say("entries.reissued")]}
          </small>
        </span>
      </li>
    `;
  }
  return html`
    <${TabHeading} club=${club} title=${say("entries.title")} />
    <section class="panel stack entries">
      <${Failure} error=${error} />
      ${!pages && !error && html`<${Loading} />`}
      <ul class="list">${pages?.flatMap((/** @type {Props} */ page) => page.entries.map(row))}</ul>
      ${more}
    </section>
  `;
}

/** An entry's type, or a finer one where the same type reads in two ways. @param {Props} entry */
function kindOf({ type, forgiven, totals, label, kind, rules }) {
  if (type === "token_replaced") return `${kind}_replaced`;
  if (type === "club_changed") return rules ? "rules_changed" : "club_renamed";
  if (type === "payment_made" && forgiven) return "debt_forgiven";
  if (type === "game_counted" && totals) return "game_vouched";
  return type === "game_relabelled" && !label ? "game_unlabelled" : type;
}

/** @param {Props} club @param {Props} entry @param {(id: string | null) => unknown} name */
const factsOf = (club, entry, name) => ({
  ...Object.fromEntries(["member", "into", "from", "to"].map((field) => [field, name(entry[field])])),
  amount: entry.amount && (entry.into ? signed(entry.amount) : figure(entry.amount)),
  game: entry.game && html`<a href=${clubHref(club.id, "game", entry.game)}>${entry.game}</a>`,
  id: entry.game,
  seat: entry.seat + 1,
  totals: entry.totals?.map(figure).join(" / "),
  label: html`<bdi>${entry.label}</bdi>`,
  when: entry.played_at && day(entry.played_at),
});
