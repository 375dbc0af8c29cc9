// @ts-check
// At a table: the offer of notifications, and their switch.

import { useObserved } from "../core/observable.js";
import { html, useLayoutEffect, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { load, save } from "../core/storage.js";
import { say } from "../core/words.js";
import { Strip } from "../game/strip.js";
import { Failure } from "../parts/notices.js";
import { canPush, clearNotifications, pushIsOn, turnPushOff, turnPushOn } from "./push.js";
import { hasEnded, isAwaited, stillFor } from "./waits.js";
import { leaveScreen, noteScreen } from "./watch.js";

/** @typedef {import("./waits.js").View} View */

const DECLINED = "alerts-declined";
const LONG_SECONDS = 600;

/** @param {View} view */
const mayBeCalled = (view) => view.you !== null && view.cards === "dealt" && !hasEnded(view) && isAwaited(view);

/** Without a timer, the turns are long if this one is. @param {View} view */
const turnsAreLong = (view) => (view.turn_seconds ?? stillFor(view)) >= LONG_SECONDS;

/** Why a closed page cannot be told of a turn here, or null if it can. */
function obstacle() {
  if (!isSecureContext) return say("alerts.obstacles.plain_http");
  if (!canPush()) return say("alerts.obstacles.browser");
  return Notification.permission === "denied" ? say("alerts.obstacles.blocked") : null;
}

/** @param {View} view */
async function turnOn(view) {
  const granted = await turnPushOn(view).catch((/** @type {any} */ error) => {
    throw new Error(say("alerts.failed", { reason: error.message }));
  });
  if (!granted) throw new Error(say("alerts.obstacles.blocked"));
}

/** Stands above each of a game's screens. @param {{view: View}} props */
export function Alerts({ view }) {
  const on = useObserved(pushIsOn);
  const [declined, setDeclined] = useState(() => load(DECLINED));
  // Not useEffect, which a hidden tab delays.
  useLayoutEffect(() => noteScreen(view), [view]);
  useLayoutEffect(() => {
    const clear = () => clearNotifications(view.id);
    clear();
    document.addEventListener("visibilitychange", clear);
    return () => document.removeEventListener("visibilitychange", clear);
  }, [view.seq]);
  useLayoutEffect(() => () => leaveScreen(view.id), [view.id]);

  if (on || declined || !mayBeCalled(view) || !turnsAreLong(view)) return null;
  const decline = () => {
    save(DECLINED, true);
    setDeclined(true);
  };
  const why = obstacle();
  const buttons = why ? [] : [[say("alerts.turn_on"), () => turnOn(view), true]];
  return html`<${Strip} class="notifying" buttons=${buttons} onClose=${decline}>${why ?? say("alerts.offer")}<//>`;
}

/** In the table's menu. It is one switch for all of this browser's games. @param {{view: View}} props */
export function AlertSwitch({ view }) {
  const on = useObserved(pushIsOn);
  const { busy, error, run } = useAction();
  if (!mayBeCalled(view)) return null;
  const why = obstacle();
  if (why) return html`<p class="quiet">${why}</p>`;
  return html`
    <div class="row">
      <button class="button small" aria-busy=${busy} onClick=${() => run(on ? turnPushOff : () => turnOn(view))}>
        ${say(on ? "alerts.turn_off" : "alerts.turn_on_here")}
      </button>
      <${Failure} error=${error} />
    </div>
  `;
}
