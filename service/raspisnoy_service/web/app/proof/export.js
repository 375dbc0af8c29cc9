// The page's own check of an export, as docs/proof.md defines it: the chain, its seal, and the seals kept here.
// It takes no hash on the service's word. It knows no rule, and needs to know no type of event.

import { hashes, verify } from "../../vendor/noble-ed25519/index.js";
import { sha256, sha512 } from "../../vendor/noble-hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "../../vendor/noble-hashes/utils.js";

hashes.sha512 = sha512; // `crypto.subtle` is missing on plain http

// After any other event about a seat, that seat may rightly have another name.
const KEEP_THE_NAME = ["seat_control_changed", "bid_placed", "card_played", "joker_declared", "trick_won", "score_adjusted"];

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value).sort().map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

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

function isSigned({ signature, ...body }) {
  try {
    return verify(hexToBytes(signature), utf8ToBytes(canonical(body)), hexToBytes(body.key), { zip215: false });
  } catch {
    return false;
  }
}

/**
 * `faults` are {kind, seq}. Of the kept seals, the `held` fit the export, the `broken` contradict it, and the `later`
 * are of events that it does not reach.
 */
export function checkExport(text, id, kept) {
  const events = text.trim().split("\n").map(parsed);
  const seal = events.pop();
  const found = { events, key: seal.key, faults: [], held: [], broken: [], later: [] };

  const chain = [""];
  for (const { hash, ...body } of events) chain.push(bytesToHex(sha256(utf8ToBytes(chain.at(-1) + canonical(body)))));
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
  return found;
}

const isRenamed = (then, now, events) =>
  then.names.some((name, seat) => {
    const mayDiffer = events.slice(then.seq).some((event) => event.seat === seat && !KEEP_THE_NAME.includes(event.type));
    return name && now.names?.[seat] && name !== now.names[seat] && !mayDiffer;
  });
