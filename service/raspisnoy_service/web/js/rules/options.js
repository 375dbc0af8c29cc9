// The house rules in plain words. A set of rules here holds only the options that somebody chose.

import { range } from "../parts/fields.js";
import { cardCount, figure, kindName, say } from "../words.js";

const DECK = 36;

export const SPECIALS = ["no_trump", "blind", "misere", "golden"];

export const largestHand = (players) => Math.floor(DECK / players);

const either = (words) => (value) => say(...words[value]);

/** `usual` is the service's default, `values` what a form offers, and `words` any value's name. */
export const OPTIONS = {
  max_cards: {
    label: () => say("Largest hand", "Самая большая раздача"),
    usual: null,
    values: (players) => [null, ...range(1, largestHand(players) - 1).reverse()],
    words: (cards) => (cards ? cardCount(cards) : say("All that the deck allows", "Сколько позволит колода")),
  },
  specials: {
    label: () => say("Special rounds", "Особые коны"),
    usual: SPECIALS,
    words: (kinds) => kinds.map(kindName).join(", ") || say("None", "Нет"),
  },
  dealer_restriction_from: {
    label: () => say("The dealer may not even the bids", "Сдающему нельзя уравнять заказы"),
    usual: 1,
    values: (players) => [...range(1, largestHand(players)), null],
    words: (cards) =>
      cards === null
        ? say("No such rule", "Такого правила нет")
        : cards === 1
          ? say("In every round", "В каждом коне")
          : say(`From ${cards} cards up`, `Начиная с ${cards} карт`),
  },
  max_passes_in_a_row: {
    label: () => say("Passes in a row", "Пасов подряд"),
    usual: 2,
    values: () => [...range(1, 5), null],
    words: (most) => (most ? say(`At most ${most}`, `Не больше ${most}`) : say("No limit", "Сколько угодно")),
  },
  trump_beats_led_joker: {
    label: () => say("A joker led high in a plain suit", "Заход старшим джокером не в козыря"),
    usual: false,
    values: () => [false, true],
    words: either({ false: ["Always wins", "Всегда берёт"], true: ["Can be trumped", "Бьётся козырем"] }),
  },
  special_multiplier: {
    label: () => say("Special rounds count", "Множитель особых конов"),
    usual: 1.5,
    values: () => [1, 1.5, 2],
    words: (factor) => `× ${figure(factor)}`,
  },
  undertrick: {
    label: () => say("Falling short costs", "Штраф за недобор"),
    usual: "missing",
    values: () => ["missing", "whole_bid"],
    words: either({
      missing: ["For each trick missing", "За каждую недобранную"],
      whole_bid: ["For each trick bid", "За каждую заказанную"],
    }),
  },
  double_all_tricks: {
    label: () => say("A bid of the whole hand", "Заказ всех взяток"),
    usual: true,
    values: () => [true, false],
    words: either({ true: ["Counts double", "Считается вдвое"], false: ["Counts as any other", "Как любой другой"] }),
  },
  clean_misere_bonus: {
    label: () => say("Bonus for a clean misère", "Премия за чистый мизер"),
    usual: 50,
    words: figure,
  },
  settlement: {
    label: () => say("Who pays whom", "Кто кому платит"),
    usual: "winner_takes",
    values: () => ["winner_takes", "pairwise"],
    words: either({
      winner_takes: ["All pay the winner", "Все платят победителю"],
      pairwise: ["Every two settle up", "Каждый с каждым"],
    }),
  },
};

/** [the option's name, its value], in words. An option that is newer than this page shows as the API has it. */
export const ruleInWords = (option, value) =>
  OPTIONS[option] ? [OPTIONS[option].label(), OPTIONS[option].words(value)] : [option, JSON.stringify(value)];

export function changedRules(rules, players) {
  return Object.entries(fitted(rules, players))
    .filter(([option, value]) => String(value) !== String(OPTIONS[option]?.usual))
    .map(([option, value]) => ruleInWords(option, value));
}

/** The same rules for a table of another size. */
export function fitted(rules, players) {
  const { max_cards: cards, ...others } = rules;
  return cards && cards < largestHand(players) ? rules : others;
}
