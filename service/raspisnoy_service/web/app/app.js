// The page: one screen for each address.

import { Club } from "./club/club.js";
import { backoff, sleep } from "./core/api.js";
import { useObserved } from "./core/observable.js";
import { emptyOutbox } from "./core/outbox.js";
import { html, render, useErrorBoundary, useLayoutEffect } from "./core/preact.js";
import { preferences } from "./core/preferences.js";
import { route } from "./core/route.js";
import { forgetOldGames } from "./core/wallet.js";
import { loadWords, say } from "./core/words.js";
import { Game } from "./game/game.js";
import { OpenGame } from "./opened/opened.js";
import { Frame } from "./parts/frame.js";
import { DeadEnd, NoSuchPage } from "./parts/notices.js";
import { Rulebook } from "./rules/rulebook.js";
import { resumeScorepads } from "./scorepad/entries.js";
import { ScorepadSetup } from "./scorepad/setup.js";
import { SheetCheck } from "./sheet/check.js";
import { Setup } from "./start/setup.js";
import { Start } from "./start/start.js";

/** By the address's first word. Each is given the rest of the `path`, and the `query`. */
const SCREENS = new Map([
  [undefined, Start],
  ["new", Setup],
  ["game", Game],
  ["club", Club],
  ["scorepad", ScorepadSetup],
  ["open", OpenGame],
  ["rules", Rulebook],
  ["sheet", SheetCheck],
]);

function App() {
  useObserved(preferences);
  const { path, query } = useObserved(route);
  const [fault, recover] = useErrorBoundary(console.error);
  // The words after these three say what lies open on a screen, such as a dialog or a move.
  const place = String(path.slice(0, 3));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (fault) recover();
  }, [place]);

  if (fault) return html`<${Frame}><${DeadEnd} title=${say("frame.fault")}>${say("frame.fault_advice")}<//><//>`;
  const Screen = SCREENS.get(path[0]);
  return Screen ? html`<${Screen} path=${path.slice(1)} query=${query} />` : html`<${Frame}><${NoSuchPage} /><//>`;
}

async function start(failures = 0) {
  try {
    await loadWords();
  } catch {
    return sleep(backoff(failures)).then(() => start(failures + 1));
  }
  forgetOldGames();
  render(html`<${App} />`, document.getElementById("app"));
  resumeScorepads();
  return emptyOutbox();
}

start();
