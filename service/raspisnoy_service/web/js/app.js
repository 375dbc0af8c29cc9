// The page: one screen for each address.

import { Game } from "./game/game.js";
import { useObserved } from "./observable.js";
import { Frame } from "./parts/frame.js";
import { DeadEnd } from "./parts/notices.js";
import { html, render, useErrorBoundary, useLayoutEffect } from "./preact.js";
import { preferences } from "./preferences.js";
import { route } from "./route.js";
import { Rulebook } from "./rules/rulebook.js";
import { SheetCheck } from "./sheet/check.js";
import { Setup } from "./start/setup.js";
import { Start } from "./start/start.js";
import { forgetOldGames } from "./wallet.js";
import { say } from "./words.js";

const SCREENS = new Map([
  [undefined, Start],
  ["new", Setup],
  ["rules", Rulebook],
  ["sheet", SheetCheck],
]);

function App() {
  useObserved(preferences);
  const { path, query } = useObserved(route);
  const [screen, id, tab, ...rest] = path;
  const [fault, recover] = useErrorBoundary(console.error);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (fault) recover();
  }, [screen, id, tab]);

  if (fault) {
    const advice = say("Reload the page: your game is safe.", "Обновите страницу: с игрой ничего не случится.");
    return html`<${Frame}><${DeadEnd} title=${say("Something went wrong", "Что-то пошло не так")}>${advice}<//><//>`;
  }
  if (screen === "game" && /^[\w-]+$/.test(id ?? "")) {
    return html`<${Game} key=${id} id=${id} tab=${tab} rest=${rest} query=${query} />`;
  }
  const Screen = SCREENS.get(screen);
  if (Screen) return html`<${Screen} />`;
  return html`<${Frame}><${DeadEnd} title=${say("There is no such page", "Такой страницы нет")} /><//>`;
}

forgetOldGames();
render(html`<${App} />`, document.getElementById("app"));
