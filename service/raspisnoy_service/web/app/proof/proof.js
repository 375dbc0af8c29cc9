// The verdict on a game, and the files for checking it elsewhere.

import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { kept } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { DeadEnd, Failure, Loading, Verdict } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { Faults, fetchExport, useVerdict } from "./verdict.js";

export function Proof({ game, view }) {
  const { reply, error, stale } = useVerdict(game, view);
  const verdict = !stale && reply;
  const [exportName, sealsName] = [`raspisnoy-${game.id}.jsonl`, `raspisnoy-${game.id}.seals.jsonl`];
  // A seal from the round in play is newer than any export yet, and would leave `verify` without a verdict.
  const telling = verdict ? [...verdict.held, ...verdict.broken] : [];
  const seals = telling.length > 0 ? telling : kept(game.id).seals;
  const signer = telling.length > 0 ? ` --seal ${sealsName}` : "";
  return html`
    <section class="panel stack proof">
      <h2>${say("proof.title")}</h2>
      ${verdict ? html`<${Judgement} verdict=${verdict} />` : error && !stale ? html`<${Failure} error=${error} />` : html`<${Loading} />`}
      <div class="row">
        <${Download} name=${exportName} load=${() => verdict?.file ?? fetchExport(game)}>${say("proof.export")}<//>
        ${seals.length > 0 &&
        html`<${Download} name=${sealsName} load=${() => new Blob(seals.map((seal) => `${JSON.stringify(seal)}\n`))}>${say("proof.my_seals")}<//>`}
      </div>
      <small>${say("proof.command")}<code>raspisnoy verify ${exportName}${signer}</code></small>
    </section>
  `;
}

function Judgement({ verdict: { faults, events, held, waiting, key, practice } }) {
  if (faults.length > 0) {
    return html`<${Verdict}><b>${say("proof.unsound")}</b><${Faults} faults=${faults} /><p>${say("proof.save")}</p><//>`;
  }
  const grounds = [
    say("proof.hashed", { count: events.length }),
    held.length > 0 ? say("proof.seals_hold", { count: held.length }) : waiting.length === 0 && say("proof.no_seals"),
    waiting.length > 0 && say("proof.seals_wait"),
    held.some((seal) => seal.key !== key) && say("proof.new_key"),
    say(practice ? "proof.audit_practice" : "proof.audit_sound"),
  ];
  return html`
    <${Verdict} good><b>${say("proof.sound")}</b><ul>${grounds.filter(Boolean).map((text) => html`<li>${text}</li>`)}</ul><//>
  `;
}

/** Above a score sheet: nothing, unless its figures are in doubt. */
export function SheetWarning({ game, view }) {
  const { reply, error } = useVerdict(game, view);
  if (!error && !reply?.faults.length) return null;
  return html`
    <${Verdict}>
      <b>${say(error ? "proof.sheet_unchecked" : "proof.sheet_in_doubt")}</b>
      ${reply && html`<${Faults} faults=${reply.faults} />`}
      <a href=${gameHref(game.id, "replay")}>${say("proof.to_the_files")}</a>
    <//>
  `;
}

export const Damaged = ({ game }) => html`
  <${Frame} title=${say("proof.damaged")}>
    <div class="damaged stack">
      <${DeadEnd} title=${say("proof.damaged")}>${say("proof.damaged_advice")}<//>
      <${Proof} game=${game} />
    </div>
  <//>
`;
