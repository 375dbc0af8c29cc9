// Where clubs show on other screens: the start, a table, and a game's end.

import { html } from "../core/preact.js";
import { href } from "../core/route.js";
import { keptClub, ownClubs } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Icon } from "../parts/icon.js";
import { clubHref } from "./access.js";
import { useMembersGames, wantOf } from "./news.js";

export function OwnClubs() {
  const clubs = ownClubs();
  if (clubs.length === 0) return null;
  return html`
    <section class="panel">
      <h2>${say("club.own")}</h2>
      <ul class="games list">${clubs.map((club) => html`<${OwnClub} key=${club.id} club=${club} />`)}</ul>
    </section>
  `;
}

function OwnClub({ club }) {
  const wants = useMembersGames(club.id).map(wantOf);
  const call = (want) => {
    const count = wants.filter((each) => each === want).length;
    return count > 0 && html`<mark>${say(`club.calls.${want}`, { count })}</mark> `;
  };
  return html`
    <li>
      <a class="who" href=${clubHref(club.id)}><b><bdi>${club.name}</bdi></b><small>${call("turn")}${call("seat")}</small></a>
      <${Icon} name="forward" />
    </li>
  `;
}

/** At a table: the way to another of the member's games in which it is their turn. */
export function TurnElsewhere({ view }) {
  const other = useMembersGames(view.club).find((game) => game.id !== view.id && wantOf(game) === "turn");
  return other && html`<a class="elsewhere" href=${clubHref(view.club, "game", other.id)}>${say("club.turn_elsewhere")}<${Icon} name="forward" /></a>`;
}

/** At a game's end: the way back to its club or, for a company that has none, the offer of one. */
export function ClubOffer({ view, tokens }) {
  if (view.club) return keptClub(view.club).name && html`<a class="club-offer" href=${clubHref(view.club, "standings")}>${say("club.to_standings")}</a>`;
  const company = view.status === "finished" && view.seats.filter(({ name }) => name).length > 1 && (view.you !== null || tokens.host);
  return company && html`<a class="club-offer" href=${href(["club", "new"], { from: view.id })}>${say("club.offer")}</a>`;
}
