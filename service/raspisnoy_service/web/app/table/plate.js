// A player at the table: the name, the tricks against the bid, the total and the clock.

import { CardBack, SmallCard } from "../cards/card.js";
import { sorted } from "../cards/suits.js";
import { html, useEffect, useState } from "../core/preact.js";
import { duration, figure, namesOf, say } from "../core/words.js";
import { absenceOf } from "../game/absence.js";
import { Avatar } from "../parts/avatar.js";
import { Name } from "../parts/name.js";

export function Plate({ scene: { view, won }, seat, due }) {
  const player = view.seats[seat];
  const onTurn = view.turn === seat;
  const absence = absenceOf(view, seat);
  return html`
    <div class="plate colour-${seat} ${onTurn ? "on-turn" : ""} ${won?.winner === seat ? "taking" : ""}">
      <${Avatar} seat=${seat} player=${player} />
      <${Name} names=${namesOf(view)} seat=${seat} />
      <span class="figures">
        ${view.round && html`<${Tally} player=${player} phase=${view.round.phase} />`}
        <span class="total" title=${say("plate.total")}><span class="unseen">${say("plate.total")} </span>${figure(player.total)}</span>
      </span>
      ${view.round?.dealer === seat && html`<span class="dealer">${say("plate.dealer")}</span>`}
      ${absence && html`<span class="absence">${absence}</span>`}
      ${onTurn && due && html`<${Clock} due=${due} />`}
    </div>
  `;
}

function Tally({ player: { bid, taken }, phase }) {
  const tally = (mood, text, spoken) =>
    html`<span class="tally ${mood}" role="img" aria-label=${spoken} title=${spoken}>${text}</span>`;
  if (phase === "bidding") {
    if (bid === null) return tally("", "…", say("plate.no_bid"));
    const said = bid ? say("plate.bid", { bid }) : say("plate.pass");
    return tally("said", said, said);
  }
  if (bid === null) return tally("", taken, say("plate.took", { taken }));
  const mood = taken === bid ? "met" : taken > bid ? "over" : "";
  return tally(mood, say("plate.tally", { taken, bid }), say("plate.tally_spoken", { taken, bid }));
}

function Clock({ due }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((due - Date.now()) / 1000));
  const text =
    left < 3600
      ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
      : duration(Math.round(left / 3600) * 3600, "narrow");
  return html`<span class="clock ${left <= 10 ? "urgent" : ""}" role="timer">${text}</span>`;
}

/** The cards that another seat holds: face up if `hand` is given. */
export function Held({ cards, hand, trump }) {
  if (hand) return html`<div class="held open">${sorted(hand, trump).map((card) => html`<${SmallCard} key=${card} card=${card} />`)}</div>`;
  return html`<div class="held">${Array.from({ length: cards }, () => html`<${CardBack} />`)}</div>`;
}
