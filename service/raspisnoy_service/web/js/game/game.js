// One game's screens: the table, the score sheet and the replay.

import { useObserved } from "../observable.js";
import { Frame } from "../parts/frame.js";
import { IconButton } from "../parts/icon.js";
import { DeadEnd, Loading } from "../parts/notices.js";
import { html, useEffect, useMemo, useState } from "../preact.js";
import { Replay } from "../replay/replay.js";
import { gameHref, href, replace, route, whole } from "../route.js";
import { ScoreSheet } from "../scores/scores.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { admit, finishJoining, hasTokens, withoutTokens } from "./admission.js";
import { LiveGame } from "./live.js";
import { Lobby } from "./lobby.js";
import { TableMenu } from "./menu.js";

export function Game({ id, query, ...place }) {
  const [refusal, setRefusal] = useState(null);
  const arriving = hasTokens(query);
  useEffect(() => {
    setRefusal(null);
    if (!arriving) return;
    const stillHere = () => route.value.query === query;
    admit(id, query).then(
      () => stillHere() && replace(href(route.value.path, withoutTokens(query))),
      (error) => stillHere() && setRefusal(error),
    );
  }, [query]);
  if (arriving) return html`<${Frame}>${refusal ? html`<${Refused} error=${refusal} />` : html`<${Loading} />`}<//>`;
  return html`<${Admitted} id=${id} query=${query} ...${place} />`;
}

function Admitted({ id, tab, rest, query }) {
  const game = useMemo(() => new LiveGame(id), [id]);
  const { view, error } = useObserved(game);
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => {
    finishJoining(id)
      .catch(() => {}) // the lobby then offers the seat again, or the table shows that it is full
      .then(() => game.follow());
    return () => game.stop();
  }, [game]);

  if (error) return html`<${Frame}><${Refused} error=${error} /><//>`;
  if (!view) return html`<${Frame}><${Loading} /><//>`;

  const shown = view.status !== "waiting" && ["scores", "replay"].includes(tab) ? tab : "table";
  const tabs = {
    table: [gameHref(id), say("Table", "Стол")],
    scores: [gameHref(id, "scores"), say("Score", "Счёт")],
    replay: [gameHref(id, "replay"), say("Replay", "Повтор")],
  };
  const yourTurn = view.legal.length > 0;
  const links = Object.entries(tabs).map(([name, [to, label]]) => {
    const called = name === "table" && shown !== name && yourTurn;
    const dot = html`<span class="dot" role="img" aria-label=${say("your turn", "ваш ход")}></span>`;
    return [to, html`${label}${called && dot}`, name === shown];
  });
  const [first, second] = rest.map(whole);
  const waiting = view.status === "waiting";
  const screens = {
    table: () => html`<${waiting ? Lobby : Table} game=${game} view=${view} />`,
    scores: () => html`<${ScoreSheet} game=${game} view=${view} round=${first} seat=${second} />`,
    replay: () => html`<${Replay} game=${game} view=${view} move=${first} eyes=${whole(query.get("seat"))} />`,
  };
  return html`
    <${Frame}
      title=${yourTurn ? say("Your turn", "Ваш ход") : tabs[shown][1]}
      links=${waiting ? [] : links}
      layout=${waiting || shown === "scores" ? "page" : "room"}
      tools=${html`<${IconButton} name="people" label=${say("This table", "Этот стол")} onClick=${() => setMenuOpen(true)} />`}
    >
      ${screens[shown]()}
      ${menuOpen && html`<${TableMenu} game=${game} view=${view} onClose=${() => setMenuOpen(false)} />`}
    <//>
  `;
}

function Refused({ error }) {
  const reasons = {
    401: say(
      "This game is private. Open it by the whole link that you were sent.",
      "Это закрытая игра. Откройте её по присланной ссылке, скопировав ссылку целиком.",
    ),
    404: say(
      "There is no such game, or its link has been replaced. Ask the host for a new one.",
      "Такой игры нет, или ссылку заменили. Попросите у хозяина стола новую.",
    ),
  };
  return html`<${DeadEnd} title=${say("This game cannot be opened", "Игру не открыть")}>${reasons[error.status] ?? error.message}<//>`;
}
