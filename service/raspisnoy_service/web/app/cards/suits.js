// Suits and ranks: their shapes, their names, and their place in a sentence.

import { html } from "../core/preact.js";
import { say, written } from "../core/words.js";

/** Each fills a box from −50 to 50. */
export const SHAPES = {
  S: "M0-50C-10-32-44-14-44 11C-44 25-34 33-23 33C-15 33-8 29-4 22C-5 35-9 43-17 49H17C9 43 5 35 4 22C8 29 15 33 23 33C34 33 44 25 44 11C44-14 10-32 0-50Z",
  H: "M0 47C-8 32-46 8-46-19C-46-35-35-45-22-45C-11-45-3-38 0-28C3-38 11-45 22-45C35-45 46-35 46-19C46 8 8 32 0 47Z",
  D: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
  C: "M-4 16C-5 33-9 43-17 49H17C9 43 5 33 4 16A22 22 0 1 0 13-9A22 22 0 1 0-13-9A22 22 0 1 0-4 16Z",
};

const SIGNS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

const RANKS = "6789TJQKA";

export const JOKER = "JK";

export const suitName = (suit) => say(`cards.suits.${suit}`);

export function cardName(card) {
  if (card === JOKER) return say("cards.joker");
  return say("cards.name", { rank: say(`cards.ranks.${card[0]}`), suit: say(`cards.of_suit.${card[1]}`) });
}

/** The rank as a card's corner has it. */
export const rankIndex = (rank) => written(`cards.corners.${rank}`) ?? rank;

/** Colours alternate, and the trumps and the joker come last. */
export function sorted(hand, trump) {
  const suits = [..."SHCD"];
  const order = [...suits.slice(suits.indexOf(trump) + 1), ...suits];
  const place = (card) =>
    card === JOKER ? Infinity : order.indexOf(card[1]) * 10 + RANKS.indexOf(card[0]);
  return [...hand].sort((a, b) => place(a) - place(b));
}

export const Suit = ({ suit }) => html`
  <svg class="suit suit-${suit}" viewBox="-50 -50 100 100" role="img" aria-label=${suitName(suit)}>
    <path d=${SHAPES[suit]} />
  </svg>
`;

/** A sentence of the service's, with its cards drawn as on the table. */
export const Phrase = ({ text }) =>
  text.split(/([JQKA]?[♠♥♦♣])/).map((part, index) => {
    if (index % 2 === 0) return part;
    return html`<span class="nowrap">${part.length > 1 && rankIndex(part[0])}<${Suit} suit=${SIGNS[part.at(-1)]} /></span>`;
  });
