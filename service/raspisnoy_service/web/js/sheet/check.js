// Checking the score sheet of a game played with real cards.

import { request } from "../api.js";
import { Form } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { html, useEffect, useState } from "../preact.js";
import { useReply } from "../requests.js";
import { LENGTH_OPTIONS, OTHER_OPTIONS, RuleFields } from "../rules/form.js";
import { changedRules, fitted } from "../rules/options.js";
import { PlayersField } from "../start/creating.js";
import { say } from "../words.js";
import { Report } from "./report.js";

const MAX_BYTES = 1024 * 1024;
const SCORING_OPTIONS = [...LENGTH_OPTIONS, ...OTHER_OPTIONS].filter((option) => !["settlement", "trump_beats_led_joker"].includes(option));

// Without `rules`, a sheet that names its own house rules is checked by those.
const rulesQuery = (rules) => (Object.keys(rules).length ? `rules=${encodeURIComponent(JSON.stringify(rules))}` : "");

async function check(sheet, rules, signal) {
  if (sheet.content.size > MAX_BYTES) {
    throw new Error(say("This is over 1 MiB, too large for a score sheet.", "Файл больше 1 МиБ: для записи игры это слишком много."));
  }
  // Read now: a folder, or a file that has changed on disk, would fail in `fetch` just as a lost connection does.
  sheet.bytes ??= await sheet.content.arrayBuffer().catch(() => {
    throw new Error(say("The browser cannot read this file.", "Браузер не может прочитать этот файл."));
  });
  return request("POST", `v1/sheets/check?${rulesQuery(rules)}`, { body: new Blob([sheet.bytes]), signal });
}

export function SheetCheck() {
  const [sheet, setSheet] = useState(null);
  const [rules, setRules] = useState({});
  const { reply, error, stale } = useReply((signal) => sheet && check(sheet, rules, signal), [sheet?.serial, rules]);
  const take = (content) => setSheet((old) => ({ content, serial: (old?.serial ?? 0) + 1 }));
  // A sheet may name its own house rules, and a change starts from those.
  const players = reply?.scores.names.length ?? 3;
  const inForce = { ...(reply && !stale && fitted(reply.scores.rules, players)), ...rules };
  const unusual = changedRules(inForce, players);
  const title = say("Check a score sheet", "Проверка записи");
  return html`
    <${Frame} title=${title}>
      <div class="page-head">
        <div>
          <h1>${title}</h1>
          <p class="quiet">
            ${say(
              "Played at a real table? We find the cell that is wrong, say why, and tell you who really won.",
              "Играли за настоящим столом? Найдём неверную ячейку, объясним ошибку и скажем, кто выиграл на самом деле.",
            )}
          </p>
        </div>
      </div>
      <section class="panel stack">
        <${Intake} name=${sheet?.content.name} onSheet=${take} />
        <details>
          <summary>${say("House rules", "Домашние правила")}</summary>
          <${RuleFields} options=${SCORING_OPTIONS} rules=${inForce} players=${players} onChange=${setRules} />
        </details>
        ${unusual.length > 0 &&
        html`
          <div class="row spread">
            <p class="quiet">${unusual.map((rule) => rule.join(": ")).join(". ")}.</p>
            ${Object.keys(rules).length > 0 &&
            html`<button class="button small" onClick=${() => setRules({})}>${say("Reset the rules", "Сбросить правила")}</button>`}
          </div>
        `}
        ${sheet && (stale ? html`<${Loading} />` : html`<${Failure} error=${error} />`)}
      </section>
      ${reply && html`<${Report} report=${reply} serial=${stale ? null : sheet.serial} onRule=${(change) => setRules({ ...inForce, ...change })} />`}
      <${Blanks} rules=${rules} />
    <//>
  `;
}

function Intake({ name, onSheet }) {
  const [cells, setCells] = useState("");
  const [hovering, setHovering] = useState(false);
  function takeCells(text) {
    setCells(text);
    if (text.trim()) onSheet(new Blob([text]));
  }
  function takeFile(file) {
    setCells("");
    if (file) onSheet(file);
  }
  // The whole page takes a drop or a paste: a file that just misses its target would replace the page.
  useEffect(() => {
    const controller = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: controller.signal });
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    on("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
      setHovering(hasFiles(event));
    });
    on("dragleave", () => setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      takeFile(event.dataTransfer.files[0]);
    });
    on("paste", (event) => {
      const text = event.clipboardData.getData("text/plain");
      const editing = event.target.matches?.("input[type=number]") || (event.target.matches?.("textarea") && !text.includes("\n"));
      if (editing) return;
      event.preventDefault();
      // Spreadsheets put a picture of the cells on the clipboard too, so text comes first.
      if (text) takeCells(text);
      else takeFile(event.clipboardData.files[0]);
    });
    return () => controller.abort();
  }, []);
  function choose({ target }) {
    takeFile(target.files[0]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`
    <div class="intake">
      <label class="drop ${hovering ? "hovering" : ""}">
        <input type="file" class="unseen" accept=".csv,.tsv,.txt,.xlsx" onChange=${choose} />
        <${Icon} name="upload" />
        <b>${say("Drop a file here, or choose one", "Перетащите файл или выберите его")}</b>
        <small><bdi>${name ?? say("CSV or xlsx, up to 1 MiB", "CSV или xlsx, до 1 МиБ")}</bdi></small>
      </label>
      <${Form} class="stack" onSubmit=${() => takeCells(cells)}>
        <label class="field">
          <span>${say("Or paste cells from a spreadsheet", "Или вставьте ячейки из таблицы")}</span>
          <textarea rows="4" wrap="off" required value=${cells} onInput=${(event) => setCells(event.target.value)}></textarea>
        </label>
        <button class="button">${say("Check these cells", "Проверить ячейки")}</button>
      <//>
    </div>
  `;
}

function Blanks({ rules }) {
  const [players, setPlayers] = useState(4);
  const blank = (format, label) => {
    const path = `v1/sheets/blank?players=${players}&format=${format}&${rulesQuery(fitted(rules, players))}`;
    return html`<${Download} name="raspisnoy-${players}.${format}" load=${() => request("GET", path, { file: true })}>${label}<//>`;
  };
  return html`
    <section class="panel blanks">
      <div>
        <h2>${say("A blank sheet", "Чистый бланк")}</h2>
        <p class="quiet">${say("With every round of your game, to print or to fill in.", "Со всеми конами вашей игры: распечатайте или заполняйте на экране.")}</p>
      </div>
      <${PlayersField} value=${players} onChange=${setPlayers} />
      <div class="row">${blank("xlsx", "Excel")}${blank("csv", "CSV")}</div>
    </section>
  `;
}
