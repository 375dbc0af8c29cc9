// The house rules in plain words. A set of rules here may leave out any option that is at its default.

import { callName, cardCount, figure, kindName, say, written } from "../core/words.js";
import { range } from "../parts/fields.js";
import { pricesInWords } from "./prices.js";
import { fullHand, largestHand, scheduleInWords, SPECIALS, TRUMP_WAYS } from "./rounds.js";

export const CALLS = ["high", "take", "free", "low", "discard"];

/** The first of the values is the default. */
const oneOf = (...values) => ({ usual: values[0], values: () => values });

/**
 * `usual` is the service's default, `values` what a form offers, and `words` a value's name or its lines.
 * Without `words`, each value has its name and its meaning in `options.toml`.
 */
export const OPTIONS = {
  max_cards: {
    usual: null,
    values: (players) => range(1, largestHand(players)).reverse().map((cards) => (cards === fullHand(players) ? null : cards)),
    words: (cards, players) => (cards || players ? cardCount(cards ?? fullHand(players)) : say("options.max_cards.all")),
  },
  specials: { usual: SPECIALS, words: (kinds) => kinds.map(kindName).join(", ") || say("options.specials.none") },
  schedule: { usual: null, words: (rows) => (rows ? scheduleInWords(rows) : say("options.schedule.usual")) },
  dealer_restriction_from: {
    usual: 1,
    values: (players) => [...range(1, largestHand(players)), null],
    words(cards) {
      if (cards === null) return say("options.dealer_restriction_from.never");
      return cards === 1 ? say("options.dealer_restriction_from.always") : say("options.dealer_restriction_from.from", { cards });
    },
  },
  max_passes_in_a_row: {
    usual: 2,
    values: () => [...range(1, 5), null],
    words: (most) => (most ? say("options.max_passes_in_a_row.most", { most }) : say("options.max_passes_in_a_row.any")),
  },
  trump: oneOf(...TRUMP_WAYS),
  full_deal_trump: oneOf("drawn", "dealers_last", "none"),
  joker_leads: { usual: ["high", "low"], words: (calls) => CALLS.filter((call) => calls.includes(call)).map(callName).join(", ") },
  trump_beats_led_joker: oneOf(false, true),
  joker_void: oneOf("trump", "top_trump"),
  low_joker: oneOf("loses", "seven_of_spades"),
  overtrick: oneOf("taken", "excess", "flat"),
  undertrick: oneOf("missing", "whole_bid"),
  double_all_tricks: oneOf(true, false),
  special_multiplier: { usual: 1.5, values: () => [1, 1.5, 2], words: (factor) => `× ${figure(factor)}` },
  clean_misere_bonus: { usual: 50, words: figure },
  settlement: oneOf("winner_takes", "pairwise"),
  prices: { usual: {}, words: (prices) => (Object.keys(prices).length > 0 ? pricesInWords(prices) : say("options.prices.usual")) },
};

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

export const valueLines = (option, value, players) => [OPTIONS[option].words?.(value, players) ?? say(`options.${option}.names.${value}`)].flat();

/** What this value does, where its name does not say it all. */
export const meaningOf = (option, value) => written(`options.${option}.means.${value}`);

/** [the option's name, its value], in words. The service names a single price by its path: `prices.golden.trick`. */
export function ruleInWords(path, value) {
  const [option, kind, name] = path.split(".");
  return [optionLabel(option), valueLines(option, kind ? { [kind]: { [name]: value } } : value).join("; ")];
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
  return Object.fromEntries(Object.keys(OPTIONS).filter(differs).map((option) => [option, own[option]]));
}

// The service spells out a row's defaults and sorts the joker's calls. A value's words are the same either way.
const sameValue = (option, one, other) => String(valueLines(option, one)) === String(valueLines(option, other));

export const changedRules = (rules, players) => Object.entries(differences(rules, players)).map(([option, value]) => ruleInWords(option, value));

export const sameRules = (one, other, players) => String(changedRules(one, players)) === String(changedRules(other, players));
