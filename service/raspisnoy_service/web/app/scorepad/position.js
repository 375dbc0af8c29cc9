// Where the sheet stands once the entries that the service has yet to answer are counted in.
//
// This follows the order of play and the two limits on bids, so that a table can go on without a network. The
// service still judges every entry.
// An entry names its place on the sheet and not a move's number, so it is never written twice or in another's place:
//
//   {type: "bid", round, seat, tricks}    {type: "undo", round, seat}
//   {type: "tricks", round, taken}        {type: "correct", round, bids, taken}
//   {type: "amend", round, stake, dealer} {type: "end", round}    {type: "abandon", round}
//
// The last three name the round that was in play.

const WITHOUT_BIDS = ["misere", "golden"];

export class Position {
  /** `round` is as a view has it, and null once the game is over. `bids` are by seat.
   *  `sheet` has the `{bids, taken}` of each round `played`, the `stake` and the game's `status`. */
  constructor(round, bids, sheet) {
    this.round = round;
    this.bids = bids;
    this.sheet = sheet;
  }

  /** `scores` may be newer than the view. */
  static of({ round, seats, last_round: last, stake, status }, scores) {
    const rows = last ? [...scores.rounds.slice(0, last.number - 1), last] : [];
    const played = rows.map(({ lines }) => ({ bids: lines.map(({ bid }) => bid), taken: lines.map(({ taken }) => taken) }));
    return new Position(round, seats.map(({ bid }) => (round ? bid : null)), { played, stake, status });
  }

  /** The seats from the dealer's left. */
  get order() {
    return this.bids.map((_, place) => (this.round.dealer + 1 + place) % this.bids.length);
  }

  /** The seat that bids next; null once the tricks are due. */
  get turn() {
    return WITHOUT_BIDS.includes(this.round.kind) ? null : (this.order.find((seat) => this.bids[seat] === null) ?? null);
  }

  get lastBidder() {
    return this.order.findLast((seat) => this.bids[seat] !== null) ?? null;
  }

  /** The number of the round in play, or of the one that would follow the game's end. */
  get number() {
    return this.round?.number ?? this.sheet.played.length + 1;
  }

  /** The bids that the seat on turn may not make, each with the limit that bars it. */
  barred({ dealer_restriction_from: from, max_passes_in_a_row: limit }) {
    const { cards, dealer, passes } = this.round;
    const evening = cards - this.bids.reduce((sum, bid) => sum + bid, 0);
    const barred = new Map();
    if (limit !== null && passes[this.turn] >= limit) barred.set(0, "passes");
    if (this.turn === dealer && from !== null && cards >= from && evening >= 0) barred.set(evening, "dealer");
    if (barred.size > cards) barred.delete(0); // a dealer who is left no bid passes
    return barred;
  }

  /** Whether an entry's place is "past", "now", or "later" than here. */
  when({ type, round, seat, dealer }) {
    if (type === "correct") return round < this.number ? "now" : this.round ? "later" : "past";
    if (type === "amend" && dealer === undefined) return "now";
    if (!this.round || round < this.number) return "past";
    if (round > this.number) return "later";
    if (type === "undo") return seat === this.lastBidder ? "now" : "past";
    if (type === "bid" && this.bids[seat] !== null) return "past";
    return !["bid", "tricks"].includes(type) || this.turn === (seat ?? null) ? "now" : "later";
  }

  /** Whether the sheet says just what an entry would have made it say, as it does if only the reply was lost. */
  has({ type, round, seat, tricks, taken }) {
    const line = round === this.round?.number ? this : this.sheet.played[round - 1];
    if (type === "bid" || type === "undo") return line?.bids[seat] === (tricks ?? null);
    if (type === "tricks") return String(line?.taken) === String(taken);
    return round === this.number && this.sheet.status === ENDINGS[type];
  }

  after(entry, schedule) {
    const { type, seat, tricks, taken } = entry;
    const { round, bids, sheet } = this;
    const nobody = bids.map(() => null);
    if (type in ENDINGS) return new Position(null, nobody, { ...sheet, status: ENDINGS[type] });
    if (type === "amend") return new Position(round && { ...round, dealer: entry.dealer ?? round.dealer }, bids, { ...sheet, stake: entry.stake });
    if (type === "bid" || type === "undo") return new Position(round, bids.map((bid, each) => (each === seat ? (tricks ?? null) : bid)), sheet);
    const played = [...sheet.played];
    played[entry.round - 1] = { bids: type === "tricks" ? bids : (entry.bids ?? nobody), taken };
    const passes = bids.map((_, each) => played.reduce((run, row) => (row.bids[each] ? 0 : run + (row.bids[each] === 0)), 0));
    if (type === "correct") return new Position(round && { ...round, passes }, bids, { ...sheet, played });
    const next = schedule[round.number];
    if (!next) return new Position(null, nobody, { ...sheet, played, status: "finished" });
    return new Position({ ...next, number: round.number + 1, dealer: this.order[0], passes }, nobody, { ...sheet, played });
  }
}

const ENDINGS = { end: "finished", abandon: "abandoned" };

/**
 * The `position` after the entries, and how many were `counted`.
 * The rest wait for an entry that is missing before them, such as a bid that was refused.
 */
export function project(view, scores, entries) {
  let [position, counted] = [Position.of(view, scores), 0];
  for (const entry of entries) {
    const when = position.when(entry);
    if (when === "later") break;
    counted++;
    if (when === "now") position = position.after(entry, scores.schedule);
  }
  return { position, counted };
}

/** By seat, the tricks that were tapped in from the dealer's left, and the others' too once they are certain. */
export function tallied({ order, round }, taps) {
  const left = round.cards - taps.reduce((sum, count) => sum + count, 0);
  const certain = left === 0 || taps.length === order.length - 1;
  const taken = [];
  order.forEach((seat, place) => (taken[seat] = taps[place] ?? (certain ? left : null)));
  return { taken, left, next: certain ? null : order[taps.length] };
}

/** Why a scored round cannot be written down so: "tricks" or "dealer". Null if it can. */
export function faultOf({ bids, taken }, cards, { dealer_restriction_from: from }) {
  const sum = (counts) => counts.reduce((all, count) => all + count, 0);
  if (sum(taken) !== cards) return "tricks";
  return bids && from !== null && cards >= from && sum(bids) === cards ? "dealer" : null;
}
