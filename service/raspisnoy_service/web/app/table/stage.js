// The table itself, as the live game and the replay both draw it.

import { Card, PlayedCard } from "../cards/card.js";
import { Suit, suitName } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { cardCount, dotted, kindName, namesOf, say, written } from "../core/words.js";
import { jokerDemand, trickTaken } from "./commentary.js";
import { Held, Plate } from "./plate.js";

// Clockwise from the viewer: where a seat is, and where its card lands, in card sizes from the centre.
const PLACES = {
  2: [["bottom", 0, 0.53], ["top", 0, -0.53]],
  3: [["bottom", 0, 0.53], ["top-left", -0.58, -0.53], ["top-right", 0.58, -0.53]],
  4: [["bottom", 0, 0.53], ["left", -1.08, 0], ["top", 0, -0.53], ["right", 1.08, 0]],
  5: [["bottom", 0, 0.56], ["left", -1.08, 0.5], ["top-left", -0.56, -0.56], ["top-right", 0.56, -0.56], ["right", 1.08, 0.5]],
  6: [["bottom", 0, 0.58], ["left", -1.08, 0.52], ["top-left", -1.08, -0.52], ["top", 0, -0.58], ["top-right", 1.08, -0.52], ["right", 1.08, 0.52]],
};

/** `viewer` sits at the bottom. `children` lie on the felt, `prompt`, `aside` and `hand` beneath it, and `cover` over all. */
export function Stage({ scene, viewer, due, openHands, prompt, aside, hand, cover, children, ...rest }) {
  const { view, won } = scene;
  const players = view.seats.length;
  const fromViewer = (seat) => (seat - viewer + players) % players;
  const placeOf = (seat) => PLACES[players][fromViewer(seat)];
  const columnOf = (seat) => ({ "--column": `${fromViewer(seat) + 1}` });
  const names = namesOf(view);
  const demand = view.trick[0]?.call && !(view.trick[0].call === "discard" && view.trick.length > 1) && view.trick[0];
  return html`
    <section class="stage players-${players}" aria-label=${say("table.title")} style=${{ "--players": `${players}` }} ...${rest}>
      <${RoundBar} view=${view} />
      <div class="felt">
        ${view.seats.map(
          (player, seat) =>
            seat !== viewer &&
            html`
              <div class="seat at-${placeOf(seat)[0]}" style=${columnOf(seat)}>
                <${Plate} scene=${scene} seat=${seat} due=${due} />
                <${Held} cards=${player.cards} hand=${openHands && player.hand} trump=${view.round?.trump} />
              </div>
            `,
        )}
        <ol class="trick ${won ? "won" : ""}" aria-label=${say("table.trick")}>
          ${view.trick.map((play, order) => {
            const [place, x, y] = placeOf(play.seat);
            return html`
              <li key=${play.card} class="played from-${place} colour-${play.seat} ${won?.winner === play.seat ? "winner" : ""}" style=${{ "--x": `${x}`, "--y": `${y}`, ...columnOf(play.seat) }}>
                <${PlayedCard} play=${play} />
                <bdi class="player">${names[play.seat]}</bdi>
                ${order === 0 && html`<span class="led">${say("table.led")}</span>`}
              </li>
            `;
          })}
        </ol>
        <div class="caption" role="status">
          ${won ? html`<p>${trickTaken(won, view)}</p>` : demand && html`<p class="demand">${jokerDemand(demand)}</p>`}
        </div>
        ${children}
      </div>
      <div class="dock">
        <div class="seat at-bottom"><${Plate} scene=${scene} seat=${viewer} due=${due} /></div>
        <div class="prompt" role="status">${prompt}</div>
        <div class="aside">${aside}</div>
        ${hand}
      </div>
      ${cover}
    </section>
  `;
}

/** What sets a round apart from a simple one. */
export const RoundMarks = ({ round: { kind, multiplier } }) => html`
  ${kind !== "simple" && html`<span class="kind kind-${kind}">${kindName(kind)}</span>`}
  ${multiplier > 1 && html`<span class="kind multiplier">${say("table.multiplier", { multiplier })}</span>`}
`;

function RoundBar({ view }) {
  const { round } = view;
  if (!round) return html`<div class="round-bar"><h1 class="unseen">${say("table.title")}</h1></div>`;
  const note = view.status === "abandoned" ? say("common.statuses.abandoned") : aimOf(view);
  return html`
    <div class="round-bar">
      <div class="round">
        <h1>
          ${say("table.round", { number: round.number, rounds: view.rounds })}
          <${RoundMarks} round=${round} />
        </h1>
        <p>${dotted(cardCount(round.cards), note, view.practice && say("table.practice"))}</p>
      </div>
      ${view.cards !== "real" && html`<${Trump} round=${round} />`}
    </div>
  `;
}

const Trump = ({ round: { trump, turn_up: card } }) => html`
  <div class="trump">
    <p>
      <small>${say("table.trump")}</small>
      ${trump ? suitName(trump) : say("table.no_trump")}
    </p>
    ${card ? html`<${Card} card=${card} />` : trump && html`<span class="fixed" aria-hidden="true"><${Suit} suit=${trump} /></span>`}
  </div>
`;

/** What the round asks of a player, or else how its bids stand against its tricks. */
export const aimOf = (view) => written(`table.aims.${view.round.kind}`) ?? balance(view);

function balance({ seats, round }) {
  const bids = seats.reduce((sum, { bid }) => sum + bid, 0);
  if (round.phase === "bidding") return say("table.bid_so_far", { bids });
  const excess = bids - round.cards;
  if (excess > 0) return say("table.overbid", { by: excess });
  if (excess < 0) return say("table.underbid", { by: -excess });
  return say("table.even");
}
