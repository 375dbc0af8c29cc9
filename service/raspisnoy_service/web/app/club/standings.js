// Who is ahead in a club, and who pays whom.

import { html } from "../core/preact.js";
import { useDraft } from "../core/storage.js";
import { figure, moment, say, signed } from "../core/words.js";
import { Segments } from "../parts/fields.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { ask, clubHref } from "./access.js";
import { Debts } from "./debts.js";
import { MemberAvatar, memberName, TabHeading } from "./names.js";
import { usePages } from "./pages.js";
import { Seasons, useSeasons } from "./seasons.js";

// An evening runs past midnight.
const DAY_BEGINS_AT = 6;
const SEASONS_OFFERED = 3;

function dayBegan() {
  const time = new Date();
  if (time.getHours() < DAY_BEGINS_AT) time.setDate(time.getDate() - 1);
  time.setHours(DAY_BEGINS_AT, 0, 0, 0);
  return time.toISOString();
}

export function Standings({ club, edition, renew }) {
  const [draft, setDraft] = useDraft(`standings.${club.id}`, { period: null });
  const period = draft.period ?? (club.season ? `=${club.season}` : "all");
  const { seasons, more: moreSeasons } = useSeasons(club, edition);
  const query = { since: period === "evening" && dayBegan(), label: period.startsWith("=") && period.slice(1) };
  const { pages, error, more } = usePages(club.id, "/standings", query, edition);
  const listed = pages?.flatMap((page) => page.members);
  // Those who have not played come last.
  const members = listed?.filter(({ games }) => games > 0);
  const labels = [...new Set([...seasons.slice(0, SEASONS_OFFERED).map(({ name }) => name), ...(query.label ? [query.label] : [])])];
  const periods = [["evening", say("ranking.evening")], ["all", say("ranking.all_time")], ...labels.map((label) => [`=${label}`, label])];
  const download = (table, label) =>
    html`<${Download} name="raspisnoy-club-${club.id}-${table}.csv" load=${() => ask(club.id, "GET", `/export?table=${table}`, { file: true })}>${label}<//>`;
  function choose(season) {
    setDraft({ period: `=${season}` });
    scrollTo(0, 0);
  }
  return html`
    <${TabHeading} club=${club} title=${say("club.tabs.standings")} />
    <div class="columns">
      <section class="panel stack">
        <${Segments} look="chips single" label=${say("ranking.period")} options=${periods} value=${period} onChange=${(chosen) => setDraft({ period: chosen })} />
        <${Failure} error=${error} />
        ${!members && !error && html`<${Loading} />`}
        ${members?.length === 0 && html`<p class="quiet">${say("ranking.empty")}</p>`}
        ${members?.length > 0 && html`<${Ranking} club=${club} members=${members} allTime=${period === "all"} />`}
        ${members?.length === listed?.length && more}
        <small>${query.since && `${say("ranking.since", { when: moment(query.since) })} `}${period === "all" ? say("ranking.by_rating") : say("ranking.by_results")} ${say("ranking.counted")}</small>
      </section>
      <div class="stack">
        <${Debts} club=${club} edition=${edition} renew=${renew} />
        <${Seasons} club=${club} seasons=${seasons} more=${moreSeasons} onChoose=${choose} renew=${renew} />
        <section class="panel row">
          <a class="button" href=${clubHref(club.id, "record")}>${say("entries.title")}</a>
          ${download("lines", say("ranking.export"))}${download("books", say("ranking.export_books"))}
        </section>
      </div>
    </div>
  `;
}

function Ranking({ club, members, allTime }) {
  const money = members.some(({ balance }) => Number(balance) !== 0);
  // Those whom the table's order cannot tell apart share a place.
  const figures = ({ rating, points, wins }) => String(allTime ? [rating, points] : [points, wins]);
  const order = members.map(figures);
  const row = (member) => html`
    <tr class=${member.id === club.you ? "you" : ""}>
      <td class="place">${order.indexOf(figures(member)) + 1}</td>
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
          <th scope="col">${say("standings.points")}${money && html`<small>${allTime ? say("ranking.balance") : say("ranking.winnings")}</small>`}</th>
          <th scope="col">${say("ranking.rating")}</th>
        </tr>
      </thead>
      <tbody>${members.map(row)}</tbody>
    </table>
  `;
}
