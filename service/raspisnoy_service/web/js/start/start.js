// The first screen.

import { Card } from "../cards/card.js";
import { create } from "../game/admission.js";
import { Form, Segments } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { html, useState } from "../preact.js";
import { useAction } from "../requests.js";
import { say } from "../words.js";
import { CreationFailure, NameField, ownSeat, PlayersField } from "./creating.js";
import { OwnGames, PublicGames } from "./lists.js";

const SHORT_GAME = { max_cards: 3 };

export const Start = () => html`
  <${Frame}>
    <section class="hero">
      <div class="pitch">
        <div class="fan" aria-hidden="true">${["TC", "JD", "QS", "KH", "JK"].map((card) => html`<${Card} card=${card} />`)}</div>
        <h1>${say("Raspisnoy", "Расписной покер")}</h1>
        <p>
          ${say(
            "Say how many tricks you will take, then take exactly that many. We keep the score.",
            "Закажите взятки и возьмите ровно столько. Запись — за нами.",
          )}
        </p>
      </div>
      <${PlayNow} />
    </section>
    <${OwnGames} />
    <${PublicGames} />
    <div class="tiles">
      ${tile("#/rules", "book", say("Learn the rules", "Правила игры"), say("One page, with the points that players argue about.", "Одна страница, включая всё, о чём обычно спорят."))}
      ${tile("#/sheet", "sheet", say("Played with real cards?", "Играли настоящими картами?"), say("We check your score sheet and say who really won.", "Проверим вашу запись и скажем, кто выиграл на самом деле."))}
    </div>
    <footer><a href="docs">${say("API reference", "Справочник API")}</a></footer>
  <//>
`;

const tile = (to, icon, title, text) => html`
  <a class="tile panel" href=${to}><${Icon} name=${icon} /><span class="who"><b>${title}</b><small>${text}</small></span></a>
`;

function PlayNow() {
  const [players, setPlayers] = useState(4);
  const [short, setShort] = useState(false);
  const { busy, error, run } = useAction();
  const bots = Array.from({ length: players - 1 }, () => ({ bot: "normal" }));
  const play = () => create({ seats: [ownSeat(), ...bots], rules: short ? SHORT_GAME : {} });
  const lengths = [
    [false, say("Full", "Полная")],
    [true, say("Short, to 3 cards", "Короткая, до 3 карт")],
  ];
  return html`
    <${Form} class="panel stack" onSubmit=${() => run(play)}>
      <${NameField} />
      <${PlayersField} value=${players} onChange=${setPlayers} />
      <${Segments} label=${say("Game", "Партия")} options=${lengths} value=${short} onChange=${setShort} />
      <${CreationFailure} error=${error} />
      <button class="button primary large" aria-busy=${busy}>${say("Play against bots", "Играть с ботами")}</button>
      <a class="button large" href="#/new"><${Icon} name="people" />${say("Set up a table for friends", "Собрать стол с друзьями")}</a>
    <//>
  `;
}
