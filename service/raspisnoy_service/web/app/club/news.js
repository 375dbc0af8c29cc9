// Keeping a club's screens up to date.

import { sleep } from "../core/api.js";
import { Line } from "../core/lines.js";
import { useEffect, useState } from "../core/preact.js";
import { keptClub } from "../core/wallet.js";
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

/** The views of the member's unfinished games, from the club's feed. */
export function useMembersGames(id) {
  const token = id && keptClub(id).tokens.member;
  const [views, setViews] = useState([]);
  useEffect(() => {
    const controller = new AbortController();
    setViews([]);
    if (token) follow(id, { token, signal: controller.signal }, setViews);
    return () => controller.abort();
  }, [id, token]);
  return views;
}

async function follow(id, options, onViews) {
  const line = new Line(options.signal);
  const views = new Map();
  for (let after = null; !options.signal.aborted; await sleep(line.held && after ? PAUSE_MS : GLANCE_EVERY_MS)) {
    const { held } = line;
    try {
      const query = after ? `?${new URLSearchParams({ after, wait: held ? WAIT_SECONDS : 0 })}` : "";
      const { items, next } = await ask(id, "GET", `/feed${query}`, held ? { ...options, signal: line.signal } : options);
      if (!after) views.clear();
      for (const { game, view } of items) {
        if (["waiting", "running"].includes(view.status)) views.set(game, view);
        else views.delete(game);
      }
      if (!after || items.length > 0) onViews([...views.values()]);
      after = next;
    } catch (error) {
      if (isRefusal(error)) return onViews([]);
      if (error.name !== "AbortError") after = null; // such as an expired cursor
    }
  }
}
