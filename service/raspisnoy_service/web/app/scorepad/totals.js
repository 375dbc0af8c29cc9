// @ts-check
// The score with the keeper's unsent entries in it. Every round's points are looked up in the service's table.

import { outcomeOf } from "./payments.js";

/** @typedef {{ bids: (number | null)[], taken: number[] }} Played */

/**
 * The view and the score table as the service will have them.
 * @param {import("./kept.js").Known} known
 * @param {{ played: Played[], stake: string | null, status: string }} sheet
 */
export function withUnsent({ view, scores, points: table }, { played, stake, status }) {
  /** @type {number[]} */
  const totals = view.seats.map(() => 0);
  const rounds = played.map(({ bids, taken }, index) => {
    const { kind, cards, multiplier, bonus, bonus_from: from } = scores.schedule[index];
    const lines = bids.map((bid, seat) => {
      const earned = bonus && played.slice(from - 1, index + 1).every((row) => row.bids[seat] === row.taken[seat]);
      const points = table[index][bid ?? 0][taken[seat]] + (earned ? bonus : 0);
      const adjustment = scores.rounds[index]?.lines[seat].adjustment ?? 0;
      totals[seat] += points + adjustment;
      // The sheet asks the rule only whether to ring the bid.
      const rule = taken[seat] === (kind === "misere" ? 0 : bid) ? "exact" : null;
      return { seat, bid, taken: taken[seat], rule, points, adjustment, total: totals[seat] };
    });
    return { number: index + 1, kind, cards, multiplier, lines };
  });
  const outcome =
    status === "finished" ? outcomeOf(totals, stake, view.rules.settlement) : { result: null, transfers: null };
  const seats = totals.map((total, seat) => ({ ...view.seats[seat], total }));
  return {
    view: { ...view, ...outcome, seats, stake, status, last_round: rounds.at(-1) ?? null },
    scores: { ...scores, ...outcome, rounds, totals, stake, status },
  };
}
