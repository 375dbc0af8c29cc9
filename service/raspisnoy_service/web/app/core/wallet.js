// What this browser keeps of each game: its tokens by kind, its seals, and enough to offer it again.
// Of a club it keeps the tokens, which then serve in all of the club's games.

import { Observable } from "./observable.js";
import { keys, load, save } from "./storage.js";

const PREFIX = "game.";
const CLUB_PREFIX = "club.";
const ENDED_GAMES_KEPT = 50;

/** The tokens that are passed on to others, and that the host can replace. */
export const SHARED_KINDS = ["invite", "watch"];

export const tokensChanged = new Observable(0);

/** `seats` has the token of each seat that was played here, if there are several. */
const stored = (id) => ({ id, tokens: {}, seats: {}, seals: [], ...load(PREFIX + id) });

export function kept(id) {
  const game = stored(id);
  if (!game.club) return game;
  const { member, admin, watch } = keptClub(game.club).tokens;
  const { seat, host } = game.tokens;
  // A copy of a club's token, as a link leaves one, may have been replaced since.
  const own = (token, clubs) => (token && !/^(member|admin)_/.test(token) ? token : (clubs ?? token));
  return { ...game, tokens: { ...game.tokens, seat: own(seat, member), host: own(host, admin), ...(watch && { club: watch }) } };
}

export const keep = (id, changes) => save(PREFIX + id, { ...stored(id), ...changes });

export function keepTokens(id, tokens) {
  const { tokens: held, summary = { seats: [], seen: Date.now() } } = stored(id);
  keep(id, { tokens: { ...held, ...tokens }, summary });
  tokensChanged.set(tokensChanged.value + 1);
}

export const forget = (id) => save(PREFIX + id, null);

/** The token that shows the most. */
export const readingToken = ({ seat, host, watch, invite, club }) => seat ?? host ?? watch ?? invite ?? club;

export function keepSeal(id, seal) {
  const { seals } = kept(id);
  if (!seals.some(({ hash }) => hash === seal.hash)) keep(id, { seals: [...seals, seal] });
}

/** `played` is the time of the last move, or else of the game's making, and `seen` the time at which all this was so. */
export function keepSummary({ id, status, seats, round, rounds, result, legal, you, club, last_move: move, created_at: created }) {
  const sitting = seats.map(({ name, bot, open }) => ({ name, bot, open }));
  const state = { status, round: round?.number, rounds, winners: result?.winners, yourTurn: legal.length > 0 && you !== null };
  keep(id, { club, summary: { ...state, seats: sitting, played: Date.parse(move?.at ?? created), seen: Date.now() } });
}

/** The games that this browser plays in or hosts, the last played first. A club that is kept lists its own. */
export const ownGames = () => allGames().filter(({ tokens, club }) => (tokens.seat || tokens.host) && !(club && keptClub(club).tokens.member));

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

export const keptClub = (id) => ({ id, tokens: {}, ...load(CLUB_PREFIX + id) });

export const keepClub = (id, changes) => save(CLUB_PREFIX + id, { ...keptClub(id), ...changes });

export function keepClubTokens(id, tokens) {
  keepClub(id, { tokens: { ...keptClub(id).tokens, ...tokens } });
  tokensChanged.set(tokensChanged.value + 1);
}

export const forgetClub = (id) => save(CLUB_PREFIX + id, null);

/** The clubs that this browser may do more in than join. */
export const ownClubs = () =>
  keys()
    .filter((key) => key.startsWith(CLUB_PREFIX))
    .map((key) => keptClub(key.slice(CLUB_PREFIX.length)))
    .filter(({ name, tokens }) => name && (tokens.member || tokens.admin || tokens.watch))
    .sort((a, b) => a.name.localeCompare(b.name));
