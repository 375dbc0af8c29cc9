// Checking the score sheet of a game played with real cards.

import { request } from "../api.js";
import { Frame } from "../parts/frame.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { html, useState } from "../preact.js";
import { useReply } from "../requests.js";
import { LENGTH_OPTIONS, OTHER_OPTIONS, RuleFields } from "../rules/form.js";
import { changedRules, fitted } from "../rules/options.js";
import { PlayersField } from "../start/creating.js";
import { say } from "../words.js";
import { Intake, Worksheet } from "./intake.js";
import { Report } from "./report.js";

const MAX_BYTES = 1024 * 1024;
const SCORING_OPTIONS = [...LENGTH_OPTIONS, ...OTHER_OPTIONS].filter((option) => !["settlement", "trump_beats_led_joker"].includes(option));

// Without `rules`, a sheet that names its own house rules is checked by those.
function queryOf(parameters, rules) {
  const all = { ...parameters, rules: Object.keys(rules).length > 0 && JSON.stringify(rules) };
  return new URLSearchParams(Object.entries(all).filter(([, value]) => value));
}

async function check(sheet, rules, signal) {
  if (sheet.content.size > MAX_BYTES) {
    throw new Error(say("This is over 1 MiB, too large for a score sheet.", "Файл больше 1 МиБ: для записи игры это слишком много."));
  }
  // Read now: a folder, or a file that has changed on disk, would fail in `fetch` just as a lost connection does.
  sheet.bytes ??= await sheet.content.arrayBuffer().catch(() => {
    throw new Error(say("The browser cannot read this file.", "Браузер не может прочитать этот файл."));
  });
  return request("POST", `v1/sheets/check?${queryOf({ worksheet: sheet.worksheet }, rules)}`, { body: new Blob([sheet.bytes]), signal });
}

export function SheetCheck() {
  const [sheet, setSheet] = useState(null);
  const [rules, setRules] = useState({});
  const { reply, error, stale } = useReply((signal) => sheet && check(sheet, rules, signal), [sheet?.serial, sheet?.worksheet, rules]);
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
        ${/\.xlsx$/i.test(sheet?.content.name) &&
        (error || sheet.worksheet) &&
        html`<${Worksheet} key=${sheet.serial} onChoose=${(worksheet) => setSheet({ ...sheet, worksheet })} />`}
        ${sheet && (stale ? html`<${Loading} />` : html`<${Failure} error=${error} />`)}
      </section>
      ${reply && html`<${Report} report=${reply} serial=${stale ? null : sheet.serial} onRule=${(change) => setRules({ ...inForce, ...change })} />`}
      <${Blanks} rules=${rules} />
    <//>
  `;
}

function Blanks({ rules }) {
  const [players, setPlayers] = useState(4);
  const blank = (format, label) => {
    const path = `v1/sheets/blank?${queryOf({ players, format }, fitted(rules, players))}`;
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
