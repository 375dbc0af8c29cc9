// What lies over the felt when a round or the game ends.

import { ClubOffer } from "../club/elsewhere.js";
import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { namesOf, roundName, say, signed } from "../core/words.js";
import { PlayAgain } from "../game/rematch.js";
import { Avatar } from "../parts/avatar.js";
import { Name } from "../parts/name.js";
import { GameStandings } from "../scores/standings.js";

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

export const RoundSummary = ({ scene, onDone }) => html`
  <div class="summary sheet-over">
    <div class="row spread">
      <h2>${roundName(scene.scored.number)}</h2>
      <button class="button small" onClick=${onDone}>${say("table.go_on")}</button>
    </div>
    <${RoundPoints} view=${scene.view} scored=${scene.scored} />
  </div>
`;

export const Finale = ({ game, view }) => html`
  <div class="finale sheet-over">
    ${view.status === "abandoned" && html`<h2>${say("game.abandoned")}</h2>`}
    <${GameStandings} view=${view} />
    <${ClubOffer} view=${view} tokens=${game.tokens} />
    <div class="row">
      <${PlayAgain} game=${game} view=${view} />
      <a class="button" href=${gameHref(view.id, "scores")}>${say("scores.title")}</a>
    </div>
  </div>
`;
