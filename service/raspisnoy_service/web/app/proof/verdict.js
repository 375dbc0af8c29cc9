// One verdict on a game, from the page's own check of the export and the service's audit of the rules.

import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { kept } from "../core/wallet.js";
import { say } from "../core/words.js";
import { editionOf } from "../game/live.js";

// The audit's own sentences are for programmers, so each code is told as a kind of fault.
const KINDS = {
  altered: ["malformed_event", "wrong_seq", "broken_chain", "wrong_event_row"],
  missing: ["missing_event"],
  illegal: ["wrong_terms", "unexpected_event", "illegal_event", "illegal_move", "wrong_trick"],
  deal: ["wrong_seed", "wrong_deal"],
  score: ["wrong_score", "wrong_result"],
  sheet: ["wrong_score_line"],
  row: ["wrong_game_row"],
};
const kindOf = (code) => Object.keys(KINDS).find((kind) => KINDS[kind].includes(code)) ?? "other";

export const fetchExport = (game, signal = game.signal) => game.ask("GET", "/export", { file: true, signal });

/** `view` is absent for a game that cannot be shown. */
export const useVerdict = (game, view) => useReply((signal) => examine(game, signal), [view && editionOf(view)]);

async function examine(game, signal) {
  await game.sealing;
  const { seals } = kept(game.id); // before the export, which must then know of them all
  const [{ checkExport }, file, audit] = await Promise.all([
    import("./export.js"),
    fetchExport(game, signal),
    game.ask("GET", "/audit", { signal }).catch(() => null),
  ]);
  const found = checkExport(await file.text(), game.id, seals);

  // The round in play is secret and cannot be hashed. If the service itself disowns a seal of it, that is enough.
  const waiting = [];
  for (const seal of found.later) {
    const feed = await game.get(`/events?after=${seal.seq - 1}&limit=1`, signal).catch(() => null);
    const isLost = feed ? feed.events.length === 0 : audit?.events < seal.seq;
    const kind = isLost ? "lost" : feed && feed.events[0].hash !== seal.hash && "rewritten";
    (kind ? found.broken : waiting).push(seal);
    if (kind) found.faults.push({ kind, seq: seal.seq });
  }

  const audited = audit ? audit.findings.map(({ code, seq }) => ({ kind: kindOf(code), seq })) : [{ kind: "no_audit" }];
  const roundAt = (seq) => found.events[seq - 1] && found.events.slice(0, seq).findLast(({ type }) => type === "round_started")?.round;
  const faults = [...found.faults, ...audited]
    .filter(({ kind }, index, all) => all.findIndex((first) => first.kind === kind) === index)
    .map((fault) => ({ ...fault, round: roundAt(fault.seq) }));
  return { ...found, file, faults, waiting, practice: audit?.practice };
}

export const Faults = ({ faults }) => html`
  <ul>
    ${faults.map(({ kind, seq, round }) => {
      const place = seq && say(round ? "proof.event_in_round" : "proof.event", { seq, round });
      return html`<li>${say(`proof.faults.${kind}`, { place })}</li>`;
    })}
  </ul>
`;
