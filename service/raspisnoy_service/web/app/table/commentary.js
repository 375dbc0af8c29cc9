// What happens at the table, in words.

import { cardName, Suit, suitName } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { callName, namesOf, say, written } from "../core/words.js";

const nameOf = (view, seat) => html`<bdi>${namesOf(view)[seat]}</bdi>`;

function reasonFor({ plays, winner, rule }) {
  const { call } = plays.find(({ seat }) => seat === winner);
  if (rule === "joker_high") return say("commentary.by_the_joker", { call: callName(call).toLowerCase() });
  return call && rule !== "joker_unanswered" ? say("commentary.as_seven") : written(`commentary.reasons.${rule}`);
}

export function trickTaken(trick, view) {
  const [{ winner }, reason] = [trick, reasonFor(trick)];
  return html`<b>${say("commentary.takes_the_trick", { name: nameOf(view, winner) })}</b>${reason && `: ${reason}`}`;
}

export function jokerDemand({ call, suit }) {
  const named = suit && html`<span class="nowrap"><span aria-hidden="true"><${Suit} suit=${suit} /></span> ${suitName(suit)}</span>`;
  return html`<b>${say(`commentary.demands.${call}`, { suit: named })}</b>`;
}

const DEEDS = {
  bid_placed: ({ tricks }, name) => say(tricks ? "commentary.bids" : "commentary.passes", { name, tricks }),
  tricks_recorded: () => say("commentary.tricks_recorded"),
  card_played: ({ card }, name) => say("commentary.plays", { name, card: cardName(card) }),
  joker_declared: ({ call, suit }, name) =>
    say("commentary.plays_joker", { name, call: [callName(call).toLowerCase(), suit && suitName(suit)].filter(Boolean).join(", ") }),
};

export function moveMade(view) {
  const move = view.last_move;
  if (view.taken_back) return say("commentary.taken_back", { number: view.taken_back });
  if (!move) return say("commentary.begins");
  const deed = DEEDS[move.type]?.(move, nameOf(view, move.seat)) ?? say("commentary.move", { number: view.move });
  return move.by === "timeout" ? say("commentary.late", { deed }) : deed;
}

export const waitingFor = (view) =>
  say(view.round.phase === "bidding" ? "commentary.bidding" : "commentary.playing", { name: nameOf(view, view.turn) });
