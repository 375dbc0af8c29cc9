// The verdict on a sheet: its slips, the sheet with those cells marked, and the corrected score.

import { Phrase } from "../cards/suits.js";
import { html, useEffect, useRef } from "../core/preact.js";
import { roundName, say, seatName } from "../core/words.js";
import { Verdict } from "../parts/notices.js";
import { Differences } from "../rules/differences.js";
import { differences, ruleInWords } from "../rules/options.js";
import { Chart } from "../scores/chart.js";
import { Legend, Paper } from "../scores/paper.js";
import { Standings } from "../scores/standings.js";
import { Grid, showCell } from "./grid.js";
import { Saving } from "./saving.js";

export function Report({ report, serial, rules, onRules, onOwnRules, correcting, stopped, onStopped }) {
  const { ok, certain, findings, scores, reading } = report;
  const top = useRef();
  useEffect(() => {
    if (serial) top.current.scrollIntoView({ block: "start" });
  }, [serial]);
  const players = scores.names.map((name) => ({ name }));
  const names = players.map(seatName);
  const written = scores.rounds.length > 0;
  const mayBeARule = findings.some(({ candidates }) => candidates?.length === 1) && (report.explained_by.length > 0 || findings.length > 1);
  const thorough = report.checked.includes("points");
  const heading = ok ? say(thorough ? "sheet.sound" : "sheet.partly_checked") : findings.length > 0 ? say("sheet.mistakes", { count: findings.length }) : say("sheet.nothing_yet");
  return html`
    <section ref=${top} class="panel stack">
      <${Verdict} good=${ok}>
        <h2>${heading}</h2>
        ${say("sheet.rounds_read", { read: scores.rounds.length, rounds: scores.schedule.length })}
        ${reading.in_play && html` ${say("sheet.in_play")}`}${!certain && !scores.result && html` <b>${say("sheet.uncertain")}</b>`}
        ${report.worksheet && html` ${say("sheet.worksheet", { name: html`<bdi>${report.worksheet}</bdi>` })}`}
      <//>
      ${report.remarks.map((remark) => html`<p class="sheet-remark">${remark}</p>`)}
      ${report.may_have_stopped &&
      html`<div class="row"><button class="button small" onClick=${onStopped}>${say(stopped ? "sheet.not_stopped" : "sheet.stopped")}</button></div>`}
      <${Suggestions} report=${report} rules=${rules} onRules=${onRules} />
      ${mayBeARule && onOwnRules && html`<div class="row"><button class="button small" onClick=${onOwnRules}>${say("sheet.keep_rules")}</button></div>`}
      ${findings.length > 0 &&
      html`
        <ol class="findings">
          ${findings.map(
            ({ cell, round, detail }) => html`
              <li>
                <button class="button small" onClick=${() => showCell(cell)}>${cell}</button>
                <p>${round && html`<b>${roundName(round)}. </b>`}<${Phrase} text=${detail} /></p>
              </li>
            `,
          )}
        </ol>
      `}
      ${reading.passed_over.length > 0 &&
      html`
        <div class="passed-over">
          <p>${say("sheet.passed_over")}</p>
          <ul>${reading.passed_over.map(({ line, text }) => html`<li><b>${line}</b> <bdi>${text}</bdi></li>`)}</ul>
        </div>
      `}
      <${Grid} grid=${report.grid} findings=${findings} reading=${reading} names=${names} ...${correcting} />
    </section>
    ${written &&
    html`
      <div class="score-layout">
        <div class="beside">
          <section class="panel">
            <${Standings} players=${players} totals=${scores.totals} result=${scores.result} stake=${scores.stake} transfers=${scores.transfers} />
          </section>
          <${Saving} key=${names.length} report=${report} names=${names} />
          <section class="panel"><${Chart} scores=${scores} names=${names} /></section>
        </div>
        <section class="panel flush">
          <h2>${!certain ? say("sheet.unsettled") : ok ? say("sheet.score") : say("sheet.corrected")}</h2>
          <${Paper} scores=${scores} names=${names} />
          <${Legend} />
        </section>
      </div>
    `}
  `;
}

function Suggestions({ report: { suggested_rules: suggested, remaining, explained_by: changes, scores }, rules, onRules }) {
  const offer = (theirs, text) => html`
    <div class="row spread suggestion">
      <div>${text}</div>
      <button class="button small" onClick=${() => onRules(theirs)}>${say("sheet.adopt")}</button>
    </div>
  `;
  if (!suggested) {
    return changes.map(({ option, value }) => offer({ ...rules, [option]: value }, html`<p>${say("sheet.suggestion")} <b>${ruleInWords(option, value).join(": ")}</b></p>`));
  }
  const changed = differences(suggested, scores.names.length);
  return offer(
    suggested,
    html`
      <p><b>${remaining ? say("sheet.fit_better", { count: remaining }) : say("sheet.fit_wholly")}</b></p>
      ${Object.keys(changed).length > 0 ? html`<${Differences} changed=${changed} />` : html`<p>${say("sheet.classic")}</p>`}
    `,
  );
}
