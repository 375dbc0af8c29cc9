// @ts-check
// A report of the audit: what is wrong, what is and is not proved, and what nothing proves. It asks for nothing.

import { html } from "../core/preact.js";
import { figure, say } from "../core/words.js";
import { Fold } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";

/**
 * @typedef {{claim: string, seat: number | null, seq: number | null, status: string, detail: string}} Claim
 * @typedef {{dealt: number, expected: number}} Dealt
 * @typedef {{seat: number, jokers: Dealt, trumps: Dealt, aces: Dealt, rare: boolean, text: string}} SeatLuck
 * @typedef {{kind: string, seq?: number, round?: number}} Fault
 * @typedef {object} AuditReport
 * @property {boolean} ok
 * @property {string} summary
 * @property {string[]} warnings
 * @property {{seq: number, code: string, detail: string}[]} findings
 * @property {Claim[]} claims
 * @property {string[]} notes
 * @property {{names: string[]} | null} result
 * @property {SeatLuck[] | null} luck
 */

// The audit's own sentences are for programmers, so each code is told as a kind of fault.
const KINDS = {
  altered: ["malformed_event", "wrong_seq", "broken_chain", "wrong_event_row"],
  missing: ["missing_event"],
  illegal: ["wrong_terms", "unexpected_event", "illegal_event", "illegal_move", "wrong_trick"],
  deal: ["wrong_seed", "wrong_deal"],
  score: ["wrong_score", "wrong_result"],
  signature: ["bad_signature"],
  unsigned: ["wrong_seal", "wrong_signer"],
  rewritten: ["rewritten"],
  sheet: ["wrong_score_line"],
  row: ["wrong_game_row"],
};
const STATUSES = ["false", "unproved", "signed", "proved"];
const CARDS = /** @type {const} */ (["jokers", "trumps", "aces"]);
// A game against bots may have dozens of take-backs, and each is a claim.
const CLAIMS_SHOWN = 6;

/** @type {(report: AuditReport) => Fault[]} */
export const faultsOf = ({ findings }) =>
  findings.map(({ code, seq }) => ({
    kind: Object.entries(KINDS).find(([, codes]) => codes.includes(code))?.[0] ?? "other",
    seq,
  }));

/** @type {(props: {faults: Fault[]}) => unknown} */
export const Faults = ({ faults }) => html`
  <ul>
    ${faults.map(({ kind, seq, round }) => {
      const place = seq && say(round ? "proof.event_in_round" : "proof.event", { seq, round });
      return html`<li>${say(`proof.faults.${kind}`, { place })}</li>`;
    })}
  </ul>
`;

/**
 * `faults` replace the report's own, for a page that has found more. No claim then counts as proved.
 * `children` stand under the summary.
 * @param {{report: AuditReport | null, faults?: Fault[], children?: unknown}} props
 */
export function Report({ report, faults = report ? faultsOf(report) : [], children }) {
  const claims = (report?.claims ?? []).filter(({ status }) => faults.length === 0 || status === "false");
  const isProved = claims.every(({ status }) => status === "proved") && !report?.warnings.length;
  const look = faults.length > 0 ? "bad" : isProved ? "good" : "open";
  return html`
    <div class="report stack">
      <div class="verdict ${look}" role="status">
        <${Icon} name=${look === "good" ? "check" : "alert"} />
        <div>
          <b>${look === "bad" ? say("proof.unsound") : report?.summary}</b>
          ${faults.length > 0 && html`<${Faults} faults=${faults} />`}
          ${report?.warnings.map((text) => html`<p>${text}</p>`)}
          ${children}
        </div>
      </div>
      ${STATUSES.map((status) => html`<${Claims} status=${status} claims=${claims.filter((each) => each.status === status)} />`)}
      ${report?.notes.map((text) => html`<small>${text}</small>`)}
    </div>
  `;
}

/** @param {{status: string, claims: Claim[]}} props */
function Claims({ status, claims }) {
  if (claims.length === 0) return null;
  /** @type {(some: Claim[]) => unknown} */
  const list = (some) =>
    html`<ul>${some.map(({ claim, detail }) => html`<li data-claim=${claim}>${detail}</li>`)}</ul>`;
  const rest = claims.slice(CLAIMS_SHOWN);
  return html`
    <div class="claims ${status}">
      <h3>${say(`proof.statuses.${status}`)}</h3>
      ${list(claims.slice(0, CLAIMS_SHOWN))}
      ${rest.length > 0 && html`<${Fold} title=${say("proof.more_claims", { count: rest.length })}>${list(rest)}<//>`}
    </div>
  `;
}

/**
 * What each seat was dealt, against chance. Nothing for a game that was not shuffled.
 * @param {{report?: AuditReport | null}} props
 */
export function Luck({ report }) {
  const { luck, result } = report ?? {};
  if (!luck || !result) return null;
  /** @type {(count: Dealt) => unknown} */
  const cell = ({ dealt, expected }) => html`<td><b>${dealt}</b> <small>(${figure(expected.toFixed(1))})</small></td>`;
  const rare = luck.filter((seat) => seat.rare);
  return html`
    <section class="panel luck after-sheet">
      <h2>${say("proof.luck.title")}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${say("standings.player")}</span></th>
            ${CARDS.map((kind) => html`<th scope="col">${say(`proof.cards.${kind}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${luck.map(
            (seat) => html`
              <tr class=${seat.rare ? "rare" : ""}>
                <th scope="row"><bdi>${result.names[seat.seat]}</bdi></th>
                ${CARDS.map((kind) => cell(seat[kind]))}
              </tr>
            `,
          )}
        </tbody>
      </table>
      <small>${say("proof.luck.legend")}</small>
      ${rare.length === 0 ? html`<p>${say("proof.luck.nothing_rare")}</p>` : rare.map(({ text }) => html`<p>${text}</p>`)}
      <${Fold} title=${say("proof.luck.by_player")}>${luck.map(({ text }) => html`<p>${text}</p>`)}<//>
    </section>
  `;
}
