// The house rules in plain words. A set of rules here may leave out any option that is at its default.

import { callName, cardCount, figure, kindName, say, written } from "../core/words.js";
import { range } from "../parts/fields.js";
import { AUTHORITIES, CHOICES, DEFAULTS, LIMITS } from "./book.js";
import { pricesInWords } from "./prices.js";
import { fullHand, largestHand, scheduleInWords } from "./rounds.js";

export const CALLS = ["high", "take", "free", "low", "discard"];

/**
 * `usual` is the service's default, `values` what a form offers, and `words` a value's name or its lines.
 * Without `words`, each value has its name and its meaning in `options.toml`.
 */
const WORDED = {
  max_cards: {
    values: (players) => range(1, largestHand(players)).reverse().map((cards) => (cards === fullHand(players) ? null : cards)),
    words: (cards, players) => (cards || players ? cardCount(cards ?? fullHand(players)) : say("options.max_cards.all")),
  },
  specials: { words: (kinds) => kinds.map(kindName).join(", ") || say("options.specials.none") },
  schedule: { words: (rows) => (rows ? scheduleInWords(rows) : say("options.schedule.usual")) },
  dealer_restriction_from: {
    values: (players) => [...range(1, largestHand(players)), null],
    words(cards) {
      if (cards === null) return say("options.dealer_restriction_from.never");
      return cards === 1 ? say("options.dealer_restriction_from.always") : say("options.dealer_restriction_from.from", { cards });
    },
  },
  max_passes_in_a_row: {
    values: () => [...range(1, LIMITS.passes), null],
    words: (most) => (most ? say("options.max_passes_in_a_row.most", { most }) : say("options.max_passes_in_a_row.any")),
  },
  joker_leads: { words: (calls) => CALLS.filter((call) => calls.includes(call)).map(callName).join(", ") },
  special_multiplier: { words: (factor) => `× ${figure(factor)}` },
  clean_misere_bonus: { words: figure },
  prices: { words: (prices, players, rules) => (Object.keys(prices).length > 0 ? pricesInWords(prices, rules) : say("options.prices.usual")) },
};

export const OPTIONS = Object.fromEntries(
  Object.entries(DEFAULTS).map(([option, usual]) => [option, { usual, values: CHOICES[option] && (() => CHOICES[option]), ...WORDED[option] }]),
);

/** Who decides at a new table unless it is asked for: `terms` has its `cards`, whether it is `staked`, and in a club its `maker`. */
export const usualAuthority = ({ cards, staked, maker = null }) =>
  AUTHORITIES.find((each) => each.cards === cards && each.staked === staked && each.maker === maker).authority;

export const GROUPS = {
  rounds: ["max_cards", "specials", "schedule"],
  bidding: ["dealer_restriction_from", "max_passes_in_a_row"],
  trump: ["trump", "full_deal_trump"],
  joker: ["joker_leads", "trump_beats_led_joker", "joker_void", "low_joker"],
  score: ["overtrick", "undertrick", "double_all_tricks", "special_multiplier", "clean_misere_bonus", "settlement"],
  prices: ["prices"],
};

/** What makes no difference to a score that is kept of real cards. */
export const CARD_PLAY_OPTIONS = [...GROUPS.trump, ...GROUPS.joker];

export const optionLabel = (option) => say(`options.${option}.label`);

/** The same rules with every option spelled out. */
export const completed = (rules) => Object.fromEntries(Object.entries(OPTIONS).map(([option, { usual }]) => [option, option in rules ? rules[option] : usual]));

export const valueLines = (option, value, players, rules) => [OPTIONS[option].words?.(value, players, rules) ?? say(`options.${option}.names.${value}`)].flat();

/** What this value does, where its name does not say it all. */
export const meaningOf = (option, value) => written(`options.${option}.means.${value}`);

/** [the option's name, its value], in words. The service names a single price by its path: `prices.golden.trick`. */
export function ruleInWords(path, value, rules) {
  const [option, kind, name] = path.split(".");
  return [optionLabel(option), valueLines(option, kind ? { [kind]: { [name]: value } } : value, undefined, rules).join("; ")];
}

/** The same rules for a table of another size: no hand is larger than the deck allows. */
export function fitted(rules, players) {
  const { max_cards: cards, ...others } = rules;
  const most = largestHand(players);
  const schedule = rules.schedule?.map((row) => ({ ...row, cards: Math.min(row.cards, most) }));
  return { ...others, ...(cards && cards <= most && cards !== fullHand(players) && { max_cards: cards }), ...(schedule && { schedule }) };
}

/** The options in which a game by these rules is not the classic one. */
export function differences(rules, players) {
  const own = fitted(rules, players);
  const idle = own.schedule ? ["max_cards", "specials"] : [];
  const differs = (option) => option in own && !idle.includes(option) && !sameValue(option, own[option], OPTIONS[option].usual);
  return Object.fromEntries(Object.values(GROUPS).flat().filter(differs).map((option) => [option, own[option]]));
}

// The service spells out a row's defaults and sorts the joker's calls. A value's words are the same either way.
const sameValue = (option, one, other) => String(valueLines(option, one)) === String(valueLines(option, other));

export const changedRules = (rules, players) => Object.entries(differences(rules, players)).map(([option, value]) => ruleInWords(option, value, rules));

export const sameRules = (one, other, players) => String(changedRules(one, players)) === String(changedRules(other, players));
