// @ts-check
// The service's last word on each game whose score is kept here. The pad opens from it, with a network or without.

import { keys, load, save } from "../core/storage.js";

const PREFIX = "sheet.";
const SHEETS_KEPT = 8;

/**
 * The host does, and so does the member who made a club's game, on any device.
 * @type {(game: any, view: any) => boolean}
 */
export const keepsScore = (game, view) =>
  view.cards === "real" && Boolean(game.tokens.host || view.rights?.includes("keep_score"));

/**
 * @typedef {object} Known
 * @property {any} view The keeper's view.
 * @property {any} scores The score table, no older than the view.
 * @property {number[][][]} points By round, bid and tricks.
 */

/** @type {(id: string) => Known | null} */
export const known = (id) => load(PREFIX + id);

/** @param {string} id */
export const keptView = (id) => known(id)?.view;

/** @type {(id: string, sheet: Known) => void} */
export function remember(id, { view, scores, points }) {
  save(PREFIX + id, { view: { ...view, legal: [], actions: [] }, scores, points });
}

/**
 * The service still has every sheet that is forgotten here.
 * @param {(id: string) => boolean} isNeeded
 */
export function forgetOldSheets(isNeeded) {
  const ids = keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const seen = new Map(ids.map((id) => [id, Date.parse(keptView(id)?.now) || 0]));
  const newestFirst = ids.sort((a, b) => (seen.get(b) ?? 0) - (seen.get(a) ?? 0));
  for (const id of newestFirst.slice(SHEETS_KEPT)) if (!isNeeded(id)) save(PREFIX + id, null);
}
