// The sheet as it was given: how each line of it was read, the wrong cells, and a way to say what a line really holds.

import { html, useEffect, useRef, useState } from "../core/preact.js";
import { figure, listed, roundName, say } from "../core/words.js";

// A sheet may have stray cells far from its table; the findings name every wrong cell in any case.
const SHOWN = { rows: 200, columns: 60 };
const OF_FIGURES = ["bid", "taken", "points", "total", "adjustment", "skip"];
const OF_ROUNDS = ["round", "totals", "skip"];

const columnName = (index) => (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

const holdsName = (holds) => say(`sheet.holds.${holds}`);

export const showCell = (cell) => document.getElementById(`cell-${cell}`)?.focus();

/** What a column's letters or a row's number were read as: whose it is, and what it holds. */
function readAs(line, reading, names, inOrder) {
  const owners = reading?.figures.filter((each) => each.line === line) ?? [];
  if (owners.length > 0) return [owners.length === 1 && names[owners[0].seat], listed(owners[0].holds.map(holdsName))];
  if (reading?.totals.includes(line)) return [null, holdsName("totals")];
  const place = reading?.rounds.indexOf(line) ?? -1;
  return [null, place >= 0 && (inOrder ? roundName(place + 1) : holdsName("round"))];
}

/** A sheet that was refused has no `reading`, and `refused` is its cell at fault. */
export function Grid({ grid, findings = [], reading, names, refused, corrections, onCorrect }) {
  const box = useRef();
  const [correcting, setCorrecting] = useState(Object.keys(corrections).length > 0);
  useEffect(() => {
    const [frame, wrong] = [box.current, box.current.querySelector(".wrong")];
    if (wrong && !correcting) frame.scrollTo(wrong.offsetLeft - frame.clientWidth / 2, wrong.offsetTop - frame.clientHeight / 2);
  }, [grid]);
  const rows = grid.slice(0, SHOWN.rows).map((row) => row.slice(0, SHOWN.columns));
  const inOrder = !findings.some(({ code }) => code === "unexpected_round");
  const passedOver = new Set(reading?.passed_over.flatMap(({ cells }) => cells));
  function cell(text, address) {
    const found = findings.filter(({ cell }) => cell === address);
    if (found.length === 0 && address !== refused) {
      const suspect = findings.some(({ candidates }) => candidates?.includes(address));
      return suspect ? html`<td id="cell-${address}" class="suspect" tabindex="-1"><mark>${text} ?</mark></td>` : html`<td class=${passedOver.has(address) ? "passed" : null}>${text}</td>`;
    }
    // Other findings expect a sum or leave a choice, and not a figure for this very cell.
    const mended = found.find(({ code, expected, candidates }) => ["wrong_points", "wrong_total"].includes(code) && expected !== null && !candidates);
    return html`
      <td id="cell-${address}" class="wrong" tabindex="-1" title=${found.map(({ detail }) => detail).join("\n")}>
        ${mended ? html`<del>${text}</del> <ins>${figure(mended.expected)}</ins>` : html`<mark>${text} !</mark>`}
      </td>
    `;
  }
  function head(line, scope) {
    const [name, holds] = readAs(line, reading, names, inOrder);
    const ofFigures = (scope === "col") !== (reading?.shape === "players_down");
    const choices = reading ? (ofFigures ? OF_FIGURES : OF_ROUNDS) : [...new Set([...OF_FIGURES, ...OF_ROUNDS])];
    function choose({ target }) {
      const { [line]: _, ...others } = corrections;
      onCorrect(target.value ? { ...others, [line]: target.value } : others);
    }
    return html`
      <th scope=${scope}>
        <span>${line}</span>${name && html`<b><bdi>${name}</bdi></b>`}
        ${correcting
          ? html`
              <select aria-label=${say("sheet.line_holds", { line })} value=${corrections[line] ?? ""} onChange=${choose}>
                <option value="">${(!corrections[line] && holds) || "—"}</option>
                ${choices.map((each) => html`<option value=${each}>${holdsName(each)}</option>`)}
              </select>
            `
          : holds && html`<small>${holds}</small>`}
      </th>
    `;
  }
  return html`
    <div class="row spread">
      <p class="quiet">${correcting ? say("sheet.correct_hint") : reading && say(`sheet.shapes.${reading.shape}`, { names: listed(names) })}</p>
      <div class="row">
        ${Object.keys(corrections).length > 0 && html`<button class="button small" onClick=${() => onCorrect({})}>${say("sheet.undo_corrections")}</button>`}
        <button class="button small" aria-pressed=${correcting} onClick=${() => setCorrecting(!correcting)}>${say("sheet.correct")}</button>
      </div>
    </div>
    <div ref=${box} class="grid" role="region" tabindex="0" aria-label=${say("sheet.grid")}>
      <table>
        <thead><tr><td></td>${rows[0]?.map((_, column) => head(columnName(column), "col"))}</tr></thead>
        <tbody>
          ${rows.map((row, index) => html`<tr>${head(String(index + 1), "row")}${row.map((text, column) => cell(text, columnName(column) + (index + 1)))}</tr>`)}
        </tbody>
      </table>
    </div>
  `;
}
