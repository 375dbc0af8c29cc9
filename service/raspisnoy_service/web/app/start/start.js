// The first screen.

import { Card } from "../cards/card.js";
import { OwnClubs } from "../club/elsewhere.js";
import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { create } from "../game/admission.js";
import { Form, Segments } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { CreationFailure, FORMAT, NameField, ownSeat, PlayersField } from "./creating.js";
import { chosenLevel, LevelField } from "./level.js";
import { OwnGames, PublicGames } from "./lists.js";

const SHORT_GAME = { max_cards: 3 };

export const Start = () => html`
  <${Frame}>
    <section class="hero">
      <div class="pitch">
        <div class="fan" aria-hidden="true">${["TC", "JD", "QS", "KH", "JK"].map((card) => html`<${Card} card=${card} />`)}</div>
        <h1>${say("start.title")}</h1>
        <p>
          ${say("start.pitch")}
        </p>
      </div>
      <${PlayNow} />
    </section>
    <${OwnClubs} />
    <${OwnGames} />
    <${PublicGames} />
    <div class="tiles">
      ${tile("#/rules", "book", say("start.rules"), say("start.rules_hint"))}
      ${tile("#/club/new", "crown", say("club.start"), say("club.start_hint"))}
      ${tile("#/sheet", "sheet", say("start.sheet"), say("start.sheet_hint"))}
    </div>
    <footer><a href="docs">${say("start.api")}</a></footer>
  <//>
`;

const tile = (to, icon, title, text) => html`
  <a class="tile panel" href=${to}><${Icon} name=${icon} /><span class="who"><b>${title}</b><small>${text}</small></span></a>
`;

function PlayNow() {
  const [players, setPlayers] = useState(4);
  const [short, setShort] = useState(false);
  const { busy, error, run } = useAction();
  const bots = Array.from({ length: players - 1 }, () => ({ bot: chosenLevel() }));
  const play = () => create({ format: FORMAT, seats: [ownSeat(), ...bots], rules: short ? SHORT_GAME : {} });
  const lengths = [
    [false, say("start.full")],
    [true, say("start.short")],
  ];
  return html`
    <${Form} class="panel stack" onSubmit=${() => run(play)}>
      <${NameField} />
      <${PlayersField} value=${players} onChange=${setPlayers} />
      <${Segments} label=${say("start.length")} options=${lengths} value=${short} onChange=${setShort} />
      <${LevelField} />
      <${CreationFailure} error=${error} />
      <button class="button primary large" aria-busy=${busy}>${say("start.play")}</button>
      <a class="button large" href="#/new"><${Icon} name="people" />${say("start.set_up")}</a>
      <a class="button large" href="#/scorepad"><${Icon} name="pencil" />${say("scorepad.offer")}</a>
    <//>
  `;
}
