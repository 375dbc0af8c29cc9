// A game's rounds as the rows of a schedule, and in words.

import { cardCount, kindName, say } from "../core/words.js";
import { CHOICES, DEFAULTS, KINDS, KINDS_WITH_BIDS, LIMITS, TABLES } from "./book.js";

export const MOST_ROUNDS = LIMITS.rounds;
export const SPECIALS = DEFAULTS.specials;
export { KINDS };
export const TRUMP_WAYS = CHOICES.trump;

export const hasBids = (kind) => KINDS_WITH_BIDS.includes(kind);

export const largestHand = (players) => TABLES[players]?.rows.length;

export const fullHand = (players) => TABLES[players]?.fullHand;

export const spelledOut = (row) => ({ times: 1, multiplier: 1, trump: null, bonus: 0, ...row });

/** The rows that these rules have, whether they write them out or not. The rules must fit the table. */
export function rowsOf({ schedule, max_cards: cards, specials = SPECIALS }, players) {
  if (schedule) return schedule.map(spelledOut);
  const usual = TABLES[players].rows[(cards ?? fullHand(players)) - 1].map(([kind, cards, times]) => spelledOut({ kind, cards, times }));
  return ["simple", ...specials].flatMap((kind) => usual.filter((row) => row.kind === kind));
}

export const roundCount = (rows) => rows.reduce((sum, { times }) => sum + times, 0);

/** What a row has besides its kind and its cards. */
export function extrasOf({ kind, times, multiplier, trump, bonus }) {
  return [
    times > 1 && say("terms.rounds", { count: times }),
    multiplier > 1 && say("schedule.multiplied", { multiplier }),
    trump && kind !== "no_trump" && say("schedule.with_trump", { way: say(`options.trump.names.${trump}`).toLowerCase() }),
    bonus > 0 && say("schedule.with_bonus", { bonus }),
  ].filter(Boolean);
}

/** A line for each row, but one for a ladder of plain rounds that grow or shrink by a card. */
export function scheduleInWords(rows) {
  const ladders = [];
  for (const row of rows.map(spelledOut)) {
    const ladder = ladders.at(-1);
    if (ladder && continues(ladder, row)) ladder.push(row);
    else ladders.push([row]);
  }
  return ladders.map(([first, ...rest]) => {
    const cards = rest.length > 0 ? say("schedule.ladder", { first: first.cards, last: rest.at(-1).cards }) : cardCount(first.cards);
    return [kindName(first.kind), cards, ...extrasOf(first)].join(", ");
  });
}

function continues(ladder, row) {
  const [first, last] = [ladder[0], ladder.at(-1)];
  const step = row.cards - last.cards;
  const plain = row.kind === first.kind && extrasOf(first).length + extrasOf(row).length === 0;
  return plain && Math.abs(step) === 1 && step * (last.cards - first.cards) >= 0;
}
