// @ts-check
// What a view says of people who are away.

import { say } from "../core/words.js";

/** @typedef {Record<string, any>} View A game's view, as the API gives it. */

/** Whether the seat on turn had kept the table waiting when the view was made. @param {View} view */
export const isLate = (view) => Boolean(view.late_at) && Date.parse(view.late_at) <= Date.parse(view.now);

/** Why a seat's person is not playing it now, or nothing. @param {View} view @param {number} seat */
export function absenceOf(view, seat) {
  const { person, bot, timed_out: timedOut, from_round: round } = view.seats[seat];
  if (view.status !== "running" || !person) return null;
  if (round) return say("roster.absences.arriving");
  if (bot) return say("roster.absences.bot");
  if (view.turn === seat && seat !== view.you && isLate(view)) return say("roster.absences.away");
  return timedOut ? say("roster.absences.timed_out") : null;
}

/** What becomes of a player who is away, at a table on these terms. @param {number | null} seconds @param {unknown} stake */
export function absenceRule(seconds, stake) {
  if (seconds) return say("terms.absence.timed");
  return stake ? say("terms.absence.staked") : say("terms.absence.plain");
}
