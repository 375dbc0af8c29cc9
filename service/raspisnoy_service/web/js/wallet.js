// What this browser keeps of each game: its tokens by kind, its seals, and enough to offer it again.

import { keys, load, save } from "./storage.js";

const PREFIX = "game.";
const ENDED_GAMES_KEPT = 50;

export const kept = (id) => ({ id, tokens: {}, seals: [], ...load(PREFIX + id) });

export const keep = (id, changes) => save(PREFIX + id, { ...kept(id), ...changes });

export const keepTokens = (id, tokens) => keep(id, { tokens: { ...kept(id).tokens, ...tokens } });

export const forget = (id) => save(PREFIX + id, null);

/** The token that shows the most. */
export function readingToken(id) {
  const { seat, host, watch, invite } = kept(id).tokens;
  return seat ?? host ?? watch ?? invite;
}

/** A token to pass on to a watcher. Once no seat is open, an invitation only lets one watch. */
export function watchingToken(view) {
  const { watch, invite } = kept(view.id).tokens;
  return view.visibility === "public" ? null : (watch ?? (view.status === "waiting" ? undefined : invite));
}

export function keepSeal(id, seal) {
  const { seals } = kept(id);
  if (!seals.some(({ hash }) => hash === seal.hash)) keep(id, { seals: [...seals, seal] });
}

export function keepSummary({ id, status, seats, round, rounds }) {
  const sitting = seats.map(({ name, bot, open }) => ({ name, bot, open }));
  keep(id, { summary: { status, seats: sitting, round: round?.number, rounds, seen: Date.now() } });
}

/** The games that this browser plays in or hosts, newest first. */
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
    .sort((a, b) => b.summary.seen - a.summary.seen);
}
