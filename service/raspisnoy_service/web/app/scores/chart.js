// The running totals, round by round. Each line ends in its player's name, so colour is never the only clue.

import { html } from "../core/preact.js";
import { figure, say } from "../core/words.js";
import { ticks, useWidth } from "../parts/axes.js";
import { range } from "../parts/fields.js";
import { splitName } from "../parts/name.js";

const EDGE = { left: 38, right: 82, top: 12, bottom: 24 };
const LEVEL_HEIGHT = 48;
const LABEL_HEIGHT = 14;
const LABEL_LETTERS = 9;

export function Chart({ scores, names, height = 240 }) {
  const [box, width] = useWidth();
  const series = names.map((_, seat) => [0, ...scores.rounds.map(({ lines }) => lines[seat].total)]);
  const levels = ticks(Math.min(...series.flat()), Math.max(...series.flat(), 10), height / LEVEL_HEIGHT);
  const rounds = scores.rounds.length;
  const x = (round) => EDGE.left + (round / rounds) * (width - EDGE.left - EDGE.right);
  const y = (total) => EDGE.top + ((levels.at(-1) - total) / (levels.at(-1) - levels[0])) * (height - EDGE.top - EDGE.bottom);
  const labels = spread(series.map((totals) => y(totals.at(-1))), height);
  const every = rounds > 45 ? 10 : rounds > 12 ? 5 : rounds > 6 ? 2 : 1;
  return html`
    <div ref=${box} class="chart">
      <svg viewBox="0 0 ${width} ${height}" height=${height} role="img" aria-label=${say("scores.chart")}>
        ${levels.map(
          (level) => html`
            <path class="level ${level ? "" : "zero"}" d="M${x(0)} ${y(level)}H${x(rounds)}" />
            <text x=${EDGE.left - 6} y=${y(level) + 4} text-anchor="end">${figure(level)}</text>
          `,
        )}
        ${range(1, Math.floor(rounds / every)).map(
          (step) => html`<text x=${x(step * every)} y=${height - 4} text-anchor="middle">${step * every}</text>`,
        )}
        ${series.map(
          (totals, seat) => html`
            <g class="series colour-${seat}">
              <polyline points=${totals.map((total, round) => `${x(round)},${y(total)}`).join(" ")} />
              <circle cx=${x(rounds)} cy=${y(totals.at(-1))} r="3.5" />
              <text x=${x(rounds) + 8} y=${labels[seat] + 4}>${shortened(names[seat], names)}</text>
            </g>
          `,
        )}
      </svg>
    </div>
  `;
}

/** The same heights, moved apart so that labels neither overlap nor leave the chart. */
function spread(heights, height) {
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  const placed = [];
  let above = -Infinity;
  order.forEach((seat, place) => {
    const lowest = height - EDGE.bottom - (order.length - 1 - place) * LABEL_HEIGHT;
    above = placed[seat] = Math.min(Math.max(heights[seat], above + LABEL_HEIGHT), lowest);
  });
  return placed;
}

function shortened(name, names) {
  if ([...name].length <= LABEL_LETTERS) return name;
  const [start, end] = splitName(name, names).map((part) => [...part]);
  const kept = end.slice(0, LABEL_LETTERS / 2);
  return `${start.slice(0, LABEL_LETTERS - 1 - kept.length).join("")}…${kept.join("")}`;
}
