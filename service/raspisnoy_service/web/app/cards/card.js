// A playing card, drawn at any size.

import { html } from "../core/preact.js";
import { callName, say } from "../core/words.js";
import { Name } from "../parts/name.js";
import { COURTS, jester } from "./figures.js";
import { cardName, JOKER, rankIndex, SHAPES, Suit } from "./suits.js";

const columns = (...rows) => rows.flatMap((y) => [[36, y], [64, y]]);

const PIPS = {
  6: columns(34, 70, 106),
  7: [...columns(34, 70, 106), [50, 52]],
  8: [...columns(34, 70, 106), [50, 52], [50, 88]],
  9: [...columns(31, 57, 83, 109), [50, 70]],
  T: [...columns(31, 57, 83, 109), [50, 44], [50, 96]],
};

const STAR = "M0-50 13-17 48-15 21 8 30 42 0 23-30 42-21 8-48-15-13-17Z";

const pip = (suit, x, y, size) =>
  html`<path d=${SHAPES[suit]} transform="translate(${x} ${y}) scale(${size / 100} ${(y > 70 ? -size : size) / 100})" />`;

const bothWays = (draw) => html`<g>${draw()}</g><g transform="rotate(180 50 70)">${draw()}</g>`;

function suited([rank, suit]) {
  const corner = () => html`
    <text x="14" y="24" class=${rank === "T" ? "ten" : ""}>${rankIndex(rank)}</text>
    ${pip(suit, 14, 38, 17)}
  `;
  const court = () => html`<g class="figure" transform="translate(50 70) scale(1.08) translate(-50 -70)">${COURTS[rank]}</g>`;
  const middle = PIPS[rank]?.map(([x, y]) => pip(suit, x, y, 19)) ?? (rank === "A" ? pip(suit, 50, 70, 48) : bothWays(court));
  return [middle, bothWays(corner)];
}

const joker = () => html`
  <g class="figure">${jester}</g>
  ${bothWays(() => html`<path d=${STAR} transform="translate(14 17) scale(.21)" />`)}
  <text x="14" y="44" class="ten">7</text>
  ${pip("S", 14, 54, 11)}
`;

export const Card = ({ card }) => html`
  <svg class="card suit-${card[1]}" viewBox="0 0 100 140" role="img" aria-label=${cardName(card)}>
    ${card === JOKER ? joker() : suited(card)}
  </svg>
`;

export const CardBack = () => html`<span class="card back"></span>`;

/** Only the corner, where a whole card would be too small to read. */
export const SmallCard = ({ card }) => html`
  <span class="small-card suit-${card[1]}" role="img" aria-label=${cardName(card)}>
    ${card !== JOKER && rankIndex(card[0])}
    <svg viewBox="-50 -50 100 100"><path d=${SHAPES[card[1]] ?? STAR} /></svg>
  </span>
`;

/** A card on the table, with the joker's call. */
export const PlayedCard = ({ play }) => html`
  <${Card} card=${play.card} />
  ${play.call && html`<span class="call">${callName(play.call)}${play.suit && html`<${Suit} suit=${play.suit} />`}</span>`}
`;

/** A finished trick in a row, in the order played. `note(play)` stands under each. */
export const TrickRow = ({ plays, winner, names, note }) => html`
  <ol class="trick-row" style=${{ "--plays": `${plays.length}` }}>
    ${plays.map(
      (play) => html`
        <li class=${play.seat === winner ? "winner" : ""}>
          <div class="played"><${PlayedCard} play=${play} /></div>
          <${Name} names=${names} seat=${play.seat} />
          ${note?.(play)}
          ${play.seat === winner && html`<span class="unseen">${say("cards.takes_the_trick")}</span>`}
        </li>
      `,
    )}
  </ol>
`;
