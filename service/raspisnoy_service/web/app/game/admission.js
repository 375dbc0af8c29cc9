// Getting into a game: by a link, by taking a seat, or by creating it.

import { randomHex, request } from "../core/api.js";
import { preferences } from "../core/preferences.js";
import { isDamage } from "../core/problem.js";
import { absolute, gameHref, go, href, route } from "../core/route.js";
import { keep, keepSeal, keepTokens, kept, ownClubs, readingToken, SHARED_KINDS } from "../core/wallet.js";
import { isMembers, keyToPassOn, mayBeSeated, takeKey } from "../signing/keyring.js";

/** A link's parameters, and the kind of token that each holds. */
const KINDS = { invite: "invite", watch: "watch", player: "seat", host: "host" };

/** A seat's token goes with the key that signs for it. */
export const linkTo = (id, { seat, ...others }) => absolute(href(["game", id], { player: seat, key: seat && keyToPassOn(id), ...others }));

export const hasTokens = (query) => Object.keys(KINDS).some((name) => query.has(name));

export const withoutTokens = (query) => Object.fromEntries([...query].filter(([name]) => !Object.hasOwn(KINDS, name) && name !== "key"));

/** `{view}` for a token that works, `{refusal}` for one that does not, and neither where the game cannot be shown. */
async function tried(id, token) {
  try {
    return { view: await request("GET", `v1/games/${id}`, { token, hasty: true }) };
  } catch (error) {
    if (!isDamage(error)) return { refusal: error };
    return request("GET", `v1/games/${id}/seal`, { token }).then(() => ({}), (refusal) => ({ refusal }));
  }
}

/**
 * Keeps a link's tokens, each only once the service has accepted it, so that a bad link displaces nothing.
 * If the link and this browser hold different seats, it returns both, as `{token, view}`, for the user to choose.
 */
export async function admit(id, query) {
  const held = kept(id).tokens;
  const given = Object.entries(KINDS).map(([name, kind]) => [kind, query.get(name)]).filter(([, token]) => token);
  const news = given.filter(([kind, token]) => token !== held[kind] && !(kind === "host" && held.host));
  // A token for sharing opens this game alone, while a watch token opens the rematch too.
  const isLess = async (token) => token.startsWith("share_") && held.watch && !(await tried(id, held.watch)).refusal;
  const refusals = [];
  let seats = null;
  for (const [kind, token] of news) {
    const { view, refusal } = await tried(id, token);
    if (refusal) refusals.push(refusal);
    else if (await isLess(token)) continue;
    else if (kind !== "seat") keepTokens(id, { [kind]: token });
    else if (mayBeSeated(token)) seats = await claim(id, { token, view });
  }
  if (refusals.length > 0 && refusals.length === given.length && !held.seat && !held.host) throw refusals[0];
  if (refusals.length < news.length) await dropReplaced(id, SHARED_KINDS.filter((kind) => !query.get(kind)));
  const own = query.get("player") && query.has("key") && (await tried(id, query.get("player"))).view;
  if (own) await takeKey(own, query.get("player"), query.get("key"));
  return seats;
}

async function claim(id, offered) {
  const token = kept(id).tokens.seat;
  const { view, refusal } = token ? await tried(id, token) : {};
  if (Number.isInteger(view?.you) && Number.isInteger(offered.view?.you) && view.you !== offered.view.you) return [offered, { token, view }];
  if (!token || refusal) keepTokens(id, { seat: offered.token });
  return null;
}

/** A game's plain address does not say whose it is, and one of this browser's clubs may open it. */
export async function findClub(id) {
  if (readingToken(kept(id).tokens)) return;
  for (const { id: club, tokens } of ownClubs()) {
    const { view } = await tried(id, tokens.member ?? tokens.admin ?? tokens.watch);
    if (view) return keep(id, { club });
  }
}

/** The seat that is left stays in this browser, to go back to. */
export function chooseSeat(id, chosen, seats) {
  if (chosen.token === kept(id).tokens.seat) return;
  keep(id, { seats: { ...kept(id).seats, ...Object.fromEntries(seats.map(({ token, view }) => [view.you, token])) } });
  keepTokens(id, { seat: chosen.token });
}

/** Forgets the shared tokens that the host has replaced, of which no event tells. */
export async function dropReplaced(id, kinds, signal) {
  for (const kind of kinds) {
    const token = kept(id).tokens[kind];
    if (!token) continue;
    await request("GET", `v1/games/${id}`, { token, signal, hasty: true }).catch((error) => {
      if ([401, 404].includes(error.status) && kept(id).tokens[kind] === token) keepTokens(id, { [kind]: undefined });
    });
  }
}

/** A seat's share in the shuffles. A practice game takes none, so that its seed alone decides the deals. */
export const entropyUnless = (practice) => (practice ? undefined : randomHex(32));

/** A club's member sits down under the club's name for them. */
export const needsName = (token) => !isMembers(token);

/** `token` is the invitation's, a member's, that of a seat which is kept, or none at an open table. */
export function prepareToJoin({ id, practice, cards }, name, token) {
  const body = { name: needsName(token) ? name : undefined, entropy: entropyUnless(practice || cards === "real") };
  keep(id, { joining: { token, key: randomHex(24), body } });
}

export async function join(game, view, name, token) {
  prepareToJoin(view, name, token);
  await finishJoining(view.id);
  await game.refresh();
}

/** The request is stored before it is sent, so that a reload while it is under way does not lose the seat. */
export async function finishJoining(id) {
  const { joining, tokens } = kept(id);
  if (!joining) return;
  const { sealed, ...sent } = { token: tokens.invite, ...joining };
  try {
    // This seal fixes the commitment and the earlier seats' entropy before the service learns ours. A second would not.
    if (!sealed) keepSeal(id, await request("GET", `v1/games/${id}/seal`, { token: sent.token }));
    keep(id, { joining: { ...joining, sealed: true } });
    const { token } = await request("POST", `v1/games/${id}/seats`, sent);
    keepTokens(id, { seat: token ?? sent.token });
  } catch (error) {
    if (error.code !== "table_full") throw error; // the table itself says so
  } finally {
    keep(id, { joining: null });
  }
}

export async function create(body) {
  const [token, from] = [preferences.value.createKey.trim(), route.value];
  const made = await request("POST", "v1/games", { body, token, key: randomHex(24) });
  // Whoever keeps the score of real cards sits in no seat, and holds all their tokens to correct a name or play again.
  const seat = body.cards === "real" ? undefined : made.seat_tokens.find(Boolean);
  if (body.cards === "real") keep(made.id, { sitters: made.seat_tokens });
  keepTokens(made.id, { seat, host: made.host_token, invite: made.invite_token, watch: made.watch_token });
  if (route.value === from) go(gameHref(made.id));
  return made;
}
