// Who is ahead, who won, and who pays.

import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html } from "../preact.js";
import { figure, listed, say, seatName, signed } from "../words.js";

export function Standings({ players, totals, result }) {
  const names = players.map(seatName);
  const order = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
  const money = result?.settlement;
  return html`
    <div class="standings">
      ${result && html`<h2><${Icon} name="crown" /><span>${victory(result, names)}</span></h2>`}
      <table>
        <thead class=${money ? "" : "unseen"}>
          <tr>
            <th>${say("Player", "Игрок")}</th>
            <th>${say("Points", "Очки")}</th>
            ${money && html`<th>${say("Settlement", "Расчёт")}</th>`}
          </tr>
        </thead>
        <tbody>
          ${order.map(
            (seat) => html`
              <tr class=${result?.winners.includes(seat) ? "first" : ""}>
                <th scope="row"><div><${Avatar} seat=${seat} player=${players[seat]} /><bdi title=${names[seat]}>${names[seat]}</bdi></div></th>
                <td>${figure(totals[seat])}</td>
                ${money && html`<td class=${Number(money[seat]) < 0 ? "loss" : "gain"}>${signed(money[seat])}</td>`}
              </tr>
            `,
          )}
        </tbody>
      </table>
      ${result?.as_played && html`<p class="quiet">${asPlayed(result.as_played, names)}</p>`}
    </div>
  `;
}

function victory({ winners }, names) {
  const who = listed(winners.map((seat) => names[seat]));
  return winners.length > 1 ? say(`${who} share first place`, `${who} делят первое место`) : say(`${who} wins`, `Побеждает ${who}`);
}

function asPlayed(outcome, names) {
  const money = outcome.settlement?.map((amount, seat) => `${names[seat]} ${signed(amount)}`).join("; ");
  return `${say("Without the host’s adjustments", "Без поправок хозяина")}: ${victory(outcome, names)}${money ? ` (${money})` : ""}.`;
}
