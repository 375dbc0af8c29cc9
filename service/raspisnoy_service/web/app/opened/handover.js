// @ts-check
// The file that this tab has opened, and how another screen hands one over. It never leaves the tab for good: each
// request brings it to the service, which keeps nothing.

import { Observable } from "../core/observable.js";
import { gameHref, go, OPENED } from "../core/route.js";
import { written } from "../core/words.js";

const KEY = "raspisnoy.opened";

/** A Blob, or null. */
export const openedFile = new Observable(restored());

/** @param {Blob} file */
export function openGame(file) {
  openedFile.set(file);
  go(gameHref(OPENED, "replay"));
  remember(file);
}

/**
 * Whether a file that starts with this text is an export, a saved page or a transcript, and so no score sheet.
 * @param {string} start
 */
export function isGame(start) {
  // A sheet may note each round's turn-up, so one card proves nothing: it takes a trick, or two hands running.
  const card = `[ \\t,]*(?:${written("opened.card_pattern")})\\ufe0f?`;
  const trick = `^[> \\t]*1\\s*[.)]${card}(?: ?\\(.*?\\))?${card}(?!\\p{L})`;
  const hand = `^.+:(?:${card})+[ \\t.]*$`;
  const isExport = /^\s*\{[^\n]*"(?:commitment|game_id)"|<!-- Raspisnoy/.test(start);
  return isExport || new RegExp(`${trick}|${hand}\\s+${hand}`, "imu").test(start);
}

/** So that a reload keeps it. A file that the browser has no room for is simply asked for again. @param {Blob} file */
function remember(file) {
  const reader = new FileReader();
  reader.onload = () => {
    try {
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, String(reader.result).split(",").at(-1) ?? "");
    } catch {}
  };
  reader.readAsDataURL(file);
}

function restored() {
  try {
    const kept = sessionStorage.getItem(KEY);
    return kept ? new Blob([Uint8Array.from(atob(kept), (char) => char.charCodeAt(0))]) : null;
  } catch {
    return null;
  }
}
