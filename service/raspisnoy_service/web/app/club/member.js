// One member: their figures, their rating's chart, how they bid, and what can be done about them.

import { html, useState } from "../core/preact.js";
import { go } from "../core/route.js";
import { forgetClub, keepClubTokens, keepSecret, secretOf } from "../core/wallet.js";
import { day, figure, kindName, moment, say, signed } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Fold } from "../parts/fields.js";
import { NameForm } from "../parts/nameform.js";
import { Failure, Loading } from "../parts/notices.js";
import { hasBids, KINDS } from "../rules/rounds.js";
import { change, clubHref } from "./access.js";
import { GameList } from "./games.js";
import { Ledger } from "./ledger.js";
import { MembersLink } from "./members.js";
import { MemberAvatar, memberName, Party } from "./names.js";
import { usePages } from "./pages.js";
import { RatingChart } from "./rating.js";
import { AdminRights, Merging } from "./running.js";

const OUTCOMES = ["under", "made", "over"];

export function Member({ club, tokens, item: id, own, edition, renew }) {
  const { pages, error, more } = usePages(club.id, `/members/${id}`, {}, edition);
  if (!pages) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  const [member] = pages;
  const ratings = [...pages].reverse().flatMap((page) => page.ratings);
  const kinds = KINDS.map((kind) => member.kinds.find((row) => row.kind === kind)).filter((row) => row?.rounds > 0);
  const figures = [
    [say("ranking.rating"), figure(member.rating)],
    [say("member.games"), figure(member.games)],
    [say("member.wins"), figure(member.wins)],
    [say("standings.points"), figure(member.points)],
    Number(member.balance) !== 0 && [say("ranking.balance"), signed(member.balance)],
  ];
  return html`
    <section class="club-head">
      <${MemberAvatar} member=${member} />
      <div class="who">
        <h1><bdi>${memberName(member, club)}</bdi></h1>
        <p>${member.left_at ? say("member.left", { when: day(member.left_at) }) : say("members.since", { when: day(member.joined_at) })}</p>
        ${member.admin && html`<p>${say("member.admin")}</p>`}
        ${member.merged_into && html`<p><a href=${clubHref(club.id, "member", member.merged_into)}>${say("member.merged_into", { name: html`<${Party} club=${club} id=${member.merged_into} />` })}</a></p>`}
        ${member.token_replaced_at && html`<p>${say("member.token_replaced", { when: moment(member.token_replaced_at) })}</p>`}
      </div>
      <dl class="headline">${figures.filter(Boolean).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    </section>
    ${(club.admin || id === club.you) && !member.merged_into && html`<section class="panel controls"><${Controls} club=${club} tokens=${tokens} member=${member} playing=${id === club.you ? own.length : 0} renew=${renew} /></section>`}
    <${Ledger} club=${club} member=${id} edition=${edition} renew=${renew} />
    ${ratings.length > 0 &&
    html`
      <div class="columns">
        <section class="panel stack"><h2>${say("member.rating")}</h2><${RatingChart} ratings=${ratings} whole=${!pages.at(-1).cursor} />${more}</section>
        <section class="panel stack"><h2>${say("member.by_kind")}</h2><${Habits} kinds=${kinds} /></section>
      </div>
    `}
    <${GameList} club=${club} member=${id} title=${say("club.tabs.games")} edition=${edition} renew=${renew} />
  `;
}

/** Each bar's shares stand in words under it, so colour is never the only clue. */
function Habits({ kinds }) {
  function bids(row) {
    let x = 0;
    const part = (outcome) => html`<rect class="share-${outcome}" x=${(x += row[outcome]) - row[outcome]} width=${row[outcome]} height="1" />`;
    const share = (outcome) => html`<span class="share-${outcome}">${say(`member.outcomes.${outcome}`, { share: Math.round((100 * row[outcome]) / row.rounds) })}</span>`;
    return html`
      <svg viewBox="0 0 ${row.rounds} 1" preserveAspectRatio="none" aria-hidden="true">${OUTCOMES.map(part)}</svg>
      <p class="shares">${OUTCOMES.map(share)}</p>
    `;
  }
  return html`
    <ul class="habits">
      ${kinds.map(
        (row) => html`
          <li>
            <p class="row spread"><b>${kindName(row.kind)}</b><small>${say("member.kind_figures", row)}</small></p>
            ${hasBids(row.kind) && bids(row)}
          </li>
        `,
      )}
    </ul>
  `;
}

function Controls({ club, tokens, member, playing, renew }) {
  const [issued, setIssued] = useState(null);
  const own = member.id === club.you;
  // A member's own token keeps their seats when it is replaced. The admin's does not.
  const act = (method, path, body) => change(club.id, method, `/members/${member.id}${path}`, body, own ? tokens.member : undefined);
  async function replaceLink() {
    const { token } = await act("POST", "/token");
    if (own) keepSecret(token, secretOf(tokens.member));
    if (own) keepClubTokens(club.id, { member: token });
    else setIssued(token);
    renew();
  }
  async function remove() {
    await act("DELETE", "");
    const gone = own && !tokens.admin;
    go(gone ? "#/" : clubHref(club.id, "members"));
    if (gone) forgetClub(club.id);
    else if (own) keepClubTokens(club.id, { member: undefined });
    renew();
  }
  const here = !member.left_at;
  const money = { amount: figure(member.balance.replace("-", "")) };
  const leaving = [
    Number(member.balance) < 0 && say("member.owes", money),
    Number(member.balance) > 0 && say("member.is_owed", money),
    playing > 0 && say("member.playing", { count: playing }),
    own ? say("member.leave_warning") : say("member.remove_warning"),
  ];
  return html`
    <${Fold} title=${own ? say("member.own_controls") : say("member.controls")}>
      <div class="stack">
        ${here && html`<${NameForm} key=${member.name} label=${say("member.name")} action=${say("member.rename")} initial=${member.name ?? ""} act=${(name) => act("PUT", "/name", { name }).then(renew)} />`}
        <div class="row">
          ${here && html`<${Act} label=${say("member.new_link")} warning=${own ? say("member.new_own_link_warning") : say("member.new_link_warning")} act=${replaceLink} />`}
          ${member.name && html`<${Act} label=${say("roster.erase")} warning=${say("member.erase_warning")} act=${() => act("DELETE", "/name").then(renew)} />`}
          ${here && html`<${Act} label=${own ? say("member.leave") : say("member.remove")} warning=${leaving.filter(Boolean).join(" ")} act=${remove} />`}
          ${here && club.admin && html`<${AdminRights} club=${club} member=${member} renew=${renew} />`}
        </div>
        ${issued && html`<${MembersLink} club=${club} name=${memberName(member, club)} token=${issued} />`}
        ${club.admin && html`<${Merging} club=${club} member=${member} renew=${renew} />`}
      </div>
    <//>
  `;
}
