// Who is ahead in a club, and who pays whom.

import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { useDraft } from "../core/storage.js";
import { figure, moment, say, signed } from "../core/words.js";
import { Segments } from "../parts/fields.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { ask, clubHref } from "./access.js";
import { MemberAvatar, memberName, TabHeading } from "./names.js";
import { usePages } from "./pages.js";

// An evening runs past midnight.
const DAY_BEGINS_AT = 6;
const LABELS_OFFERED = 6;

function dayBegan() {
  const time = new Date();
  if (time.getHours() < DAY_BEGINS_AT) time.setDate(time.getDate() - 1);
  time.setHours(DAY_BEGINS_AT, 0, 0, 0);
  return time.toISOString();
}

/** The labels of the newest games. */
export function useLabels(club) {
  const { pages } = usePages(club.id, "/games", {});
  return [...new Set(pages?.[0].games.map(({ label }) => label).filter(Boolean))].slice(0, LABELS_OFFERED);
}

export function Standings({ club, edition }) {
  const [{ period }, setDraft] = useDraft(`standings.${club.id}`, { period: "all" });
  const labels = useLabels(club);
  const query = { since: period === "evening" && dayBegan(), label: period.startsWith("=") && period.slice(1) };
  const { pages, error, more } = usePages(club.id, "/standings", query, edition);
  const listed = pages?.flatMap((page) => page.members);
  // Those who have not played come last.
  const members = listed?.filter(({ games }) => games > 0);
  const transfers = pages?.flatMap((page) => page.transfers) ?? [];
  const periods = [["evening", say("ranking.evening")], ["all", say("ranking.all_time")], ...labels.map((label) => [`=${label}`, label])];
  const name = (id) => html`<${Party} club=${club} id=${id} known=${listed.find((member) => member.id === id)} />`;
  const download = () => ask(club.id, "GET", "/export?format=csv", { file: true });
  return html`
    <div class="page-head">
      <${TabHeading} club=${club} title=${say("club.tabs.standings")} />
      <div class="row"><${Download} name="raspisnoy-club-${club.id}.csv" load=${download}>${say("ranking.export")}<//></div>
    </div>
    <div class="columns">
      <section class="panel stack">
        <${Segments} look="chips single" label=${say("ranking.period")} options=${periods} value=${period} onChange=${(chosen) => setDraft({ period: chosen })} />
        <${Failure} error=${error} />
        ${!members && !error && html`<${Loading} />`}
        ${members?.length === 0 && html`<p class="quiet">${say("ranking.empty")}</p>`}
        ${members?.length > 0 && html`<${Ranking} club=${club} members=${members} />`}
        ${members?.length === listed?.length && more}
        <small>${query.since && `${say("ranking.since", { when: moment(query.since) })} `}${say("ranking.counted")} ${period !== "all" && say("ranking.own_ratings")}</small>
      </section>
      ${transfers.length > 0 &&
      html`
        <section class="panel stack transfers">
          <h2>${say("ranking.who_pays")}</h2>
          <ul class="list">
            ${transfers.map(({ from, to, amount }) => html`<li key="${from} ${to}"><span class="who">${say("standings.pays", { from: name(from), to: name(to) })}</span> <b>${figure(amount)}</b></li>`)}
          </ul>
          <small>${say("ranking.money")}</small>
        </section>
      `}
    </div>
  `;
}

/** A payment comes with its payer's page, and its payee may be on a later one. */
function Party({ club, id, known }) {
  const { reply } = useReply((signal) => !known && ask(club.id, "GET", `/members/${id}?limit=1`, { signal }), [!known]);
  const member = known ?? reply;
  return html`<bdi>${member ? memberName(member, club) : "…"}</bdi>`;
}

function Ranking({ club, members }) {
  const money = members.some(({ balance }) => Number(balance) !== 0);
  const row = (member, index) => html`
    <tr class=${member.id === club.you ? "you" : ""}>
      <td class="place">${index + 1}</td>
      <th scope="row">
        <a href=${clubHref(club.id, "member", member.id)}>
          <${MemberAvatar} member=${member} />
          <span class="who"><bdi>${memberName(member, club)}</bdi><small>${say("ranking.record", member)}</small></span>
        </a>
      </th>
      <td>${figure(member.points)}${money && html`<small class=${Number(member.balance) < 0 ? "loss" : "gain"}>${signed(member.balance)}</small>`}</td>
      <td>${figure(member.rating)}</td>
    </tr>
  `;
  return html`
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col" colspan="2">${say("standings.player")}</th>
          <th scope="col">${say("standings.points")}${money && html`<small>${say("ranking.balance")}</small>`}</th>
          <th scope="col">${say("ranking.rating")}</th>
        </tr>
      </thead>
      <tbody>${members.map(row)}</tbody>
    </table>
  `;
}
