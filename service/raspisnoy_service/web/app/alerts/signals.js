// @ts-check
// How an open page says that a game waits: a line on every screen, the tab's title and icon, and a chime.

import { useObserved } from "../core/observable.js";
import { html, useState } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { href } from "../core/route.js";
import { load, save } from "../core/storage.js";
import { listed, namesOf, say } from "../core/words.js";
import { Icon, IconButton } from "../parts/icon.js";
import { isAwaited } from "./waits.js";
import { calls, isOnScreen } from "./watch.js";

/** @typedef {import("./watch.js").Call} Call */

const CHIMED = "alerts-chimed";
const CALLING_ICON = "static/icon-calling.svg";
const NOTES = [660, 880];

/** @type {Set<string>} The keys of the calls whose line was closed. */
const closed = new Set();

/** What the tab's title should be while a game waits, or else null. */
export function useCallingTitle() {
  const [call] = /** @type {Call[]} */ (useObserved(calls));
  return call ? `● ${say(`alerts.waits.${call.wait}`)}` : null;
}

/** The way to a game that waits, from any other screen. */
export function CallLine() {
  const [, redraw] = useState(0);
  const waiting = /** @type {Call[]} */ (useObserved(calls));
  const call = waiting.find(({ view, key }) => !isOnScreen(view.id) && !closed.has(key));
  if (!call) return null;
  const { view, wait, key } = call;
  const others = namesOf(/** @type {any} */ (view)).filter(
    (/** @type {string} */ _, /** @type {number} */ seat) => seat !== (view.you ?? view.kept_for_you),
  );
  const close = () => redraw(closed.add(key).size);
  return html`
    <div class="banner calling">
      <a href=${href([...(view.club ? ["club", view.club] : []), "game", view.id])}>
        <b>${say(`alerts.waits.${wait}`)}</b><bdi>${listed(others)}</bdi><${Icon} name="forward" />
      </a>
      <${IconButton} name="close" label=${say("common.close")} onClick=${close} />
    </div>
  `;
}

const icon = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=icon]"));
const usualIcon = icon?.href ?? "";

calls.watch((/** @type {Call[]} */ now) => {
  const awaited = now.filter(({ view }) => isAwaited(view));
  if (icon) icon.href = awaited.length > 0 ? CALLING_ICON : usualIcon;
  navigator.setAppBadge?.(awaited.length).catch(() => {});
  // What any tab has shown or chimed for is not chimed for again.
  const known = load(CHIMED) ?? [];
  const fresh = awaited.map(({ key }) => key).filter((key) => !known.includes(key));
  if (fresh.length === 0) return;
  save(CHIMED, [...fresh, ...known].slice(0, 50));
  if (document.hidden && preferences.value.chime !== false) chime();
});

/** A browser stays silent until its user has touched the page. */
function chime() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  for (const [index, frequency] of NOTES.entries()) {
    const at = audio.currentTime + index * 0.15;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.4);
  }
  setTimeout(() => audio.close(), 1000);
}
