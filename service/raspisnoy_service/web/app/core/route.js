// The address. Everything is in the fragment, which a browser never sends: #/game/ID/replay/12?seat=0

import { Observable } from "./observable.js";

function current() {
  const [path, query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export const route = new Observable(current());
addEventListener("hashchange", () => route.set(current()));

export function href(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  return `#/${path.join("/")}${given && "?"}${given}`;
}

/** Stands for the id of a game that was opened from a file. */
export const OPENED = "file";
export const gameHref = (id, ...rest) => href([id === OPENED ? "open" : "game", id, ...rest]);

export const absolute = (fragment) => location.origin + location.pathname + fragment;

export function go(fragment) {
  location.hash = fragment;
}

/** Goes there without a new entry in the history. */
export function replace(fragment) {
  history.replaceState(null, "", fragment);
  route.set(current());
}

/** A whole number from the address, or null. */
export const whole = (text) => (/^\d{1,6}$/.test(text ?? "") ? Number(text) : null);
