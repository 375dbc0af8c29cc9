// A verifier that follows docs/proof.md and shares no code with the product. It checks an export's chain, seal,
// seeds, cuts, deals and players' signatures, but not the play.  Usage: node verifier.mjs FILE...
// For each file it prints the first fault, or "sound" and how many of each seat's acts are signed.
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

function isSigned(key, signature, text) {
  const jwk = { kty: "OKP", crv: "Ed25519", x: hex(key).toString("base64url") };
  return verify(null, Buffer.from(text), createPublicKey({ format: "jwk", key: jwk }), hex(signature));
}

function* sealFaults(events, { signature, ...seal }) {
  if (!isSigned(seal.key, signature, canonical(seal))) yield "signature";
  const last = events.at(-1);
  if (seal.game_id !== events[0].game_id || seal.seq !== last.seq || seal.hash !== last.hash) yield "seal";
}

/** Each move, motion and vote of a player, with its seat, the seat's key at that time, and what it asks. */
function* acts(events) {
  const [keys, displaced, motions] = [[], [], []];
  for (const event of events) {
    const { type, seat, by, move, motion } = event;
    const own = (who, act) => ({ event, seat: who, key: keys[who], act });
    if (type === "seat_opened") keys[seat] = undefined;
    if (type === "seat_taken") keys[seat] ??= event.key;
    if (type === "seat_reclaimed") [displaced[motion], keys[seat]] = [keys[seat], motions[motion].proposal.key];
    if (type === "seat_contested") keys[seat] = displaced[motion];
    if (type === "motion_made") motions[motion] = { motion, by, proposal: event.proposal, reason: event.reason };
    if (by === "player") {
      const { tricks, card, call, suit } = event;
      if (type === "bid_placed") yield own(seat, { type: "bid", move, tricks });
      if (type === "card_played") yield own(seat, { type: "play_card", move, card });
      if (type === "joker_declared") yield own(seat, { type: "declare_joker", move, call, suit });
    } else if (Number.isInteger(by)) {
      if (type === "motion_made") yield own(by, { type: "motion", ...motions[motion] });
      if (type === "vote_cast") yield own(by, { type: "vote", agree: event.agree, ...motions[motion] });
    }
  }
}

const PLAY = ["round_started", "cards_dealt", "bid_placed", "card_played", "joker_declared", "trick_won"];
const ANSWERS = {
  motion: ["motion_made", "round_started", "game_finished", "game_abandoned"],
  vote: ["motion_made"],
  move: [...PLAY, "move_taken_back"],
};

function* signatureFaults(events) {
  const start = events.findIndex((event) => event.type === "round_started");
  for (const { event, seat, key, act } of acts(events)) {
    const { signature, seen, cut, seq } = event;
    if (!signature) continue;
    const [game, opening] = [events[0].game_id, events[start - 1].hash];
    const covered = { game, opening, seat, seen: events[seen - 1]?.hash, act, ...(cut && { cut }) };
    const isFresh = !events.slice(seen, seq - 1).some(({ type }) => (ANSWERS[act.type] ?? ANSWERS.move).includes(type));
    const holds = key && seen < seq && isSigned(key, signature, `raspisnoy act\n${canonical(covered)}`);
    if (!(isFresh && holds)) yield `act at ${seq}`;
  }
}

const seating = (events, seat) => events.findLast((event) => event.type === "seat_taken" && event.seat === seat);

function* cutFaults(events) {
  const scored = events.find((event) => event.type === "round_scored");
  const cuts = Array(events[0].players).fill(null);
  for (const { event, seat } of acts(events)) {
    if (!event.cut) continue;
    const isPledged = sha256(hex(event.cut)).toString("hex") === seating(events, seat).pledge;
    if (!isPledged || !event.signature || event.seq > scored?.seq) yield `cut at ${event.seq}`;
    cuts[seat] = event.cut;
  }
  if (scored && canonical(scored.cuts ?? cuts.map(() => null)) !== canonical(cuts)) yield `cut at ${scored.seq}`;
}

function mixOf(events, round) {
  const mixed = (texts) => sha256(Buffer.concat(texts.map((text) => sha256(text ?? ""))));
  const mix = mixed(Array.from({ length: events[0].players }, (_, seat) => seating(events, seat).entropy));
  const { cuts } = events.find((event) => event.type === "round_scored") ?? {};
  return round > 1 && cuts && !events[0].practice ? sha256(Buffer.concat([mix, mixed(cuts)])) : mix;
}

function signedActs(events) {
  const all = [...acts(events)];
  return Array.from({ length: events[0].players }, (_, seat) => {
    const own = all.filter((each) => each.seat === seat);
    return `${own.filter(({ event }) => event.signature).length}/${own.length}`;
  });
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
  let earlierSeed = commitment;
  let dealer = null;
  for (const start of events.filter((event) => event.type === "round_started")) {
    const shown = events.slice(start.seq).find((event) => event.seed);
    if (!shown || sha256(hex(shown.seed)).toString("hex") !== earlierSeed) {
      yield `seed at ${(shown ?? start).seq}`;
      return;
    }
    earlierSeed = shown.seed;
    const mix = mixOf(events, start.round);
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

    const hands = seats.map((seat) =>
      deck.slice(0, dealt).filter((_, index) => (dealer + 1 + index) % players === seat),
    );
    if (shown.type === "cards_dealt" && canonical(shown.hands) !== canonical(hands)) yield `deal at ${shown.seq}`;
  }
}

for (const file of process.argv.slice(2)) {
  const events = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
  const seal = events.pop();
  const checks = [chainFaults, sealFaults, cutFaults, dealFaults, signatureFaults];
  const [fault] = checks.flatMap((check) => [...check(events, seal)]);
  console.log(fault ?? `sound; signed ${signedActs(events).join(" ")}`);
  if (fault) process.exitCode = 1;
}
