// Where the sheet stands once the entries that the service has yet to answer are counted in.
//
// This follows the order of play and the two limits on bids, so that a table can go on without a network. The
// service still judges every entry.
// An entry names its place on the sheet and not a move's number, so it is never written twice or in another's place:
//
//   {type: "bid", round, seat, tricks}    {type: "undo", round, seat}
//   {type: "tricks", round, taken, taps}  {type: "correct", round, bids, taken}

const WITHOUT_BIDS = ["misere", "golden"];

export class Position {
  /** `round` is as a view has it, and null once the game is over. `bids` are by seat. */
  constructor(round, bids) {
    Object.assign(this, { round, bids });
  }

  static of({ round, seats }) {
    return new Position(round, seats.map(({ bid }) => (round ? bid : null)));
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
  when({ type, round, seat }) {
    const isScored = !this.round || round < this.round.number;
    if (type === "correct") return isScored ? "now" : "later";
    if (isScored) return "past";
    if (round > this.round.number) return "later";
    if (type === "undo") return seat === this.lastBidder ? "now" : "past";
    if (type === "bid" && this.bids[seat] !== null) return "past";
    return this.turn === (seat ?? null) ? "now" : "later";
  }

  after({ type, seat, tricks }, schedule) {
    // A correction may end a run of passes, and the service will say so.
    if (type === "correct") return this.round ? new Position({ ...this.round, passes: this.bids.map(() => 0) }, this.bids) : this;
    if (type !== "tricks") return new Position(this.round, this.bids.map((bid, each) => (each === seat ? (tricks ?? null) : bid)));
    const next = schedule[this.round.number];
    const passes = this.bids.map((bid, each) => (bid ? 0 : this.round.passes[each] + (bid === 0)));
    return new Position(next ? { ...next, number: this.round.number + 1, dealer: this.order[0], passes } : null, this.bids.map(() => null));
  }
}

/**
 * The `position` after the entries, the `drafts` of the rounds that they complete, and how many were `counted`.
 * The rest wait for an entry that is missing before them, such as a bid that was refused.
 */
export function project(view, schedule, entries) {
  let [position, counted] = [Position.of(view), 0];
  const drafts = {};
  for (const entry of entries) {
    const when = position.when(entry);
    if (when === "later") break;
    counted++;
    if (when === "past") continue;
    if (entry.taken) drafts[entry.round] = { bids: entry.type === "correct" ? entry.bids : position.bids, taken: entry.taken };
    position = position.after(entry, schedule);
  }
  return { position, drafts, counted };
}

/** By seat, the tricks that were tapped in from the dealer's left, and the others' too once they are certain. */
export function tallied({ order, round }, taps) {
  const left = round.cards - taps.reduce((sum, count) => sum + count, 0);
  const certain = left === 0 || taps.length === order.length - 1;
  const taken = [];
  order.forEach((seat, place) => (taken[seat] = taps[place] ?? (certain ? left : null)));
  return { taken, left, next: certain ? null : order[taps.length] };
}
