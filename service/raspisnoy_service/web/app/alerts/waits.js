// @ts-check
// What a game waits for from the person who sees it.

/** @typedef {Record<string, any>} View A game's view, as the API gives it. */
/** @typedef {"move" | "vote" | "seat" | "confirm"} Wait */

/** @param {View} view @returns {Wait[]} */
export function waitsOf({ you, legal, seats, motion, pause, status, unconfirmed, kept_for_you: kept }) {
  const confirm = status === "finished" && unconfirmed.includes(kept);
  const found = {
    move: you !== null && legal.length > 0 && !seats[you].bot,
    vote: [motion, pause].some((asked) => asked?.waiting_for.includes(you)),
    seat: (kept !== null && status !== "abandoned" && !confirm) || (pause?.cause === "nobody_left" && you !== null),
    confirm,
  };
  return /** @type {Wait[]} */ (Object.keys(found)).filter((wait) => found[wait]);
}

/** @param {View} view */
export const hasEnded = ({ status }) => status === "finished" || status === "abandoned";

/** Whether anybody or anything minds how long this person takes: bots without a timer do not. @param {View} view */
export function isAwaited({ you, seats, turn_seconds: seconds }) {
  const isCompany = (/** @type {View} */ seat, /** @type {number} */ number) =>
    number !== you && (seat.person || seat.open || seat.kept);
  return Boolean(seconds) || seats.some(isCompany);
}

/** The seconds since the last move, or since the game was made. @param {View} view */
export const stillFor = (view) => (Date.parse(view.now) - Date.parse(view.last_move?.at ?? view.created_at)) / 1000;
