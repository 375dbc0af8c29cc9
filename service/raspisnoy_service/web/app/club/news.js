// Keeping a club's screens up to date.

import { sleep } from "../core/api.js";
import { html, useEffect, useState } from "../core/preact.js";
import { keptClub } from "../core/wallet.js";
import { say } from "../core/words.js";
import { ask, isRefusal } from "./access.js";

const RELOAD_EVERY_MS = 10_000;
const WAIT_SECONDS = 20;
const GLANCE_EVERY_MS = 5000;
const PAUSE_MS = 300;

/** [a number that grows whenever lists are due to be loaded again, the function that makes them so now]. */
export function useEdition() {
  const [edition, setEdition] = useState(0);
  const renew = () => setEdition((now) => now + 1);
  useEffect(() => {
    const renewInSight = () => document.hidden || renew();
    const timer = setInterval(renewInSight, RELOAD_EVERY_MS);
    document.addEventListener("visibilitychange", renewInSight);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", renewInSight);
    };
  }, []);
  return [edition, renew];
}

/**
 * The views of the member's unfinished games, from the club's feed. Only `eager` holds a connection open:
 * a browser has six to a host, and every table takes one.
 */
export function useMembersGames(id, eager = false) {
  const token = id && keptClub(id).tokens.member;
  const [views, setViews] = useState([]);
  useEffect(() => {
    const controller = new AbortController();
    setViews([]);
    if (token) follow(id, { token, signal: controller.signal }, eager, setViews);
    return () => controller.abort();
  }, [id, token]);
  return views;
}

async function follow(id, options, eager, onViews) {
  const views = new Map();
  for (let after = null; !options.signal.aborted; await sleep(eager && after ? PAUSE_MS : GLANCE_EVERY_MS)) {
    if (document.hidden && !eager) continue;
    try {
      const query = after ? `?${new URLSearchParams({ after, wait: eager ? WAIT_SECONDS : 0 })}` : "";
      const { items, next } = await ask(id, "GET", `/feed${query}`, options);
      if (!after) views.clear();
      for (const { game, view } of items) {
        if (["waiting", "running"].includes(view.status)) views.set(game, view);
        else views.delete(game);
      }
      if (!after || items.length > 0) onViews([...views.values()]);
      after = next;
    } catch (error) {
      if (isRefusal(error)) return onViews([]);
      after = null; // such as an expired cursor
    }
  }
}

/** What a game of the member's wants of them: "turn", "seat" or nothing. */
export function wantOf(view) {
  if (view.you === null) return view.kept_for_you == null ? null : view.cards === "real" ? "confirm" : "seat";
  return view.legal.length > 0 && !view.seats[view.you].bot ? "turn" : null;
}

export const Want = ({ want }) => want && html`<mark>${say(`club.wants.${want}`)}</mark> `;
