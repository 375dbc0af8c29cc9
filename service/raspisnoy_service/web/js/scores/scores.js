// The score screen.

import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { html } from "../preact.js";
import { gameHref, replace } from "../route.js";
import { namesOf, say } from "../words.js";
import { Chart } from "./chart.js";
import { Evidence } from "./evidence.js";
import { useScores } from "./margin.js";
import { Legend, Paper } from "./paper.js";
import { Standings } from "./standings.js";

/** With `round` and `seat`, that line's evidence lies open. */
export function ScoreSheet({ game, view, round, seat }) {
  const { reply: scores, error } = useScores(game, view);
  if (!scores) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  const names = namesOf(view);
  const here = gameHref(game.id, "scores");
  const download = (format, label) => html`
    <${Download} name="raspisnoy-${game.id}.${format}" load=${() => game.ask("GET", `/scores?format=${format}`, { file: true })}>${label}<//>
  `;
  const scored = scores.rounds.length > 0;
  return html`
    <div class="page-head">
      <div>
        <h1>${say("Score sheet", "Запись игры")}</h1>
        <p class="quiet">
          ${scored
            ? say("Doubt a figure? Choose it to see how it came about.", "Сомневаетесь в цифре? Нажмите на неё — покажем, откуда она.")
            : say("No round has been scored yet.", "Ещё не сыгран ни один кон.")}
          ${view.practice && say(" This is a practice game.", " Это учебная игра.")}
        </p>
      </div>
      <div class="row">${download("csv", "CSV")}${download("xlsx", "Excel")}</div>
    </div>
    <div class="score-layout">
      <div class="beside">
        <section class="panel"><${Standings} players=${view.seats} totals=${scores.totals} result=${scores.result} /></section>
        ${scored && html`<section class="panel"><${Chart} scores=${scores} names=${names} /></section>`}
      </div>
      <section class="panel flush">
        <${Paper} scores=${scores} names=${names} playing=${view.round?.number} linkTo=${(...line) => gameHref(game.id, "scores", ...line)} />
        <${Legend} />
      </section>
    </div>
    ${round > 0 &&
    names[seat] &&
    html`<${Evidence} key="${round} ${seat}" game=${game} view=${view} round=${round} seat=${seat} onClose=${() => replace(here)} />`}
  `;
}
