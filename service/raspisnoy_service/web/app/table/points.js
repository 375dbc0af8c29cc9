// @ts-check
// What a round brought each seat, and why.

import { html } from "../core/preact.js";
import { namesOf, signed } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Name } from "../parts/name.js";

/** @param {{ view: any, scored: { lines: { seat: number, points: number, explanation: string }[] } }} props */
export const RoundPoints = ({ view, scored }) => html`
  <ul class="round-points">
    ${scored.lines.map(
      ({ seat, points, explanation }) => html`
        <li>
          <${Avatar} seat=${seat} player=${view.seats[seat]} />
          <span class="who"><${Name} names=${namesOf(view)} seat=${seat} /><small>${explanation}</small></span>
          <b class=${points < 0 ? "loss" : "gain"}>${signed(points)}</b>
        </li>
      `,
    )}
  </ul>
`;
