// One verdict on a game, from the page's own check of the export and the service's audit.

import { request } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { useReply } from "../core/requests.js";
import { alarmsChanged, alarmsOf, kept, newestSeen, ownKeys } from "../core/wallet.js";
import { language } from "../core/words.js";
import { editionOf } from "../game/live.js";
import { faultsOf } from "./report.js";

// These faults say nothing against the log, and so nothing against the result that it gives.
const BESIDE_THE_LOG = ["sheet", "row", "no_audit", "worthless_seal"];

/** By game: the newest examination, which all of its screens share. */
const examinations = new WeakMap();

export const fetchExport = (game) => game.ask("GET", "/export", { file: true });

/** `view` is absent for a game that cannot be shown. */
export function useVerdict(game, view) {
  useObserved(alarmsChanged);
  const occasion = JSON.stringify([language(), view && editionOf(view), alarmsOf(game.id).length]);
  return useReply(() => {
    if (examinations.get(game)?.occasion !== occasion) {
      const verdict = examine(game);
      examinations.set(game, { occasion, verdict });
      const forget = () => examinations.get(game)?.verdict === verdict && examinations.delete(game);
      verdict.then(({ audit }) => audit || forget(), forget);
    }
    return examinations.get(game).verdict;
  }, [occasion]);
}

async function examine(game) {
  await game.sealing;
  // Before the export, which must then know of them all.
  const [{ seals }, seen, players] = [kept(game.id), newestSeen(game.id), ownKeys(game.id)];
  const [{ checkExport, ENDINGS }, file, { keys }] = await Promise.all([
    import("./export.js"),
    fetchExport(game).catch((error) => (error.status === 403 ? null : Promise.reject(error))), // it would show given deals
    request("GET", "v1/keys", { signal: game.signal }),
  ]);
  const found = file ? checkExport(await file.text(), game.id, seals, seen) : { events: [], faults: [], held: [], broken: [], later: [] };
  if (file && !keys.includes(found.key)) found.faults.push({ kind: "unsigned" });

  // Of the seals, the audit needs only those that may show who sat down last.
  const start = found.events.findIndex(({ type }) => type === "round_started");
  const early = found.held.filter(({ seq }) => seq < start).slice(-1);
  const query = new URLSearchParams({ player: players.map(({ key }) => key), kept: early.map(({ seq, hash }) => `${seq}:${hash}`) });
  const audit = await game.ask("GET", `/audit?${query}`).catch(() => null);

  // The round in play is secret and cannot be hashed. If the service itself disowns a seal of it, that is enough.
  const waiting = [];
  for (const seal of found.later) {
    const feed = await game.get(`/events?after=${seal.seq - 1}&limit=1`).catch(() => null);
    const isLost = found.isOver || (feed ? feed.events.length === 0 : audit?.events < seal.seq);
    const kind = isLost ? "lost" : feed && feed.events[0].hash !== seal.hash && "rewritten";
    (kind ? found.broken : waiting).push(seal);
    if (kind) found.faults.push({ kind, seq: seal.seq });
  }

  const alarms = alarmsOf(game.id).map(({ code, seq }) => ({ kind: code === "not_mine" ? code : "alarm", seq }));
  const roundAt = (seq) => found.events[seq - 1] && found.events.slice(0, seq).findLast(({ type }) => ["round_started", ...ENDINGS].includes(type))?.round;
  const faults = [...alarms, ...found.faults, ...(audit ? faultsOf(audit) : [{ kind: "no_audit" }])]
    .filter(({ kind }, index, all) => all.findIndex((first) => first.kind === kind) === index)
    .map((fault) => ({ ...fault, round: roundAt(fault.seq) }));
  const contradicted = faults.some(({ kind }) => !BESIDE_THE_LOG.includes(kind));
  return { ...found, file, faults, waiting, audit, contradicted, seen, serviceKey: keys.includes(found.key) ? found.key : keys[0] };
}
