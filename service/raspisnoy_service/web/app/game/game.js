// One game's screens, at #/game/ID/TAB/…

import { Alerts } from "../alerts/offer.js";
import { tellRefusal } from "../core/notices.js";
import { useObserved } from "../core/observable.js";
import { html, useEffect, useMemo, useState } from "../core/preact.js";
import { isDamage } from "../core/problem.js";
import { gameHref } from "../core/route.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { IconButton } from "../parts/icon.js";
import { Loading, NoSuchPage } from "../parts/notices.js";
import { Damaged } from "../proof/proof.js";
import { Replay } from "../replay/replay.js";
import { Scorepad } from "../scorepad/pad.js";
import { PadScores } from "../scorepad/unsent.js";
import { ScoreSheet } from "../scores/scores.js";
import { Alarms } from "../signing/alarm.js";
import { Table } from "../table/table.js";
import { findClub, finishJoining, hasTokens } from "./admission.js";
import { Arrival, Refused } from "./arrival.js";
import { Asking } from "./asking.js";
import { LiveGame } from "./live.js";
import { Lobby } from "./lobby.js";
import { TableMenu } from "./menu.js";

/** Each is given the `game`, its `view`, the rest of the `path`, and the `query`. */
const TABS = [
  { name: "table", address: [], Screen: Table, layout: "room" },
  { name: "scores", address: ["scores"], Screen: ScoreSheet, layout: "page" },
  { name: "replay", address: ["replay"], Screen: Replay, layout: "room" },
];
const SCOREPAD = { name: "scorepad", address: [], Screen: Scorepad, layout: "room" };
const LOBBY = { name: "table", Screen: Lobby, layout: "page" };

export function Game({ path: [id, ...path], query }) {
  if (!/^[\w-]+$/.test(id ?? "")) return html`<${Frame}><${NoSuchPage} /><//>`;
  return html`<${hasTokens(query) ? Arrival : Admitted} key=${id} id=${id} path=${path} query=${query} />`;
}

function Admitted({ id, path: [asked, ...path], query }) {
  const game = useMemo(() => new LiveGame(id), [id]);
  const { view, error } = useObserved(game);
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => {
    findClub(id)
      .then(() => finishJoining(id))
      .catch(tellRefusal)
      .then(() => game.follow());
    return () => game.stop();
  }, [game]);

  if (error) return isDamage(error) ? html`<${Damaged} game=${game} />` : html`<${Refused} error=${error} />`;
  if (!view) return html`<${Frame}><${Loading} /><//>`;

  const tabs = view.status === "waiting" ? [] : view.cards === "real" ? [SCOREPAD, { ...TABS[1], Screen: PadScores }, TABS[2]] : TABS;
  const shown = tabs.find(({ name }) => name === asked) ?? tabs[0] ?? LOBBY;
  const label = ({ name }) => say(`game.tabs.${name}`);
  const yourTurn = view.legal.length > 0 && view.you !== null && !view.seats[view.you].bot;
  const dot = yourTurn && shown !== tabs[0] && html`<span class="dot" role="img" aria-label=${say("table.your_turn")}></span>`;
  return html`
    <${Frame}
      title=${label(shown)}
      links=${tabs.map((tab) => [gameHref(id, ...tab.address), [label(tab), tab === tabs[0] && dot], tab === shown])}
      layout=${shown.layout}
      bar=${html`<${Alarms} view=${view} /><${Asking} game=${game} view=${view} showsEnding=${shown === tabs[0]} /><${Alerts} view=${view} />`}
      tools=${html`<${IconButton} name="people" label=${say("game.menu")} onClick=${() => setMenuOpen(true)} />`}
    >
      <${shown.Screen} game=${game} view=${view} path=${path} query=${query} />
      ${menuOpen && html`<${TableMenu} game=${game} view=${view} onClose=${() => setMenuOpen(false)} />`}
    <//>
  `;
}
