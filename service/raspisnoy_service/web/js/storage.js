// JSON in localStorage. Where the browser refuses, values last as long as the tab, and `forgetful` says so.

import { Observable } from "./observable.js";

const PREFIX = "raspisnoy.";
const unsaved = new Map();

export const forgetful = new Observable(false);

export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Null deletes. */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    forgetful.set(true);
  }
}

export function keys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...unsaved.keys(), ...ours.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...unsaved.keys()];
  }
}
