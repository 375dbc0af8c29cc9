// The bids and the joker's calls, as `legal` has them, and the referee's word on what it leaves out.

import { request } from "../api.js";
import { Phrase, Suit, suitName } from "../cards/suits.js";
import { Dialog } from "../parts/dialog.js";
import { range } from "../parts/fields.js";
import { html } from "../preact.js";
import { useReply } from "../requests.js";
import { callName, say } from "../words.js";
import { arrowsMoveFocus } from "./hand.js";

/** Why each bid or card that `legal` leaves out is barred; asked only while `wanted`. */
export function useBarred(view, wanted) {
  const ask = (signal) => request("POST", "v1/rulings", { body: question(view), signal });
  const { reply, stale } = useReply((signal) => wanted && ask(signal), [wanted && view.move]);
  return (!stale && reply?.barred) || [];
}

function question({ round, seats, you, trick, rules }) {
  if (round.phase === "playing") return { type: "legal_cards", trump: round.trump, trick, hand: seats[you].hand };
  return {
    type: "legal_bids",
    players: seats.length,
    cards: round.cards,
    earlier_bids: seats.map(({ bid }) => bid).filter((bid) => bid !== null),
    passes_in_a_row: seats[you].passes,
    rules,
  };
}

export function Bids({ view, onChoose }) {
  const { cards, kind } = view.round;
  const barred = useBarred(view, view.legal.length <= cards);
  const title =
    kind === "blind"
      ? say("Bid before you see your cards", "Закажите, не видя карт")
      : say("How many tricks will you take?", "Сколько взяток возьмёте?");
  return html`
    <div class="bids sheet-over" role="group" aria-label=${title} onKeyDown=${arrowsMoveFocus}>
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
              ${tricks || say("Pass", "Пас")}
            </button>
          `;
        })}
      </div>
      ${barred.map(({ option, detail }) => html`<p class="why" id="barred-${option}"><${Phrase} text=${detail} /></p>`)}
    </div>
  `;
}

export function JokerCall({ view, onChoose, onClose }) {
  const commands = view.legal.filter(({ type }) => type === "declare_joker");
  const leading = commands.some(({ suit }) => suit);
  const meanings = leading
    ? {
        high: say("Everybody must play their highest card of the suit.", "Все обязаны положить старшую карту этой масти."),
        low: say("As if you led the lowest card of the suit.", "Как заход с самой младшей карты этой масти."),
      }
    : { high: say("You take the trick.", "Вы берёте взятку."), low: say("You give the trick away.", "Вы отдаёте взятку.") };
  const label = ({ call, suit }) =>
    suit
      ? html`<span aria-hidden="true"><${Suit} suit=${suit} /></span>
          <span>${suitName(suit)}</span>
          ${suit === view.round.trump && html`<small>${say("trump", "козырь")}</small>`}`
      : callName(call);
  return html`
    <${Dialog} title=${say("Call the joker", "Объявите джокера")} onClose=${onClose}>
      ${Object.entries(meanings).map(
        ([call, meaning]) => html`
          <div class="joker-call ${leading ? "leading" : ""}" role="group" aria-label=${callName(call)}>
            <p>${leading && html`<b>${callName(call)}. </b>`}${meaning}</p>
            ${commands
              .filter((command) => command.call === call)
              .map((command) => html`<button class="button" onClick=${() => onChoose(command)}>${label(command)}</button>`)}
          </div>
        `,
      )}
    <//>
  `;
}
