// @ts-check
// Where a replay's frames come from: the service, a round at a time, or a recording that holds them all.

/** @import { View } from "../../sdk/index.js" */

/**
 * @typedef {{ number: number, kind: string, cards: number }} Begun
 * @typedef {object} Source
 * @property {View} live The game as it stands.
 * @property {number} first The move of its first frame.
 * @property {unknown} edition Changes when frames that were fetched are out of date.
 * @property {(signal?: AbortSignal) => Promise<Begun[]>} rounds
 * @property {(move: number, signal?: AbortSignal) => Promise<View>} frame
 * @property {(round: number, signal?: AbortSignal) => Promise<View[]>} frames
 */

/**
 * @param {any} game
 * @param {View} live
 * @param {unknown} edition
 * @returns {Source}
 */
export function storedSource(game, live, edition) {
  /** @type {Source["frame"]} */
  const frame = (move, signal) => game.get(`/replay/${move}`, signal);
  return {
    live,
    first: 0,
    edition,
    frame,
    async rounds(signal) {
      // Only a frame has the round in which a game was ended early.
      const [scores, last] = await Promise.all([game.get("/scores", signal), frame(live.move, signal)]);
      const begun = scores.schedule.slice(0, last.round?.number ?? scores.rounds.length);
      return begun.map((/** @type {object} */ round, /** @type {number} */ index) => ({ ...round, number: index + 1 }));
    },
    async frames(round, signal) {
      const frames = [];
      for (let after = ""; after !== null; ) {
        const page = await game.ask("GET", `/replay?round=${round}&after=${after}`, { signal });
        frames.push(...page.frames);
        after = page.next;
      }
      return frames;
    },
  };
}

/**
 * @param {{ start: View, changes: object[], rounds: (Begun & { first: number, last: number })[] }} recording
 * @returns {Source}
 */
export function recordedSource({ start, changes, rounds }) {
  const all = [start];
  for (const change of changes) all.push(changed(all.at(-1), change));
  return {
    live: all[all.length - 1],
    first: start.move,
    edition: Math.random(),
    rounds: async () => rounds,
    frame: async (move) => all[move - start.move],
    async frames(round) {
      const { first, last } = rounds[round - rounds[0].number];
      return all.slice(first - start.move, last - start.move + 1);
    },
  };
}

/**
 * An object lists changes by field or by index, a list holds one new value, and anything else is the new value.
 * @param {any} old
 * @param {any} change
 */
function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  if (change === null || typeof change !== "object") return change;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [part, inner] of Object.entries(change)) copy[part] = changed(old[part], inner);
  return copy;
}
