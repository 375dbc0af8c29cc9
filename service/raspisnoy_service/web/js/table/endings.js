// What lies over the felt when a round or the game ends.

import { Avatar } from "../parts/avatar.js";
import { html } from "../preact.js";
import { gameHref } from "../route.js";
import { Standings } from "../scores/standings.js";
import { namesOf, roundName, say, signed } from "../words.js";

export const RoundPoints = ({ scene: { view, scored } }) => html`
  <ul class="round-points">
    ${scored.lines.map(
      ({ seat, points, explanation }) => html`
        <li>
          <${Avatar} seat=${seat} player=${view.seats[seat]} />
          <span class="who"><bdi>${namesOf(view)[seat]}</bdi><small>${explanation}</small></span>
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
      <button class="button small" onClick=${onDone}>${say("Go on", "Дальше")}</button>
    </div>
    <${RoundPoints} scene=${scene} />
  </div>
`;

export const Finale = ({ view }) => html`
  <div class="finale sheet-over">
    ${view.status === "abandoned" && html`<h2>${say("The game was abandoned", "Игра прервана")}</h2>`}
    <${Standings} players=${view.seats} totals=${view.seats.map(({ total }) => total)} result=${view.result} />
    <div class="row">
      <a class="button primary" href=${gameHref(view.id, "scores")}>${say("Score sheet", "Запись игры")}</a>
      <a class="button" href="#/">${say("New game", "Новая игра")}</a>
    </div>
  </div>
`;
