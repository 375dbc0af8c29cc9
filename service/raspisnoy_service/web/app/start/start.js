// The first screen.

import { Card } from "../cards/card.js";
import { OwnClubs } from "../club/elsewhere.js";
import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { AgainstBots } from "./bots.js";
import { OwnGames, PublicGames } from "./lists.js";

export const Start = () => html`
  <${Frame}>
    <section class="hero">
      <div class="pitch">
        <div class="fan" aria-hidden="true">${["TC", "JD", "QS", "KH", "JK"].map((card) => html`<${Card} card=${card} />`)}</div>
        <h1>${say("start.title")}</h1>
        <p>${say("start.pitch")}</p>
      </div>
      <div class="panel">
        <${AgainstBots} />
        <div class="with-people">
          <a class="button large" href="#/new"><${Icon} name="people" />${say("start.set_up")}</a>
          <a class="button large" href="#/scorepad"><${Icon} name="pencil" />${say("scorepad.offer")}</a>
          <a class="button large" href="#/open"><${Icon} name="upload" />${say("opened.title")}</a>
        </div>
      </div>
    </section>
    <div class="columns">
      <div class="stack"><${OwnClubs} /><${OwnGames} /></div>
      <${PublicGames} />
    </div>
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
