// The score table as it is kept on paper: a row for each round, and for each player the bid, the tricks, the
// points and the running total. A bid that was made is ringed.

import { Suit } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { figure, kindName, roundName, say, signed } from "../core/words.js";
import { Name } from "../parts/name.js";

const MADE = ["exact", "pass", "all_tricks", "clean_misere"];

/** `linkTo(round, seat)` makes the figures links. `playing` is the number of the round in play.
 *  `drafts` has, by its number, the `{bids, taken}` so far of a round that is not scored. */
export const Paper = ({ scores, names, linkTo, playing, drafts }) => html`
  <table class="paper players-${names.length} ${names.length > 4 ? "crowded" : ""}">
    <thead>
      <tr>
        <th scope="col">${say("common.round")}</th>
        ${names.map((_, seat) => html`<th scope="col" class="colour-${seat}"><${Name} names=${names} seat=${seat} /></th>`)}
      </tr>
    </thead>
    <tbody>
      ${scores.schedule.map(({ kind, cards, multiplier }, index) => {
        const row = scores.rounds.find(({ number }) => number === index + 1);
        const opens = kind !== (scores.schedule[index - 1]?.kind ?? kind);
        return html`
          <tr class="${opens ? "opens" : ""} ${playing === index + 1 ? "playing" : ""}">
            <th scope="row" title=${kindName(kind)}>
              <small>${index + 1}</small>
              ${kind === "simple" ? cards : html`<abbr title=${kindName(kind)}>${say(`scores.marks.${kind}`)}</abbr>`}
              ${kind !== "simple" && cards !== fullHand(scores) && html`<span class="aside-mark">${cards}</span>`}
              ${multiplier > 1 && html`<span class="aside-mark">×${multiplier}</span>`}
              ${row?.trump && html`<${Suit} suit=${row.trump} />`}
            </th>
            ${names.map((name, seat) => html`<td>${row ? cell(row, row.lines[seat], name, linkTo) : draft(drafts?.[index + 1], seat)}</td>`)}
          </tr>
        `;
      })}
    </tbody>
  </table>
`;

const fullHand = ({ schedule }) => Math.max(...schedule.map(({ cards }) => cards));

function draft({ bids, taken } = {}, seat) {
  const [bid, count] = [bids?.[seat] ?? null, taken?.[seat] ?? null];
  return (bid ?? count) !== null && html`<div class="line draft"><span class="bid">${bid !== null && `${bid}/`}${count ?? "…"}</span></div>`;
}

function cell({ number }, line, name, linkTo) {
  const { seat, bid, taken, rule, points, adjustment, total, explanation } = line;
  const figures = html`
    <span class="bid ${MADE.includes(rule) ? "made" : ""}">${bid !== null && `${bid}/`}${taken ?? "?"}</span>
    <span class="points">
      <span class=${points < 0 ? "loss" : "gain"}>${signed(points)}</span>
      ${adjustment !== 0 && html`<span class="adjusted">${signed(adjustment)}*</span>`}
    </span>
    <span class="running">${figure(total)}</span>
  `;
  if (!linkTo) return html`<div class="line" title=${explanation}>${figures}</div>`;
  return html`
    <a class="line" href=${linkTo(number, seat)} title=${explanation}>
      <span class="unseen">${roundName(number)}, ${name}:</span>${figures}
    </a>
  `;
}

export const Legend = () => html`<p class="quiet legend">${say("scores.legend")}</p>`;
