// A verifier that follows docs/proof.md and shares no code with the product. It checks an export's chain, seal,
// seeds and deals, but not the play.  Usage: node verifier.mjs FILE...
import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";

const DECK = [..."SHDC"].flatMap((suit) => [..."6789TJQKA"].map((rank) => (rank + suit).replace("7S", "JK")));

const sha256 = (data) => createHash("sha256").update(data).digest();
const hex = (text) => Buffer.from(text, "hex");

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`);
  return `{${members.join(",")}}`;
}

function* chainFaults(events) {
  let previous = "";
  for (const [index, { hash, ...body }] of events.entries()) {
    previous = sha256(previous + canonical(body)).toString("hex");
    if (body.seq !== index + 1 || hash !== previous) yield `chain at ${index + 1}`;
  }
}

function* sealFaults(events, { signature, ...seal }) {
  const x = hex(seal.key).toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  if (!verify(null, Buffer.from(canonical(seal)), key, hex(signature))) yield "signature";
  const last = events.at(-1);
  if (seal.game_id !== events[0].game_id || seal.seq !== last.seq || seal.hash !== last.hash) yield "seal";
}

function trumpWay({ rules, players }, { round, kind, cards }) {
  const rounds = rules.schedule?.flatMap((row) => Array(row.times).fill(row));
  const way = kind === "no_trump" ? "none" : (rounds?.[round - 1].trump ?? rules.trump ?? "turn_up");
  return way === "turn_up" && players * cards === DECK.length ? (rules.full_deal_trump ?? "drawn") : way;
}

function* dealFaults(events) {
  const { players, commitment } = events[0];
  if (commitment === null) return;
  const seats = [...Array(players).keys()];
  const entropy = (seat) => events.findLast((event) => event.type === "seat_taken" && event.seat === seat).entropy;
  let earlierSeed = commitment;
  let dealer = null;
  for (const start of events.filter((event) => event.type === "round_started")) {
    const shown = events.slice(start.seq).find((event) => event.seed);
    if (!shown || sha256(hex(shown.seed)).toString("hex") !== earlierSeed) {
      yield `seed at ${(shown ?? start).seq}`;
      return;
    }
    earlierSeed = shown.seed;
    const mix = sha256(Buffer.concat(seats.map((seat) => sha256(entropy(seat)))));
    const lot = (tag) => createHmac("sha256", hex(shown.seed)).update(mix).update(tag).digest();
    const drawn = (items, prefix) => [...items].sort((a, b) => lot(prefix + a).compare(lot(prefix + b)));

    dealer = dealer === null ? drawn(seats, "dealer:")[0] : (dealer + 1) % players;
    const deck = drawn(DECK, "deck:");
    const dealt = players * start.cards;
    const way = trumpWay(events[0], start);
    const turnUp =
      { turn_up: deck[dealt], dealers_last: deck[dealt - 1], drawn: drawn(DECK, "trump:")[0] }[way] ?? null;
    const trump = way.length === 1 ? way : turnUp === null || turnUp === "JK" ? null : turnUp[1];
    if (start.dealer !== dealer || start.turn_up !== turnUp || start.trump !== trump) yield `deal at ${start.seq}`;

    const hands = seats.map(() => []);
    deck.slice(0, dealt).forEach((card, index) => hands[(dealer + 1 + index) % players].push(card));
    if (shown.type === "cards_dealt" && canonical(shown.hands) !== canonical(hands)) yield `deal at ${shown.seq}`;
  }
}

for (const file of process.argv.slice(2)) {
  const events = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
  const seal = events.pop();
  const [fault] = [...chainFaults(events), ...sealFaults(events, seal), ...dealFaults(events)];
  console.log(fault ?? "sound");
  if (fault) process.exitCode = 1;
}
