// @ts-check
// What the keeper is told of entries that the service does not have.

import { html } from "../core/preact.js";
import { namesOf, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Chart } from "../scores/chart.js";
import { Legend, Paper } from "../scores/paper.js";
import { ScoreSheet } from "../scores/scores.js";
import { GameStandings } from "../scores/standings.js";
import { keepsScore } from "./kept.js";
import { useKeptSheet } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const NEED_AGREEMENT = ["correct", "amend", "end"];

/** @param {Sheet} sheet */
export function unsentNote({ view, entries, held }) {
  const voted =
    view.authority === "table" && entries.some((/** @type {any} */ { type }) => NEED_AGREEMENT.includes(type));
  return [say("scorepad.unsent", { count: entries.length }), held, voted && say("scorepad.once_agreed")]
    .filter(Boolean)
    .join(" ");
}

/**
 * The first entry cannot be written, and only the keeper may give it up.
 * @param {{ pad: any, sheet: Sheet }} props
 */
export function RefusedEntry({ pad, sheet: { view, entries, refused } }) {
  const [first] = entries;
  const entry = say(`scorepad.entries.${first.type}`, {
    ...first,
    name: namesOf(view)[first.seat],
    taken: first.taken?.join(", "),
  });
  const count = entries.length;
  return html`
    <section class="pad-ending pad-refused">
      <div role="alert"><h2>${say("scorepad.refused", { entry })}</h2><p>${refused}</p></div>
      ${count > 1 && html`<p class="quiet">${say("scorepad.behind", { count: count - 1 })}</p>`}
      <div class="row">
        <button class="button primary" onClick=${() => pad.drop([first])}>${say("scorepad.drop")}</button>
        <button class="button" onClick=${() => pad.send()}>${say("scorepad.try_again")}</button>
      </div>
      ${
        count > 1 &&
        html`<${Act} label=${say("scorepad.drop_all", { count })} warning=${say("scorepad.drop_warning")} act=${() => pad.drop(entries)} />`
      }
    </section>
  `;
}

/**
 * The score screen of a game with real cards. It must not show the service's totals while the pad has newer ones.
 * @param {any} props
 */
export const PadScores = (props) =>
  html`<${keepsScore(props.game, props.view) ? KeepersScores : ScoreSheet} ...${props} />`;

/** @param {any} props */
function KeepersScores(props) {
  const { sheet, offline } = useKeptSheet(props.game, props.view);
  if (!sheet || !(offline || sheet.entries.length > 0)) return html`<${ScoreSheet} ...${props} />`;
  const { view, scores, position, entries } = sheet;
  const names = namesOf(view);
  return html`
    <div>
      <h1>${say("scores.title")}</h1>
      <p class="quiet" role="status">${entries.length > 0 ? unsentNote(sheet) : say("scorepad.last_known")}</p>
    </div>
    <div class="score-layout">
      <div class="beside">
        <section class="panel"><${GameStandings} view=${view} /></section>
        ${scores.rounds.length > 0 && html`<section class="panel after-sheet"><${Chart} scores=${scores} names=${names} /></section>`}
      </div>
      <section class="panel flush">
        <${Paper} scores=${scores} names=${names} playing=${position.round?.number} />
        <${Legend} />
      </section>
    </div>
  `;
}
