// JSON in localStorage. Where the browser refuses, values last as long as the tab, and `forgetful` says so.

import { Observable } from "./observable.js";
import { useState } from "./preact.js";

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

/** Like useState for an object, but it outlives its screen and a reload, until the tab is closed. */
export function useDraft(key, blank) {
  const [draft, setDraft] = useState(() => {
    try {
      return { ...blank, ...JSON.parse(sessionStorage.getItem(PREFIX + key)) };
    } catch {
      return blank;
    }
  });
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(draft));
  } catch {
    // The draft then lasts as long as its screen.
  }
  return [draft, setDraft];
}

export function keys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...unsaved.keys(), ...ours.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...unsaved.keys()];
  }
}
