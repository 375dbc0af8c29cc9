// A member's rating, game by game.

import { html } from "../core/preact.js";
import { figure, moment, say } from "../core/words.js";
import { ticks, useWidth } from "../parts/axes.js";

const FIRST_RATING = 1500;
const HEIGHT = 240;
const EDGE = { left: 42, right: 12, top: 12, bottom: 26 };
const MOST_DOTS = 40;

/** If these are the `whole` of them, the line starts where every member does. */
export function RatingChart({ ratings, whole }) {
  const [box, width] = useWidth();
  const values = [...(whole ? [FIRST_RATING] : []), ...ratings.map(({ rating }) => rating)];
  const levels = ticks(Math.min(...values) - 5, Math.max(...values) + 5);
  const x = (index) => EDGE.left + (index / Math.max(1, values.length - 1)) * (width - EDGE.left - EDGE.right);
  const y = (value) => EDGE.top + ((levels.at(-1) - value) / (levels.at(-1) - levels[0])) * (HEIGHT - EDGE.top - EDGE.bottom);
  const label = say("member.chart", { first: values[0], last: values.at(-1), count: ratings.length });
  return html`
    <div ref=${box} class="chart">
      <svg viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${label}>
        ${levels.map(
          (level) => html`
            <path class="level ${level === FIRST_RATING ? "zero" : ""}" d="M${EDGE.left} ${y(level)}H${width - EDGE.right}" />
            <text x=${EDGE.left - 6} y=${y(level) + 4} text-anchor="end">${figure(level)}</text>
          `,
        )}
        ${ratings.length > 1 && html`<text x=${EDGE.left} y=${HEIGHT - 4}>${moment(ratings[0].at)}</text>`}
        <text x=${width - EDGE.right} y=${HEIGHT - 4} text-anchor="end">${moment(ratings.at(-1).at)}</text>
        <g class="series colour-1">
          <polyline points=${values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
          ${values.length <= MOST_DOTS && values.map((value, index) => html`<circle cx=${x(index)} cy=${y(value)} r="3.5" />`)}
        </g>
      </svg>
    </div>
  `;
}
