// @ts-check
// Whatever waits for this browser's owner, in one list: a move, a vote, a seat, a confirmation, or an admin's word.

import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { keptClub } from "../core/wallet.js";
import { say } from "../core/words.js";
import { ask, isRefusal } from "./access.js";

/** @typedef {{want: string, game: Record<string, any>, club: string}} Waiting */

const URGENCY = ["move", "vote", "seat", "confirm", "settle"];

/**
 * What waits in these clubs, the most urgent first. It is asked for again when `inputs` change.
 * @param {string[]} clubs
 * @param {unknown[]} inputs
 * @returns {Waiting[]}
 */
export function useWaiting(clubs, inputs) {
  const load = async (/** @type {AbortSignal} */ signal) =>
    (await Promise.all(clubs.map((club) => waitingIn(club, signal)))).flat();
  return byUrgency(useReply(load, [clubs, inputs]).reply ?? []);
}

/** @template {{want: string}} T @param {T[]} items */
export const byUrgency = (items) => items.toSorted((a, b) => URGENCY.indexOf(a.want) - URGENCY.indexOf(b.want));

/** @param {string} club @param {AbortSignal} signal @returns {Promise<Waiting[]>} */
async function waitingIn(club, signal) {
  const { member, admin } = keptClub(club).tokens;
  /** @type {Map<string, Waiting>} */
  const byGame = new Map();
  for (const token of [admin, member].filter(Boolean)) {
    const { waiting } = await ask(club, "GET", "/waiting", { token, signal }).catch((/** @type {Error} */ error) =>
      isRefusal(error) ? { waiting: [] } : Promise.reject(error),
    );
    for (const each of waiting) byGame.set(each.game.id, { ...each, club });
  }
  return [...byGame.values()];
}

/** @param {{want?: string}} props */
export const Want = ({ want }) => want && html`<mark>${say(`club.wants.${want}`)}</mark> `;

/** @param {{children: unknown[]}} props */
export const WaitingList = ({ children }) => html`
  <section class="panel waiting"><h2>${say("club.waiting")}</h2><ul class="games list">${children}</ul></section>
`;
