// The verdict on a game, and the files for checking it elsewhere.

import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { kept, ownKeys } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { DeadEnd, Failure, Loading, Verdict } from "../parts/notices.js";
import { Download, ShareLink } from "../parts/share.js";
import { Faults, Report } from "./report.js";
import { fetchExport, useVerdict } from "./verdict.js";

export function Proof({ game, view }) {
  const { reply, error, stale } = useVerdict(game, view);
  const verdict = !stale && reply;
  const [exportName, sealsName] = [`raspisnoy-${game.id}.jsonl`, `raspisnoy-${game.id}.seals.jsonl`];
  // A seal from the round in play is newer than any export yet, and would leave `verify` without a verdict.
  const telling = verdict ? [...verdict.held, ...verdict.broken] : [];
  const seals = telling.length > 0 ? telling : kept(game.id).seals;
  const players = [...new Set(ownKeys(game.id).map(({ key }) => key))];
  const signers = new Set([verdict?.serviceKey, ...telling.map(({ key }) => key)].filter(Boolean));
  const flags = [...[...signers].map((key) => `--key ${key}`), ...players.map((key) => `--player ${key}`), ...(telling.length > 0 ? [`--seal ${sealsName}`] : [])];
  return html`
    <section class="panel stack proof">
      <h2>${say("proof.title")}</h2>
      ${verdict ? html`<${Judgement} game=${game} verdict=${verdict} />` : error && !stale ? html`<${Failure} error=${error} />` : html`<${Loading} />`}
      <div class="row">
        <${Download} name=${exportName} load=${() => verdict?.file ?? fetchExport(game)}>${say("proof.export")}<//>
        ${seals.length > 0 &&
        html`<${Download} name=${sealsName} load=${() => new Blob(seals.map((seal) => `${JSON.stringify(seal)}\n`))}>${say("proof.my_seals")}<//>`}
      </div>
      ${players.map((key) => html`<${ShareLink} label=${say("proof.my_key")} hint=${say("proof.my_key_hint")} link=${key} />`)}
      <small>${say("proof.command")}<code>${["raspisnoy verify", exportName, ...flags].join(" ")}</code></small>
    </section>
  `;
}

function Judgement({ game, verdict: { faults, events, held, waiting, key, seen, audit } }) {
  // A seal that was fetched a moment ago, from the same service, shows nothing.
  const earlier = (seals) => seals.filter(({ hash }) => !game.freshSeals.has(hash)).length;
  const grounds = [
    events.length > 0 && say("proof.hashed", { count: events.length }),
    events.length > 0 && seen && say("proof.followed"),
    earlier(held) > 0 ? say("proof.seals_hold", { count: earlier(held) }) : !seen && earlier(waiting) === 0 && say("proof.no_seals"),
    earlier(waiting) > 0 && say("proof.seals_wait"),
    held.some((seal) => seal.key !== key) && say("proof.new_key"),
  ];
  return html`
    <${Report} report=${audit} faults=${faults}>
      ${faults.length > 0 ? html`<p>${say("proof.save")}</p>` : html`<ul>${grounds.filter(Boolean).map((text) => html`<li>${text}</li>`)}</ul>`}
    <//>
  `;
}

/** Why a `sheet` or a `result` is in doubt. Without a `verdict`, it could not be checked. */
export const Warning = ({ game, verdict, about }) => html`
  <${Verdict}>
    <b>${verdict ? say(`proof.in_doubt.${about}`) : say(`proof.unchecked.${about}`)}</b>
    ${verdict && html`<${Faults} faults=${verdict.faults} />`}
    <a href=${gameHref(game.id, "replay")}>${say("proof.to_the_files")}</a>
  <//>
`;

/** Above a score sheet: nothing, unless its figures are in doubt. */
export function SheetWarning({ game, view }) {
  const { reply, error } = useVerdict(game, view);
  return error || reply?.faults.length ? html`<${Warning} game=${game} verdict=${reply} about="sheet" />` : null;
}

export const Damaged = ({ game }) => html`
  <${Frame} title=${say("proof.damaged")}>
    <div class="damaged stack">
      <${DeadEnd} title=${say("proof.damaged")}>${say("proof.damaged_advice")}<//>
      <${Proof} game=${game} />
    </div>
  <//>
`;
