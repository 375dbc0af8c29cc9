// What this browser keeps of each game: its tokens by kind, its seats' keys, its seals, and enough to offer it again.
// Of a club it keeps the tokens, which then serve in all of the club's games.

import { randomHex } from "../../sdk/bytes.js";
import { Observable } from "./observable.js";
import { keys, load, save } from "./storage.js";

const PREFIX = "game.";
const CLUB_PREFIX = "club.";
const KEYS_PREFIX = "keys.";
const SECRET_PREFIX = "secret.";
const SOLO_GAMES_KEPT = 50;

/** The tokens that are passed on to others, and that the host can replace. */
export const SHARED_KINDS = ["invite", "watch"];

export const tokensChanged = new Observable(0);

export const alarmsChanged = new Observable(0);
addEventListener("storage", ({ key }) => key?.includes(KEYS_PREFIX) && alarmsChanged.set(alarmsChanged.value + 1));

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

export function forget(id) {
  for (const prefix of [PREFIX, KEYS_PREFIX]) save(prefix + id, null);
}

let askedToPersist = false;

/** Without this a browser may clear its storage, as Safari does after a week. Some ask the user, so not for a trifle. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** By seat, what the client library signs with. `asked` marks a key that came with a request for a lost seat. */
export const identitiesOf = (id) => load(KEYS_PREFIX + id) ?? {};

/** A seat's alarms outlive its key, and so does a key that signed anything. */
export function keepIdentity(id, seat, identity) {
  const all = identitiesOf(id);
  const { key, opening, alarms: earlier = [], former = [] } = all[seat] ?? {};
  const isNew = ({ code, seq }) => !earlier.some((alarm) => alarm.code === code && alarm.seq === seq);
  const alarms = [...earlier, ...identity.alarms.filter(isNew)];
  save(KEYS_PREFIX + id, { ...all, [seat]: { ...identity, alarms, former: opening && key !== identity.key ? [...former, key] : former } });
  if (alarms.length > earlier.length) alarmsChanged.set(alarmsChanged.value + 1);
}

/** The public keys that this browser has signed with, or would, as {seat, key}. */
export const ownKeys = (id) =>
  Object.entries(identitiesOf(id)).flatMap(([seat, { key, former, asked, read }]) =>
    [...new Set(asked && read.key !== key ? former : [...former, key])].map((each) => ({ seat: Number(seat), key: each })),
  );

/** Where the log contradicts this browser, as {code, seat, seq}. */
export const alarmsOf = (id) => Object.entries(identitiesOf(id)).flatMap(([seat, { alarms }]) => alarms.map((alarm) => ({ ...alarm, seat: Number(seat) })));

/** The newest event that this browser has checked, as {seq, hash}, or null. */
export function newestSeen(id) {
  const [newest] = Object.values(identitiesOf(id)).map(({ read }) => read).sort((a, b) => b.seq - a.seq);
  return newest?.seq ? { seq: newest.seq, hash: newest.hash } : null;
}

/** The private key with which a member's token sits down in every game. It is made when first needed. */
export function secretOf(token) {
  if (!load(SECRET_PREFIX + token)) keepSecret(token, randomHex(32));
  return load(SECRET_PREFIX + token);
}

export function keepSecret(token, secret) {
  if (/^[0-9a-f]{64}$/.test(secret)) save(SECRET_PREFIX + token, secret);
}

/** The token that shows the most. */
export const readingToken = ({ seat, host, watch, invite, club }) => seat ?? host ?? watch ?? invite ?? club;

export function keepSeal(id, seal) {
  const { seals } = kept(id);
  if (!seals.some(({ hash }) => hash === seal.hash)) keep(id, { seals: [...seals, seal] });
}

/**
 * `played` is the time of the last move, or else of the game's making, and `seen` the time at which all this was so.
 * A `solo` game was dealt, and has no stake, no club and no other person.
 */
export function keepSummary({ id, status, seats, round, rounds, result, legal, you, club, stake, cards, last_move: move, created_at: created }) {
  const sitting = seats.map(({ name, bot, open }) => ({ name, bot, open }));
  const state = { status, round: round?.number, rounds, winners: result?.winners, disputed: Boolean(result?.with_disputed), yourTurn: legal.length > 0 && you !== null };
  const solo = cards === "dealt" && !stake && !club && seats.every(({ person, bot }, seat) => seat === you || (bot && !person));
  const { tokens } = kept(id);
  if (!solo && (tokens.seat || tokens.host)) askToPersist();
  keep(id, { club, summary: { ...state, solo, seats: sitting, played: Date.parse(move?.at ?? created), seen: Date.now() } });
}

/** The games that this browser plays in or hosts, the last played first. A club that is kept lists its own. */
export const ownGames = () => allGames().filter(({ tokens, club }) => (tokens.seat || tokens.host) && !(club && keptClub(club).tokens.member));

/** Only what nobody can dispute is dropped. A summary that does not say `solo` may be of any game. */
export function forgetOldGames() {
  const ended = allGames().filter(({ summary }) => summary.solo && ["finished", "abandoned"].includes(summary.status));
  for (const { id } of ended.slice(SOLO_GAMES_KEPT)) forget(id);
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
  if (tokens.member || tokens.admin) askToPersist();
  tokensChanged.set(tokensChanged.value + 1);
}

export function forgetClub(id) {
  save(SECRET_PREFIX + keptClub(id).tokens.member, null);
  save(CLUB_PREFIX + id, null);
}

/** The clubs that this browser may do more in than join. */
export const ownClubs = () =>
  keys()
    .filter((key) => key.startsWith(CLUB_PREFIX))
    .map((key) => keptClub(key.slice(CLUB_PREFIX.length)))
    .filter(({ name, tokens }) => name && (tokens.member || tokens.admin || tokens.watch))
    .sort((a, b) => a.name.localeCompare(b.name));
