// Getting into a game: by a link, by taking a seat, or by creating it.

import { randomHex, request } from "../api.js";
import { prefer, preferences } from "../preferences.js";
import { absolute, gameHref, go, href } from "../route.js";
import { keep, keepSeal, keepTokens, kept } from "../wallet.js";

const KINDS = ["invite", "watch", "player", "host"];
const kindOf = (parameter) => (parameter === "player" ? "seat" : parameter);

export const linkTo = (id, { seat, ...others }) => absolute(href(["game", id], { player: seat, ...others }));

export const hasTokens = (query) => KINDS.some((kind) => query.has(kind));

export const withoutTokens = (query) => Object.fromEntries([...query].filter(([name]) => !KINDS.includes(name)));

/** Keeps a link's tokens, each only once the service has accepted it, so that a bad link displaces nothing. */
export async function admit(id, query) {
  for (const parameter of KINDS.filter((kind) => query.get(kind))) {
    const [kind, token] = [kindOf(parameter), query.get(parameter)];
    const held = kept(id).tokens;
    if (held[kind] && (held[kind] === token || kind === "seat" || kind === "host")) continue;
    try {
      const view = await request("GET", `v1/games/${id}`, { token });
      if (kind !== "seat" || view.you !== null) keepTokens(id, { [kind]: token });
    } catch (error) {
      if (!held.seat && !held.host) throw error;
    }
  }
}

export function join(id, name) {
  prefer({ name });
  keep(id, { joining: { key: randomHex(24), body: { name, entropy: randomHex(32) } } });
  return finishJoining(id);
}

/** The request is stored before it is sent, so that a reload while it is under way does not lose the seat. */
export async function finishJoining(id) {
  const { joining, tokens } = kept(id);
  if (!joining) return;
  try {
    // This seal fixes the commitment and the earlier seats' entropy before the service learns ours.
    keepSeal(id, await request("GET", `v1/games/${id}/seal`, { token: tokens.invite }));
    const { token } = await request("POST", `v1/games/${id}/seats`, { token: tokens.invite, ...joining });
    keepTokens(id, { seat: token });
  } finally {
    keep(id, { joining: null });
  }
}

export async function create(body) {
  const token = preferences.value.createKey.trim();
  const made = await request("POST", "v1/games", { body, token, key: randomHex(24) });
  const seat = made.seat_tokens.find(Boolean);
  keepTokens(made.id, { seat, host: made.host_token, invite: made.invite_token, watch: made.watch_token });
  go(gameHref(made.id));
}
