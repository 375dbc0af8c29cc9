// The score screen.

import { html } from "../core/preact.js";
import { gameHref, replace, whole } from "../core/route.js";
import { namesOf, say } from "../core/words.js";
import { HowItEnded } from "../game/ending.js";
import { Abandoned, Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { SheetWarning } from "../proof/proof.js";
import { Luck } from "../proof/report.js";
import { useVerdict } from "../proof/verdict.js";
import { Chart } from "./chart.js";
import { CheckedStandings } from "./checked.js";
import { Evidence } from "./evidence.js";
import { useScores } from "./margin.js";
import { Legend, Paper } from "./paper.js";
import { Record } from "./record.js";

/** With a round and a seat in the `path`, that line's evidence lies open. */
export function ScoreSheet({ game, view, path }) {
  const [round, seat] = path.map(whole);
  const { reply: scores, error } = useScores(game, view);
  const { reply: verdict } = useVerdict(game, view);
  if (!scores) return error ? html`<${Failure} error=${error} /><${SheetWarning} game=${game} view=${view} />` : html`<${Loading} />`;
  const names = namesOf(view);
  const here = gameHref(game.id, "scores");
  const download = (format, label) => html`
    <${Download} name="raspisnoy-${game.id}.${format}" load=${() => game.ask("GET", `/scores?format=${format}`, { file: true })}>${label}<//>
  `;
  const scored = scores.rounds.length > 0;
  const totalAfter = (number) => (number === 0 ? 0 : scores.rounds[number - 1]?.lines[seat]?.total);
  const totals = totalAfter(round) === undefined ? null : [totalAfter(round - 1), totalAfter(round)];
  return html`
    <div>
      <h1>${say("scores.title")}</h1>
      <p class="quiet">${say(scored ? "scores.doubt" : "scores.empty")}${view.practice && ` ${say("scores.practice")}`}</p>
    </div>
    <${SheetWarning} game=${game} view=${view} />
    <div class="score-layout">
      <div class="beside">
        <section class="panel"><${Abandoned} view=${view} />${view.result && html`<${HowItEnded} view=${view} />`}<${CheckedStandings} game=${game} view=${view} warned /></section>
        <${Record} game=${game} view=${view} scores=${scores} claims=${verdict?.contradicted ? undefined : verdict?.audit?.claims} />
        ${scored && html`<section class="panel after-sheet"><${Chart} scores=${scores} names=${names} /></section>`}
        ${!verdict?.contradicted && html`<${Luck} report=${verdict?.audit} />`}
      </div>
      <section class="panel flush">
        <${Paper} scores=${scores} names=${names} playing=${view.round?.number} linkTo=${(...line) => gameHref(game.id, "scores", ...line)} />
        <${Legend} />
        ${!verdict?.contradicted && html`<div class="row">${download("csv", "CSV")}${download("xlsx", "Excel")}</div>`}
      </section>
    </div>
    ${round > 0 &&
    names[seat] &&
    html`<${Evidence} key="${round} ${seat}" game=${game} view=${view} round=${round} seat=${seat} totals=${totals} onClose=${() => replace(here)} />`}
  `;
}
