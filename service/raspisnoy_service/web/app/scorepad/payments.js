// @ts-check
// Who won and who pays whom, for a game that ended without a network. Money is counted in whole hundredths.
// The service's `settlement.py` decides; a test holds this against it.

/** @typedef {{ from: number, to: number, amount: string }} Payment */

/**
 * Shaped as a view has them.
 * @type {(totals: number[], stake: string | null, method: string) => { result: any, transfers: Payment[] | null }}
 */
export function outcomeOf(totals, stake, method) {
  const winners = [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
  if (stake === null) return { result: { winners, settlement: null }, transfers: null };
  const gains = method === "pairwise" ? pairwise(totals, stake) : winnerTakes(totals, stake, winners);
  return { result: { winners, settlement: gains.map(money) }, transfers: transfers(gains) };
}

/**
 * Rounded half up.
 * @type {(points: number, stake: string) => bigint}
 */
function debt(points, stake) {
  const [whole, part = ""] = stake.split(".");
  const unit = 10n ** BigInt(part.length);
  return (BigInt(points * 2) * BigInt(whole + part) * 100n + unit) / (2n * unit);
}

/** @type {(amounts: bigint[]) => bigint} */
const sum = (amounts) => amounts.reduce((all, amount) => all + amount, 0n);

/** @type {(totals: number[], stake: string) => bigint[]} */
const pairwise = (totals, stake) =>
  totals.map((own) => sum(totals.map((other) => (own > other ? debt(own - other, stake) : -debt(other - own, stake)))));

/** @type {(totals: number[], stake: string, winners: number[]) => bigint[]} */
function winnerTakes(totals, stake, winners) {
  const gains = totals.map((total) => -debt(totals[winners[0]] - total, stake));
  const [pot, shares] = [-sum(gains), BigInt(winners.length)];
  for (const [place, seat] of winners.entries()) gains[seat] = pot / shares + (place < pot % shares ? 1n : 0n);
  return gains;
}

/**
 * The greatest debt goes to the greatest gain first.
 * @type {(gains: bigint[]) => Payment[]}
 */
function transfers(gains) {
  const left = gains.map((gain) => (gain < 0 ? -gain : gain));
  const rising = [...gains.keys()].sort((a, b) => Number(left[a] - left[b]));
  const [payers, payees] = [rising.filter((seat) => gains[seat] < 0), rising.filter((seat) => gains[seat] > 0)];
  const payments = [];
  while (payers.length > 0 && payees.length > 0) {
    const [from, to] = [payers[payers.length - 1], payees[payees.length - 1]];
    const amount = left[left[from] < left[to] ? from : to];
    payments.push({ from, to, amount: money(amount) });
    left[from] -= amount;
    left[to] -= amount;
    if (!left[from]) payers.pop();
    if (!left[to]) payees.pop();
  }
  return payments.sort((a, b) => a.from - b.from || a.to - b.to);
}

/** @type {(hundredths: bigint) => string} */
function money(hundredths) {
  const size = hundredths < 0 ? -hundredths : hundredths;
  return `${hundredths < 0 ? "-" : ""}${size / 100n}.${String(size % 100n).padStart(2, "0")}`;
}
