// The bids, as `legal` has them, and the referee's word on what it leaves out.

import { Phrase } from "../cards/suits.js";
import { request } from "../core/api.js";
import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { range } from "../parts/fields.js";
import { arrowsMoveFocus } from "./hand.js";

/** Why each bid or card that `legal` leaves out is barred; asked only while `wanted`. */
export function useBarred(view, wanted) {
  const ask = (signal) => request("POST", "v1/rulings", { body: question(view), signal });
  const { reply, stale } = useReply((signal) => wanted && ask(signal), [wanted && [view.move, view.legal.length]]);
  return (!stale && reply?.barred) || [];
}

function question({ round, seats, turn, trick, rules }) {
  if (round.phase === "playing") return { type: "legal_cards", trump: round.trump, trick, hand: seats[turn].hand, rules };
  return {
    type: "legal_bids",
    players: seats.length,
    cards: round.cards,
    earlier_bids: seats.map(({ bid }) => bid).filter((bid) => bid !== null),
    passes_in_a_row: seats[turn].passes,
    rules,
  };
}

export function Bids({ view, onChoose }) {
  const { cards, kind } = view.round;
  const barred = useBarred(view, view.legal.length <= cards);
  const title =
    kind === "blind"
      ? say("choices.bid_blind")
      : say("choices.bid");
  return html`
    <div class="bids offer sheet-over" role="group" aria-label=${title} onKeyDown=${arrowsMoveFocus}>
      <h2>${title}</h2>
      <div class="options">
        ${range(0, cards).map((tricks) => {
          const command = view.legal.find((legal) => legal.tricks === tricks);
          return html`
            <button
              class=${command ? "playable" : "barred"}
              aria-disabled=${!command}
              aria-describedby=${command ? null : `barred-${tricks}`}
              onClick=${() => command && onChoose(command)}
            >
              ${tricks || say("common.pass")}
            </button>
          `;
        })}
      </div>
      ${barred.map(({ option, detail }) => html`<p class="why" id="barred-${option}"><${Phrase} text=${detail} /></p>`)}
    </div>
  `;
}
