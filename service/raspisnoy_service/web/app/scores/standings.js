// Who is ahead, who won, and who pays whom.

import { html } from "../core/preact.js";
import { figure, listed, namesOf, say, signed } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";

export const GameStandings = ({ view }) =>
  html`<${Standings} players=${view.seats} totals=${view.seats.map(({ total }) => total)} result=${view.result} stake=${view.stake} transfers=${view.transfers} remarks=${remarksOn(view)} />`;

/** What a result must say beside its figures. */
function remarksOn(view) {
  const names = namesOf(view);
  const madeFor = ({ moves, moves_by_timer: timer, moves_by_bot: bot }, seat) =>
    timer + bot > 0 && say("scores.made_for", { name: names[seat], count: timer + bot, moves, timer, bot });
  const about = (words, rounds) => rounds?.length > 0 && say(words, { count: rounds.length, rounds: listed(rounds.map(String)) });
  return [
    about("scores.disputed", view.disputed),
    view.result?.with_disputed && say(view.club ? "standings.admin_decides" : "standings.players_decide"),
    about("standings.disputable", view.disputable),
    ...view.seats.map(madeFor),
  ].filter(Boolean);
}

export function Standings({ players, totals, result, stake, transfers, remarks = [] }) {
  const names = namesOf({ seats: players });
  const order = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
  const settled = result?.with_disputed ? null : result;
  const money = settled?.settlement;
  return html`
    <div class="standings">
      ${settled && html`<h2><${Icon} name="crown" /><span>${victory(settled.winners, names)}</span></h2>`}
      ${result?.with_disputed && html`<h2>${say("standings.not_settled")}</h2>`}
      <table>
        <thead class=${money ? "" : "unseen"}>
          <tr>
            <th>${say("standings.player")}</th>
            <th>${say("standings.points")}</th>
            ${money && html`<th>${say("standings.settlement")}</th>`}
          </tr>
        </thead>
        <tbody>
          ${order.map(
            (seat) => html`
              <tr class=${settled?.winners.includes(seat) ? "first" : ""}>
                <th scope="row"><div><${Avatar} seat=${seat} player=${players[seat]} /><${Name} names=${names} seat=${seat} /></div></th>
                <td>${figure(totals[seat])}</td>
                ${money && html`<td class=${Number(money[seat]) < 0 ? "loss" : "gain"}>${signed(money[seat])}</td>`}
              </tr>
            `,
          )}
        </tbody>
      </table>
      ${transfers && html`<${Payments} payments=${transfers} names=${names} stake=${stake} />`}
      ${result?.with_disputed &&
      html`
        <p class="either">${outcome("standings.with_disputed", result.with_disputed, names)}</p>
        <p class="either">${outcome("standings.without_disputed", result, names)}</p>
      `}
      ${settled?.as_played && html`<p class="quiet">${outcome("standings.as_played", settled.as_played, names)}</p>`}
      ${remarks.map((text) => html`<p class="quiet caveat">${text}</p>`)}
    </div>
  `;
}

function Payments({ payments, names, stake }) {
  const name = (seat) => html`<bdi>${names[seat]}</bdi>`;
  return html`
    <div class="payments">
      <p class="quiet">${say(payments.length > 0 ? "standings.at_stake" : "standings.nobody_pays", { stake: figure(stake) })}</p>
      <ul>
        ${payments.map(
          ({ from, to, amount }) => html`<li><span>${say("standings.pays", { from: name(from), to: name(to) })}</span> <b>${figure(amount)}</b></li>`,
        )}
      </ul>
    </div>
  `;
}

export const victory = (winners, names) =>
  say(winners.length > 1 ? "standings.winners" : "standings.winner", { who: listed(winners.map((seat) => names[seat])) });

function outcome(words, { winners, settlement }, names) {
  const money = settlement?.map((amount, seat) => `${names[seat]}\u00a0${signed(amount)}`).join("; ");
  const who = listed(winners.map((seat) => names[seat]));
  return `${say(words, { who, count: winners.length })}${money ? ` (${money})` : ""}.`;
}
