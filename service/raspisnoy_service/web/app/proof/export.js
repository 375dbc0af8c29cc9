// The page's own check of an export, as docs/proof.md defines it: the chain, its seal, and the seals kept here.
// It takes no hash on the service's word. It knows no rule, and needs to know no type of event.

import { canonical, isSigned as isSignedBy, sha256Hex } from "../../sdk/bytes.js";

export const ENDINGS = ["game_finished", "game_abandoned"];

// After any other event about a seat, that seat may rightly have another name.
const KEEP_THE_NAME = ["seat_control_changed", "bid_placed", "card_played", "joker_declared", "trick_won", "score_adjusted"];

/** An empty object for a line that is none, or that gives a name twice, which parsers read differently. */
function parsed(line) {
  const strings = (json) => json.match(/"(?:[^"\\]|\\.)*"/g)?.length;
  try {
    const record = JSON.parse(line);
    return strings(line) === strings(JSON.stringify(record)) ? { ...record } : {};
  } catch {
    return {};
  }
}

const isSigned = ({ signature, ...body }) => isSignedBy(body.key, signature, canonical(body));

/**
 * `faults` are {kind, seq}. Of the kept seals, the `held` fit the export, the `broken` contradict it, and the `later`
 * are of events that it does not reach. `seen` is the newest event that this device read as it happened, if it signs.
 */
export function checkExport(text, id, kept, seen) {
  const events = text.trim().split("\n").map(parsed);
  const seal = events.pop();
  const isOver = events.some(({ type }) => ENDINGS.includes(type));
  const found = { events, isOver, key: seal.key, faults: [], held: [], broken: [], later: [] };

  const chain = [""];
  for (const { hash, ...body } of events) chain.push(sha256Hex(chain.at(-1) + canonical(body)));
  const altered = events.findIndex(({ seq, hash }, index) => seq !== index + 1 || hash !== chain[index + 1]);
  if (altered >= 0) found.faults.push({ kind: "altered", seq: altered + 1 });
  const isOurs = seal.game_id === id && events[0]?.game_id === id;
  if (!isOurs || !isSigned(seal) || seal.seq !== events.length || seal.hash !== events.at(-1).hash) found.faults.push({ kind: "unsigned" });

  for (const each of kept) {
    if (!isSigned(each) || each.game_id !== id) {
      found.faults.push({ kind: "worthless_seal" });
    } else if (each.seq > events.length) {
      found.later.push(each);
    } else {
      const kind = each.hash !== chain[each.seq] ? "rewritten" : isRenamed(each, seal, events) && "renamed";
      found[kind ? "broken" : "held"].push(each);
      if (kind) found.faults.push({ kind, seq: each.seq });
    }
  }
  if (seen && (seen.seq > events.length ? isOver : seen.hash !== chain[seen.seq])) {
    found.faults.push({ kind: seen.seq > events.length ? "lost" : "rewritten", seq: seen.seq });
  }
  return found;
}

const isRenamed = (then, now, events) =>
  then.names.some((name, seat) => {
    const mayDiffer = events.slice(then.seq).some((event) => event.seat === seat && !KEEP_THE_NAME.includes(event.type));
    return name && now.names?.[seat] && name !== now.names[seat] && !mayDiffer;
  });
