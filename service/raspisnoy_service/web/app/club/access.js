// Getting into a club: by a link, by joining it, or by starting it.

import { randomHex, request } from "../core/api.js";
import { prefer, preferences } from "../core/preferences.js";
import { absolute, href } from "../core/route.js";
import { keepClub, keepClubTokens, keepSecret, keptClub, secretOf } from "../core/wallet.js";

/** The kinds of token, the one that shows the most first. A link names each by its kind. */
const KINDS = ["member", "admin", "watch", "invite"];

export const clubHref = (id, ...rest) => href(["club", id, ...rest]);

export const clubLink = (id, tokens) => absolute(href(["club", id], tokens));

/** All that this browser holds, with the key by which its member signs. */
export const ownLink = (id, tokens) => clubLink(id, { ...tokens, key: tokens.member && secretOf(tokens.member) });

export const hasTokens = (query) => KINDS.some((kind) => query.has(kind));

/** A request under the club's address, by default with the token that shows the most. */
export function ask(id, method, path, options) {
  const { tokens } = keptClub(id);
  return request(method, `v1/clubs/${id}${path}`, { token: KINDS.map((kind) => tokens[kind]).find(Boolean), ...options });
}

/** A change that is safe to send twice, by the admin's token if this browser has it. */
export function change(id, method, path, body, token = keptClub(id).tokens.admin ?? keptClub(id).tokens.member) {
  return ask(id, method, path, { token, body, key: method === "POST" ? randomHex(24) : undefined });
}

export async function replaceToken(id, kind) {
  keepClubTokens(id, { [kind]: (await change(id, "POST", "/tokens", { kind })).token });
}

export const isRefusal = (error) => [401, 404].includes(error.status);

/** The club as this token sees it, or null if the token does not work. */
export const seenBy = (id, token, signal, query = "") =>
  ask(id, "GET", query, { token, signal }).catch((error) => (isRefusal(error) ? null : Promise.reject(error)));

/** The club, by the best token that works. Those before it have been replaced, and are named in `lost`. */
export async function readClub(id, signal) {
  const { tokens } = keptClub(id);
  const lost = [];
  for (const kind of KINDS.filter((each) => tokens[each])) {
    const club = await seenBy(id, tokens[kind], signal);
    if (club) {
      // Another admin may have replaced the admin's token, which a member's would not show.
      if (kind === "member" && tokens.admin && !(await seenBy(id, tokens.admin, signal, "?limit=1"))) lost.push("admin");
      // Only now is it known that the club is there, and so that the other tokens are dead.
      for (const dead of lost) if (keptClub(id).tokens[dead] === tokens[dead]) keepClubTokens(id, { [dead]: undefined });
      keepClub(id, { name: club.name });
      return { ...club, admin: club.admin || Boolean(keptClub(id).tokens.admin), lost };
    }
    lost.push(kind);
  }
  return null;
}

/**
 * Keeps those of a link's tokens that work, and says whether any does. A member's that would displace
 * another member's is not kept but returned, as `rival`, for the user to choose.
 */
export async function admit(id, query) {
  const outcome = { works: false, rival: null };
  for (const kind of KINDS.filter((each) => query.get(each))) {
    const [token, held] = [query.get(kind), keptClub(id).tokens[kind]];
    const club = await seenBy(id, token);
    if (club?.role !== kind) continue;
    outcome.works = true;
    if (kind === "member" && query.get("key")) keepSecret(token, query.get("key"));
    const ours = kind === "member" && held && held !== token && (await seenBy(id, held));
    if (ours) outcome.rival = { token, club, held: ours.you };
    else keepClubTokens(id, { [kind]: token });
  }
  return outcome;
}

/** The key is kept, so that trying again after a reload makes no second member. */
export async function join(id, name) {
  const { tokens, joining } = keptClub(id);
  const key = joining?.name === name ? joining.key : randomHex(24);
  prefer({ name });
  keepClub(id, { joining: { name, key } });
  const { id: member, token } = await ask(id, "POST", "/members", { token: tokens.admin ?? tokens.invite, body: { name }, key });
  keepClub(id, { joining: null });
  keepClubTokens(id, { member: token });
  return member;
}

export async function startClub(body) {
  const made = await request("POST", "v1/clubs", { body, token: preferences.value.createKey.trim(), key: randomHex(24) });
  keepClub(made.id, { name: body.name, unsaved: true });
  keepClubTokens(made.id, { admin: made.admin_token, invite: made.invite_token, watch: made.watch_token });
  return made.id;
}
