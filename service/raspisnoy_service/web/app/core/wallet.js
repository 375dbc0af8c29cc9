// What this browser keeps of each game: its tokens by kind, its seals, and enough to offer it again.

import { Observable } from "./observable.js";
import { keys, load, save } from "./storage.js";

const PREFIX = "game.";
const ENDED_GAMES_KEPT = 50;

/** The tokens that are passed on to others, and that the host can replace. */
export const SHARED_KINDS = ["invite", "watch"];

export const tokensChanged = new Observable(0);

/** `seats` has the token of each seat that was played here, if there are several. */
export const kept = (id) => ({ id, tokens: {}, seats: {}, seals: [], ...load(PREFIX + id) });

export const keep = (id, changes) => save(PREFIX + id, { ...kept(id), ...changes });

export function keepTokens(id, tokens) {
  const { tokens: held, summary = { seats: [], seen: Date.now() } } = kept(id);
  keep(id, { tokens: { ...held, ...tokens }, summary });
  tokensChanged.set(tokensChanged.value + 1);
}

export const forget = (id) => save(PREFIX + id, null);

/** The token that shows the most. */
export const readingToken = ({ seat, host, watch, invite }) => seat ?? host ?? watch ?? invite;

export function keepSeal(id, seal) {
  const { seals } = kept(id);
  if (!seals.some(({ hash }) => hash === seal.hash)) keep(id, { seals: [...seals, seal] });
}

/** `played` is the time of the last move, or else of the game's making, and `seen` the time at which all this was so. */
export function keepSummary({ id, status, seats, round, rounds, result, legal, last_move: move, created_at: created }) {
  const sitting = seats.map(({ name, bot, open }) => ({ name, bot, open }));
  const state = { status, round: round?.number, rounds, winners: result?.winners, yourTurn: legal.length > 0 };
  keep(id, { summary: { ...state, seats: sitting, played: Date.parse(move?.at ?? created), seen: Date.now() } });
}

/** The games that this browser plays in or hosts, the last played first. */
export const ownGames = () => allGames().filter(({ tokens }) => tokens.seat || tokens.host);

export function forgetOldGames() {
  const ended = allGames().filter(({ summary }) => ["finished", "abandoned"].includes(summary.status));
  for (const { id } of ended.slice(ENDED_GAMES_KEPT)) forget(id);
}

function allGames() {
  return keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => kept(key.slice(PREFIX.length)))
    .filter(({ summary }) => summary)
    .sort((a, b) => (b.summary.played ?? b.summary.seen) - (a.summary.played ?? a.summary.seen));
}
