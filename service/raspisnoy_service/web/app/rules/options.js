// The house rules in plain words. A set of rules here holds only the options that somebody chose.

import { cardCount, figure, kindName, say } from "../core/words.js";
import { range } from "../parts/fields.js";

const DECK = 36;

export const SPECIALS = ["no_trump", "blind", "misere", "golden"];

export const largestHand = (players) => Math.floor(DECK / players);

/** `usual` is the service's default, `values` what a form offers, and `words` any value's name. */
export const OPTIONS = {
  max_cards: {
    label: () => say("options.max_cards.label"),
    usual: null,
    values: (players) => [null, ...range(1, largestHand(players) - 1).reverse()],
    words: (cards) => (cards ? cardCount(cards) : say("options.max_cards.all")),
  },
  specials: {
    label: () => say("options.specials.label"),
    usual: SPECIALS,
    words: (kinds) => kinds.map(kindName).join(", ") || say("options.specials.none"),
  },
  dealer_restriction_from: {
    label: () => say("options.dealer_restriction_from.label"),
    usual: 1,
    values: (players) => [...range(1, largestHand(players)), null],
    words: (cards) =>
      cards === null
        ? say("options.dealer_restriction_from.never")
        : cards === 1
          ? say("options.dealer_restriction_from.always")
          : say("options.dealer_restriction_from.from", { cards }),
  },
  max_passes_in_a_row: {
    label: () => say("options.max_passes_in_a_row.label"),
    usual: 2,
    values: () => [...range(1, 5), null],
    words: (most) => (most ? say("options.max_passes_in_a_row.most", { most }) : say("options.max_passes_in_a_row.any")),
  },
  trump_beats_led_joker: {
    label: () => say("options.trump_beats_led_joker.label"),
    usual: false,
    values: () => [false, true],
    words: (value) => say(`options.trump_beats_led_joker.${value}`),
  },
  special_multiplier: {
    label: () => say("options.special_multiplier.label"),
    usual: 1.5,
    values: () => [1, 1.5, 2],
    words: (factor) => `× ${figure(factor)}`,
  },
  undertrick: {
    label: () => say("options.undertrick.label"),
    usual: "missing",
    values: () => ["missing", "whole_bid"],
    words: (value) => say(`options.undertrick.${value}`),
  },
  double_all_tricks: {
    label: () => say("options.double_all_tricks.label"),
    usual: true,
    values: () => [true, false],
    words: (value) => say(`options.double_all_tricks.${value}`),
  },
  clean_misere_bonus: {
    label: () => say("options.clean_misere_bonus.label"),
    usual: 50,
    words: figure,
  },
  settlement: {
    label: () => say("options.settlement.label"),
    usual: "winner_takes",
    values: () => ["winner_takes", "pairwise"],
    words: (value) => say(`options.settlement.${value}`),
  },
};

/** The defaults of the options that the page neither offers nor describes. It still says if a table changes one. */
export const UNWORDED = {
  schedule: null,
  prices: {},
  overtrick: "taken",
  trump: "turn_up",
  full_deal_trump: "drawn",
  joker_leads: ["high", "low"],
  joker_void: "trump",
  low_joker: "loses",
};

/** [the option's name, its value], in words. */
export const ruleInWords = (option, value) =>
  OPTIONS[option] ? [OPTIONS[option].label(), OPTIONS[option].words(value)] : [say("options.unknown.label"), say("options.unknown.value")];

export function changedRules(rules, players) {
  return Object.entries(fitted(rules, players))
    .filter(([option, value]) => JSON.stringify(value) !== JSON.stringify(option in OPTIONS ? OPTIONS[option].usual : UNWORDED[option]))
    .map(([option, value]) => ruleInWords(option, value));
}

/** The same rules for a table of another size. */
export function fitted(rules, players) {
  const { max_cards: cards, ...others } = rules;
  return cards && cards < largestHand(players) ? rules : others;
}
