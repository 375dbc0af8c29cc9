// What lies over the felt when a round or the game ends.

import { ClubOffer } from "../club/elsewhere.js";
import { html } from "../core/preact.js";
import { gameHref, href } from "../core/route.js";
import { roundName, say } from "../core/words.js";
import { HowItEnded } from "../game/ending.js";
import { PlayAgain } from "../game/rematch.js";
import { NewAndOld } from "../replay/again.js";
import { CheckedStandings } from "../scores/checked.js";
import { RoundPoints } from "./points.js";

export const RoundSummary = ({ scene, onDone }) => html`
  <div class="summary sheet-over">
    <div class="row spread">
      <h2>${roundName(scene.scored.number)}</h2>
      <button class="button small" onClick=${onDone}>${say("table.go_on")}</button>
    </div>
    <${RoundPoints} view=${scene.view} scored=${scene.scored} />
  </div>
`;

export const Finale = ({ game, view }) => html`
  <div class="finale sheet-over">
    <${HowItEnded} view=${view} />
    <${NewAndOld} view=${view} />
    <${CheckedStandings} game=${game} view=${view} />
    <${ClubOffer} view=${view} tokens=${game.tokens} />
    <div class="row">
      <${PlayAgain} game=${game} view=${view} />
      <a class="button" href=${gameHref(view.id, "scores")}>${say("scores.title")}</a>
      ${view.last_round && view.cards !== "real" && html`<a class="button" href=${href(["game", view.id, "replay"], { review: 1 })}>${say("review.title")}</a>`}
    </div>
  </div>
`;
