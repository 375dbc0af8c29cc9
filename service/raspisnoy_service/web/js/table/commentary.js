// What happens at the table, in words. Russian stays in the present tense, which has no gender.

import { cardName, Suit, suitName } from "../cards/suits.js";
import { html } from "../preact.js";
import { callName, namesOf, say } from "../words.js";

const REASONS = {
  highest_of_suit: ["highest of the suit led", "старшая в масти захода"],
  highest_trump: ["highest trump", "старший козырь"],
  joker_high: ["the joker, called high", "старший джокер"],
  joker_unanswered: ["nobody could answer the joker", "на джокера никто не ответил"],
};

export function trickTaken({ winner, rule }, view) {
  const name = html`<bdi>${namesOf(view)[winner]}</bdi>`;
  return html`<b>${name} ${say("takes the trick", "берёт взятку")}</b>: ${say(...REASONS[rule])}`;
}

export function jokerDemand({ call, suit }) {
  const named = html`<span class="nowrap"><span aria-hidden="true"><${Suit} suit=${suit} /></span> ${suitName(suit)}</span>`;
  return call === "high"
    ? html`<b>${say("The joker demands the highest", "Джокер требует старшие")} ${named}</b>`
    : html`<b>${say("The joker leads low in", "Младший джокер, заход в")} ${named}</b>`;
}

export function moveMade(view) {
  const move = view.last_move;
  if (!move) return say("The game begins", "Игра начинается");
  const name = html`<bdi>${namesOf(view)[move.seat]}</bdi>`;
  const late = move.by === "timeout" && say(" (time ran out)", " (время вышло)");
  return html`${name} ${deed(move)}${late}`;
}

function deed({ type, tricks, card, call, suit }) {
  if (type === "bid_placed") return tricks ? say(`bids ${tricks}`, `заказывает ${tricks}`) : say("passes", "пасует");
  if (type === "card_played") return say(`plays the ${cardName(card)}`, `ходит: ${cardName(card)}`);
  const said = [callName(call).toLowerCase(), suit && suitName(suit)].filter(Boolean).join(", ");
  return say(`plays the joker: ${said}`, `ходит джокером: ${said}`);
}

export function waitingFor(view) {
  const name = html`<bdi>${namesOf(view)[view.turn]}</bdi>`;
  return view.round.phase === "bidding"
    ? say(html`${name} is bidding`, html`Заказывает ${name}`)
    : say(html`${name} is playing`, html`Ходит ${name}`);
}
