// Checking the score sheet of a game played with real cards.

import { request } from "../core/api.js";
import { Observable, useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { isGame, openGame } from "../opened/handover.js";
import { Fold, Segments } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { Failure, Loading } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { CARD_PLAY_OPTIONS, changedRules, differences, fitted } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { rememberRules } from "../rules/remembered.js";
import { PlayersField } from "../start/creating.js";
import { STAKE, StakeField, typedStake } from "../start/terms.js";
import { Grid } from "./grid.js";
import { Intake } from "./intake.js";
import { Report } from "./report.js";

const MAX_BYTES = 1024 * 1024;
const TELLING_BYTES = 4096;

// It outlives the page, so that a look at the Rules loses nothing. Without `rules`, a sheet is checked by its own.
// `classic` is the keeper's word that this one sheet has no house rule, and `stopped` that the game ended with it.
const work = new Observable({ sheet: null, rules: null, classic: false, stopped: false, stake: "", worksheet: null, corrections: {} });

const queryOf = (parameters) => new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));

// The field says so itself if what is typed is no price.
const price = (typed) => (STAKE.test(typedStake(typed)) ? typedStake(typed) : null);

async function check({ sheet, rules, classic, stopped, stake, worksheet, corrections }, signal) {
  if (sheet.content.size > MAX_BYTES) {
    throw new Error(say("sheet.too_large"));
  }
  // Read now: a folder, or a file that has changed on disk, would fail in `fetch` just as a lost connection does.
  sheet.bytes ??= await sheet.content.arrayBuffer().catch(() => {
    throw new Error(say("sheet.unreadable"));
  });
  const told = Object.entries(corrections).map((each) => each.join(":"));
  const query = queryOf({ worksheet, rules: rules ? JSON.stringify(rules) : classic && "{}", stake: price(stake), read_as: told.join(), stopped });
  return request("POST", `v1/sheets/check?${query}`, { body: new Blob([sheet.bytes]), signal });
}

export function SheetCheck() {
  const { sheet, rules, classic, stopped, stake, worksheet, corrections } = useObserved(work);
  const asked = [sheet?.serial, worksheet, rules, classic, stopped, price(stake), corrections];
  const { reply, error, stale } = useReply((signal) => sheet && check(work.value, signal), asked);
  async function take(content, cells = "") {
    if (isGame(await content.slice(0, TELLING_BYTES).text().catch(() => ""))) return openGame(content);
    work.update({ sheet: { content, cells, serial: (work.value.sheet?.serial ?? 0) + 1 }, classic: false, stopped: false, worksheet: null, corrections: {} });
  }
  const players = reply?.scores.names.length ?? 3;
  // A sheet may name its own house rules, and a change starts from those.
  const inForce = rules ?? (reply && !stale ? differences(reply.scores.rules, players) : {});
  const unusual = changedRules(inForce, players);
  function adopt(theirs) {
    rememberRules(theirs);
    work.update({ rules: theirs });
  }
  const worksheets = (reply ?? error?.members)?.worksheets ?? [];
  const correcting = { corrections, onCorrect: (changed) => work.update({ corrections: changed }) };
  const title = say("sheet.title");
  return html`
    <${Frame} title=${title}>
      <div class="page-head">
        <div>
          <h1>${title}</h1>
          <p class="quiet">${say("sheet.pitch")}</p>
        </div>
      </div>
      <section class="panel stack">
        <${Intake} sheet=${sheet} onSheet=${take} />
        <${Fold} title=${say("options.title")}>
          <div class="stack">
            <${RulesPicker} without=${CARD_PLAY_OPTIONS} rules=${inForce} players=${players} onChange=${(chosen) => work.update({ rules: chosen })} />
            <${StakeField} value=${stake} onChange=${(typed) => work.update({ stake: typed })} />
          </div>
        <//>
        ${unusual.length > 0 &&
        html`
          <div class="row spread">
            <p class="quiet">${unusual.map((rule) => rule.join(": ")).join(". ")}.</p>
            ${rules && html`<button class="button small" onClick=${() => work.update({ rules: null })}>${say("sheet.reset_rules")}</button>`}
          </div>
        `}
        ${worksheets.length > 1 &&
        html`
          <${Segments}
            look="chips"
            label=${say("sheet.worksheets")}
            options=${worksheets.map((name) => [name, name])}
            value=${worksheet}
            onChange=${(name) => work.update({ worksheet: name, corrections: {} })}
          />
        `}
        ${sheet && (stale ? html`<${Loading} />` : html`<${Failure} error=${error} />`)}
        ${error?.members?.grid?.length > 0 && html`<${Grid} grid=${error.members.grid} refused=${error.members.cell} ...${correcting} />`}
      </section>
      ${reply && html`<${Report} report=${reply} serial=${stale ? null : sheet.serial} rules=${inForce} onRules=${adopt} onOwnRules=${!rules && !classic && (() => work.update({ classic: true }))} correcting=${correcting} stopped=${stopped} onStopped=${() => work.update({ stopped: !stopped })} />`}
      <${Blanks} rules=${rules} />
    <//>
  `;
}

function Blanks({ rules }) {
  const [players, setPlayers] = useState(4);
  const blank = (format, label) => {
    const path = `v1/sheets/blank?${queryOf({ players, format, rules: rules && JSON.stringify(fitted(rules, players)) })}`;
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
