// @ts-check
// Keeping an eye on all of this browser's games, whichever screen is open and also from the background.
//
// It only glances, and holds no connection: a browser has six to a host, and the tables need them.

import { request } from "../core/api.js";
import { Observable } from "../core/observable.js";
import { ownClubs, ownGames, tokensChanged } from "../core/wallet.js";
import { enrol } from "./push.js";
import { hasEnded, isAwaited, stillFor, waitsOf } from "./waits.js";

/** @typedef {import("./waits.js").View} View */
/** @typedef {{view: View, wait: import("./waits.js").Wait, key: string}} Call `key` tells one call from the next. */

const SECONDS = { least: 2, lively: 5, still: 30, ended: 300 };
const LIVELY_FOR_SECONDS = 600;
const GLANCES_A_TURN = 6;
const MOST_GAMES = 30;
// A game that has been still for longer has been abandoned, or is long over.
const WATCHED_FOR_MS = 31 * 86_400_000;
const WALLET_READ_EVERY_MS = 15_000;

/** The value is a list of `Call`, at most one for each game. */
export const calls = new Observable([]);

/** @type {Map<string, View>} By game. */
const views = new Map();
/** @type {Map<string, {at: number, after?: string}>} By a game's or club's id and its token: the next glance. */
const glances = new Map();
/** @type {string | null} The game whose screen is open, and which therefore needs no glance. */
let onScreen = null;
let published = "";
/** @type {{at: number, games: any[], clubs: any[]} | null} What the wallet held when it was last read. */
let held = null;

/** @param {string} game */
export const isOnScreen = (game) => game === onScreen;

/** The view that a game's screen now shows. @param {View} view */
export function noteScreen(view) {
  onScreen = view.id;
  note(view);
}

/** @param {string} game */
export function leaveScreen(game) {
  if (onScreen === game) onScreen = null;
  held = null;
  publish();
}

setInterval(glanceAround, 1000);
tokensChanged.watch(() => {
  held = null;
});
// Another tab may have answered meanwhile.
document.addEventListener("visibilitychange", () => {
  for (const state of glances.values()) if (!document.hidden && state.at < Infinity) state.at = 0;
});

function readWallet() {
  const isRecent = (/** @type {any} */ { played, seen }) => Date.now() - (played ?? seen) < WATCHED_FOR_MS;
  const games = ownGames().filter(({ tokens, summary }) => tokens.seat && isRecent(summary));
  return { at: Date.now(), games: games.slice(0, MOST_GAMES), clubs: ownClubs().filter(({ tokens }) => tokens.member) };
}

function glanceAround() {
  if (!navigator.onLine) return;
  if (!held || Date.now() - held.at > WALLET_READ_EVERY_MS) held = readWallet();
  const { games, clubs } = held;
  const own = new Set([onScreen, ...[...games, ...clubs].map(({ id }) => id)]);
  drop((view) => !own.has(view.id) && !(view.club && own.has(view.club)));
  for (const { id, tokens } of games) glance(id, tokens.seat, atGame);
  for (const { id, tokens } of clubs) glance(id, tokens.member, atClub);
}

/**
 * @param {string} id
 * @param {string} token
 * @param {(id: string, token: string, state: {after?: string}) => Promise<number>} look Gives the seconds until the next.
 */
async function glance(id, token, look) {
  const state = glances.get(id + token) ?? { at: 0 };
  glances.set(id + token, state);
  if (id === onScreen) state.at = Date.now() + 1000 * pauseFor(/** @type {View} */ (views.get(id)));
  if (Date.now() < state.at) return;
  state.at = Infinity;
  try {
    state.at = Date.now() + 1000 * (await look(id, token, state));
  } catch (error) {
    const { status } = /** @type {{status?: number}} */ (error);
    if (status === 410) state.after = undefined;
    if (status === 401 || status === 404) drop((view) => view.id !== onScreen && [view.id, view.club].includes(id));
    else state.at = Date.now() + 1000 * SECONDS.lively;
  }
}

/** @param {string} id @param {string} token */
async function atGame(id, token) {
  const view = await request("GET", `v1/games/${id}`, /** @type {any} */ ({ token, once: true }));
  note(view);
  return pauseFor(view);
}

/** @param {string} id @param {string} token @param {{after?: string}} state */
async function atClub(id, token, state) {
  const path = `v1/clubs/${id}/feed${state.after ? `?after=${state.after}` : ""}`;
  const { items, next } = await request("GET", path, /** @type {any} */ ({ token, once: true }));
  state.after = next;
  for (const { view } of items) if (view.id !== onScreen) note(view);
  return Math.min(SECONDS.lively, ...[...views.values()].filter(({ club }) => club === id).map(pauseFor));
}

/** @param {View} view */
function pauseFor(view) {
  if (!isAwaited(view)) return SECONDS.ended;
  const lively = stillFor(view) < LIVELY_FOR_SECONDS;
  if (hasEnded(view)) return lively ? SECONDS.still : SECONDS.ended;
  const usual = lively ? SECONDS.lively : SECONDS.still;
  return Math.max(SECONDS.least, Math.min(usual, (view.turn_seconds ?? Infinity) / GLANCES_A_TURN));
}

/** @param {View} view */
function note(view) {
  views.set(view.id, view);
  publish();
  enrol(view);
}

/** @param {(view: View) => boolean} isGone */
function drop(isGone) {
  for (const view of [...views.values()].filter(isGone)) views.delete(view.id);
  publish();
}

function publish() {
  const now = [...views.values()].flatMap((view) => {
    // With real cards the people sit at one table, and nobody needs calling to bid.
    const counts = (/** @type {string} */ wait) =>
      wait !== "move" || isOnScreen(view.id) || (isAwaited(view) && view.cards === "dealt");
    const wait = waitsOf(view).find(counts);
    return wait ? [{ view, wait, key: `${view.id} ${wait} ${wait === "move" ? view.move : view.motions}` }] : [];
  });
  const mark = String([onScreen, ...now.map(({ key }) => key)]);
  if (mark !== published) calls.set(now);
  published = mark;
}
