// What stands between a link and its game: the tokens' check, a choice of seat, or a refusal.

import { html, useEffect, useState } from "../core/preact.js";
import { href, replace, route } from "../core/route.js";
import { namesOf, say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Frame } from "../parts/frame.js";
import { DeadEnd, Loading } from "../parts/notices.js";
import { admit, chooseSeat, withoutTokens } from "./admission.js";
import { noteLinkSaved } from "./ownlink.js";

export function Arrival({ id, query }) {
  const [{ refusal, seats }, setOutcome] = useState({});
  function enter() {
    if (query.has("player")) noteLinkSaved(id);
    replace(href(route.value.path, withoutTokens(query)));
  }
  useEffect(() => {
    setOutcome({});
    const stillHere = () => route.value.query === query;
    admit(id, query).then(
      (seats) => stillHere() && (seats ? setOutcome({ seats }) : enter()),
      (refusal) => stillHere() && setOutcome({ refusal }),
    );
  }, [query]);
  function choose(seat) {
    chooseSeat(id, seat, seats);
    enter();
  }
  if (refusal) return html`<${Refused} error=${refusal} />`;
  return html`<${Frame}>${seats ? html`<${WhichSeat} seats=${seats} onChoose=${choose} />` : html`<${Loading} />`}<//>`;
}

function WhichSeat({ seats, onChoose }) {
  const origins = [say("game.seat.from_link"), say("game.seat.held")];
  return html`
    <section class="panel narrow stack">
      <div>
        <h1>${say("game.seat.title")}</h1>
        <p class="quiet">${say("game.seat.hint")}</p>
      </div>
      ${seats.map(
        ({ view }, index) => html`
          <button class="button seat-choice" onClick=${() => onChoose(seats[index])}>
            <${Avatar} seat=${view.you} player=${view.seats[view.you]} />
            <span class="who"><bdi>${namesOf(view)[view.you]}</bdi><small>${origins[index]}</small></span>
          </button>
        `,
      )}
    </section>
  `;
}

export function Refused({ error }) {
  const reasons = { 401: say("game.refused.private"), 404: say("game.refused.unknown") };
  return html`<${Frame}><${DeadEnd} title=${say("game.refused.title")}>${error.seated ? say("game.refused.seat") : (reasons[error.status] ?? error.message)}<//><//>`;
}
