// The verdict on a sheet: its slips, the sheet with those cells marked, and the corrected score.

import { Phrase } from "../cards/suits.js";
import { html, useEffect, useRef } from "../core/preact.js";
import { figure, roundName, say, seatName } from "../core/words.js";
import { Verdict } from "../parts/notices.js";
import { ruleInWords } from "../rules/options.js";
import { Chart } from "../scores/chart.js";
import { Legend, Paper } from "../scores/paper.js";
import { Standings } from "../scores/standings.js";

// A sheet may have stray cells far from its table; the findings name every wrong cell in any case.
const SHOWN = { rows: 200, columns: 60 };

const columnName = (index) => (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

const showCell = (cell) => document.getElementById(`cell-${cell}`)?.focus();

export function Report({ report, serial, onRule }) {
  const { ok, findings, scores, explained_by: changes } = report;
  const top = useRef();
  useEffect(() => {
    if (serial) top.current.scrollIntoView({ block: "nearest" });
  }, [serial]);
  const players = scores.names.map((name) => ({ name }));
  const names = players.map(seatName);
  return html`
    <section ref=${top} class="panel stack">
      <${Verdict} good=${ok}>
        <h2>${ok ? say("sheet.sound") : say("sheet.mistakes", { count: findings.length })}</h2>
        ${say("sheet.rounds_read", { read: scores.rounds.length, rounds: scores.schedule.length })}
        ${report.worksheet && html` ${say("sheet.worksheet", { name: html`<bdi>${report.worksheet}</bdi>` })}`}
      <//>
      ${changes.map(
        ({ option, value }) => html`
          <div class="row spread suggestion">
            <p>${say("sheet.suggestion")} <b>${ruleInWords(option, value).join(": ")}</b></p>
            <button class="button small" onClick=${() => onRule({ [option]: value })}>${say("sheet.adopt")}</button>
          </div>
        `,
      )}
      ${!ok &&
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
      <${Grid} grid=${report.grid} findings=${findings} />
    </section>
    <div class="score-layout">
      <div class="beside">
        <section class="panel"><${Standings} players=${players} totals=${scores.totals} result=${scores.result} /></section>
        ${scores.rounds.length > 0 && html`<section class="panel"><${Chart} scores=${scores} names=${names} /></section>`}
      </div>
      <section class="panel flush">
        <h2>${ok ? say("sheet.score") : say("sheet.corrected")}</h2>
        <${Paper} scores=${scores} names=${names} />
        <${Legend} />
      </section>
    </div>
  `;
}

function Grid({ grid, findings }) {
  const box = useRef();
  useEffect(() => {
    const [frame, wrong] = [box.current, box.current.querySelector(".wrong")];
    if (wrong) frame.scrollTo(wrong.offsetLeft - frame.clientWidth / 2, wrong.offsetTop - frame.clientHeight / 2);
  }, [grid]);
  const rows = grid.slice(0, SHOWN.rows).map((row) => row.slice(0, SHOWN.columns));
  function cell(text, address) {
    const found = findings.filter(({ cell }) => cell === address);
    if (found.length === 0) return html`<td>${text}</td>`;
    // Other findings expect a sum or leave a choice, and not a figure for this very cell.
    const mended = found.find(({ code, expected }) => ["wrong_points", "wrong_total"].includes(code) && expected !== null);
    return html`
      <td id="cell-${address}" class="wrong" tabindex="-1" title=${found.map(({ detail }) => detail).join("\n")}>
        ${mended ? html`<del>${text}</del> <ins>${figure(mended.expected)}</ins>` : html`<mark>${text} !</mark>`}
      </td>
    `;
  }
  return html`
    <div ref=${box} class="grid" role="region" tabindex="0" aria-label=${say("sheet.grid")}>
      <table>
        <thead><tr><td></td>${rows[0]?.map((_, column) => html`<th scope="col">${columnName(column)}</th>`)}</tr></thead>
        <tbody>
          ${rows.map((row, index) => html`<tr><th scope="row">${index + 1}</th>${row.map((text, column) => cell(text, columnName(column) + (index + 1)))}</tr>`)}
        </tbody>
      </table>
    </div>
  `;
}
