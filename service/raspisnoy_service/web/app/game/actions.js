// What the service says may be done now besides moving. An action is {method, path, body, token}, its path from the game's.

import { randomHex } from "../core/api.js";
import { useReply } from "../core/requests.js";
import { isLate } from "./absence.js";

/** Of a view that was read with `token`. Taking a seat that is kept for it comes first, with that seat in its body. */
function actionsOf(game, { actions, kept_for_you: seat }, token) {
  const listed = (actions ?? []).map((action) => ({ ...action, path: action.path.slice(`/${game.path}`.length) }));
  const sitDown = seat === null ? [] : [{ method: "POST", path: "/seats", body: { seat } }];
  return [...sitDown, ...listed].map((action) => ({ ...action, token }));
}

class Actions {
  #all;

  constructor(all) {
    this.#all = all;
  }

  /** Those with this method and path, whose body has these fields. */
  all(method, path, fields = {}) {
    const fits = ({ body }) => Object.entries(fields).every(([name, value]) => body?.[name] === value);
    return this.#all.filter((action) => action.method === method && action.path === path && fits(action));
  }

  find(method, path, fields) {
    return this.all(method, path, fields)[0];
  }
}

/** The actions of the token that reads the game, and then those of this browser's tokens of the given `kinds`. */
export function useActions(game, view, kinds = []) {
  const others = [...new Set(kinds.map((kind) => game.tokens[kind]))].filter((token) => token && token !== game.token);
  const ask = (token, signal) =>
    game.ask("GET", "?actions=true", { token, signal, hasty: true }).then(
      (seen) => actionsOf(game, seen, token),
      () => [], // a token that has been replaced may do nothing
    );
  const { reply } = useReply((signal) => Promise.all(others.map((token) => ask(token, signal))), [others, others.length && [view.seq, isLate(view)]]);
  return new Actions([...actionsOf(game, view, game.token), ...(others.length && reply ? reply.flat() : [])]);
}

export const perform = (game, { method, path, body, token }) =>
  game.change(method, path, { token, body: body ?? undefined, key: method === "POST" ? randomHex(24) : undefined });

/** The token with which to ask the table for something: the host's where that settles it, or else the seat's. */
export function moverToken(game, view) {
  const { host, seat } = game.tokens;
  const seated = view.you !== null && !view.seats[view.you].kept ? seat : undefined;
  return view.authority === "host" ? (host ?? seated) : (seated ?? host);
}
