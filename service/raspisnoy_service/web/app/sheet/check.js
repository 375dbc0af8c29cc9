// Checking the score sheet of a game played with real cards.

import { request } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { CARD_PLAY_OPTIONS, changedRules, fitted } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { PlayersField } from "../start/creating.js";
import { Intake, Worksheet } from "./intake.js";
import { Report } from "./report.js";

const MAX_BYTES = 1024 * 1024;

// Without `rules`, a sheet that names its own house rules is checked by those.
function queryOf(parameters, rules) {
  const all = { ...parameters, rules: Object.keys(rules).length > 0 && JSON.stringify(rules) };
  return new URLSearchParams(Object.entries(all).filter(([, value]) => value));
}

async function check(sheet, rules, signal) {
  if (sheet.content.size > MAX_BYTES) {
    throw new Error(say("sheet.too_large"));
  }
  // Read now: a folder, or a file that has changed on disk, would fail in `fetch` just as a lost connection does.
  sheet.bytes ??= await sheet.content.arrayBuffer().catch(() => {
    throw new Error(say("sheet.unreadable"));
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
  const title = say("sheet.title");
  return html`
    <${Frame} title=${title}>
      <div class="page-head">
        <div>
          <h1>${title}</h1>
          <p class="quiet">
            ${say("sheet.pitch")}
          </p>
        </div>
      </div>
      <section class="panel stack">
        <${Intake} name=${sheet?.content.name} onSheet=${take} />
        <details>
          <summary>${say("options.title")}</summary>
          <${RulesPicker} without=${CARD_PLAY_OPTIONS} rules=${inForce} players=${players} onChange=${setRules} />
        </details>
        ${unusual.length > 0 &&
        html`
          <div class="row spread">
            <p class="quiet">${unusual.map((rule) => rule.join(": ")).join(". ")}.</p>
            ${Object.keys(rules).length > 0 &&
            html`<button class="button small" onClick=${() => setRules({})}>${say("sheet.reset_rules")}</button>`}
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
        <h2>${say("sheet.blank")}</h2>
        <p class="quiet">${say("sheet.blank_hint")}</p>
      </div>
      <${PlayersField} value=${players} onChange=${setPlayers} />
      <div class="row">${blank("xlsx", "Excel")}${blank("csv", "CSV")}</div>
    </section>
  `;
}
