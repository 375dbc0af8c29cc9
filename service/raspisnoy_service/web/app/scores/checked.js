// @ts-check
// A game's standings, with its winners and debts only if the checks do not contradict them.

import { html, useEffect, useState } from "../core/preact.js";
import { listed, namesOf, say } from "../core/words.js";
import { Warning } from "../proof/proof.js";
import { useVerdict } from "../proof/verdict.js";
import { GameStandings } from "./standings.js";

/** @import { View } from "../../sdk/index.js" */

// Debts wait this long for the verdict. Then they are shown as unchecked, since the network may be gone.
const PATIENCE_MS = 8000;

/**
 * `warned` says that the screen already tells why the game is in doubt.
 * @type {(props: {game: object, view: View, warned?: boolean}) => unknown}
 */
export const CheckedStandings = (props) =>
  props.view.result ? html`<${Result} ...${props} />` : html`<${GameStandings} view=${props.view} />`;

/** @param {{game: object, view: View, warned?: boolean}} props */
function Result({ game, view, warned }) {
  const { reply, error, stale } = useVerdict(game, view);
  const [overdue, setOverdue] = useState(false);
  const [insisted, insist] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = stale ? setTimeout(() => setOverdue(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [stale]);
  const awaited = stale && Boolean(view.stake) && !overdue;
  const withheld = reply?.contradicted && !insisted;
  const unchecked = stale ? overdue : error || !reply.audit;
  const doubted = view.stake && view.cards !== "real" && reply?.audit && !reply.contradicted ? unagreed(reply) : [];
  const who = listed(doubted.map((seat) => namesOf(view)[seat]));
  return html`
    ${!warned && (reply?.contradicted || unchecked) && html`<${Warning} game=${game} verdict=${reply?.contradicted && reply} about="result" />`}
    <${GameStandings} view=${awaited || withheld ? { ...view, result: null, transfers: null } : view} />
    ${doubted.length > 0 && html`<p class="unagreed">${say("scores.unagreed", { who, count: doubted.length })}</p>`}
    ${awaited && html`<p class="loading" role="status">${say("proof.checking")}</p>`}
    ${withheld && html`<button class="button small" onClick=${() => insist(true)}>${say("proof.show_anyway")}</button>`}
  `;
}

/**
 * The seats that are not proved to have agreed to an adjustment, an early end or an objection.
 * @param {{audit: import("../proof/report.js").AuditReport, events: {type: string, proposal?: {type: string}}[]}} verdict
 */
function unagreed({ audit, events }) {
  const open = audit.claims.filter(({ claim, status, seq }) => {
    const event = claim === "consent" && status === "unproved" && events[Number(seq) - 1];
    return event && ["score_adjusted", "adjust", "end", "seat_contested"].includes(event.proposal?.type ?? event.type);
  });
  return [...new Set(open.map(({ seat }) => Number(seat)))];
}
