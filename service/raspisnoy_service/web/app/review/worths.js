// What each move was worth, as a review and a hint both show it.

import { rankIndex, Suit } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { callName, say, signed } from "../core/words.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function MoveName({ command: { tricks, card, call, suit } }) {
  if (card) return html`<span class="nowrap">${rankIndex(card[0])}<${Suit} suit=${card[1]} /></span>`;
  if (call) return html`<span>${say("review.joker", { call: callName(call).toLowerCase() })}${suit && html`\u00a0<${Suit} suit=${suit} />`}</span>`;
  return tricks ? say("review.bid", { tricks }) : say("common.pass");
}

/** `options` come with the best first. */
export function Worths({ options, played }) {
  const [most, least] = [options[0].points, options.at(-1).points];
  const share = (points) => (most > least ? 8 + (92 * (points - least)) / (most - least) : 100);
  return html`
    <table class="worths">
      <caption>${say("review.worths")}</caption>
      <tbody>
        ${options.map(
          ({ command, points }) => html`
            <tr class=${points === most ? "best" : ""}>
              <th scope="row"><${MoveName} command=${command} />${same(command, played) && html` <small>${say("review.played")}</small>`}</th>
              <td class="gauge"><span style=${{ width: `${share(points)}%` }}></span></td>
              <td>${signed(points.toFixed(1))}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
