// @ts-check
// Entering the game from which a club was started as its first. A game cannot move into a club, so its score sheet
// is copied, as that of a game with real cards.

import { randomHex, request } from "../core/api.js";
import { kept, keptClub, readingToken } from "../core/wallet.js";
import { say, seatName } from "../core/words.js";
import { change } from "./access.js";

/** @typedef {Record<string, any>} Json */

/** @param {Json | undefined} view */
export const canBeEntered = (view) => view?.status === "finished" && !view.practice && !view.club;

/**
 * @param {string} club
 * @param {Json} view
 * @param {Record<number, string>} members By seat. The others are guests, whom an admin can link once they have joined.
 */
export async function enterFirstGame(club, view, members) {
  const token = readingToken(kept(view.id).tokens);
  const scores = await request("GET", `v1/games/${view.id}/scores`, { token });
  /** @type {Json[]} */
  const rounds = scores.rounds.filter((/** @type {Json} */ { lines }) => lines.length > 0 && lines[0].taken !== null);
  const { id } = await change(club, "POST", "/games", {
    seats: view.seats.map((/** @type {any} */ player, /** @type {number} */ seat) =>
      members[seat] ? { member: members[seat] } : { name: seatName(player, seat) },
    ),
    cards: "real",
    rules: view.rules,
    stake: view.stake,
    first_dealer: rounds[0]?.dealer ?? 0,
    played_at: view.last_move?.at ?? view.created_at,
    rounds: rounds.map(({ lines }) => ({
      bids: lines[0].bid === null ? null : lines.map((/** @type {Json} */ line) => line.bid),
      taken: lines.map((/** @type {Json} */ line) => line.taken),
    })),
  });
  const { admin } = keptClub(club).tokens;
  const move = (/** @type {Json} */ body) =>
    request("POST", `v1/games/${id}/motions`, { token: admin, body, key: randomHex(24) });
  for (const { round, seat, points, reason } of scores.adjustments) {
    await move({ type: "adjust", changes: [{ round, seat, points }], reason });
  }
  if (rounds.length < view.rounds) await move({ type: "end" });
  const copy = await request("GET", `v1/games/${id}/scores`, { token: admin });
  if (String(copy.totals) !== String(scores.totals) || view.disputed?.length > 0) {
    await change(club, "PATCH", `/games/${id}`, { counts: false });
    throw new Error(say("club.first_game_differs"));
  }
}
