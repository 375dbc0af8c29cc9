// Where clubs show on other screens: the start, and a game's end.

import { calls } from "../alerts/watch.js";
import { useObserved } from "../core/observable.js";
import { html } from "../core/preact.js";
import { gameHref, href } from "../core/route.js";
import { keptClub, ownClubs } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Icon } from "../parts/icon.js";
import { clubHref } from "./access.js";
import { GameEntry } from "./games.js";
import { useEdition } from "./news.js";
import { byUrgency, useWaiting, WaitingList } from "./waiting.js";

export function OwnClubs() {
  const clubs = ownClubs();
  const entry = (club) => html`<li key=${club.id}><a class="who" href=${clubHref(club.id)}><b><bdi>${club.name}</bdi></b></a><${Icon} name="forward" /></li>`;
  return html`
    <${AllThatWaits} clubs=${clubs} />
    ${clubs.length > 0 && html`<section class="panel"><h2>${say("club.own")}</h2><ul class="games list">${clubs.map(entry)}</ul></section>`}
  `;
}

/** In this browser's clubs, and in its games outside them. */
function AllThatWaits({ clubs }) {
  const [edition] = useEdition();
  const called = useObserved(calls);
  const inClubs = useWaiting(clubs.map(({ id }) => id), [edition, called.map(({ key }) => key)]);
  const outside = called.filter(({ view }) => !keptClub(view.club).tokens.member).map(({ view, wait }) => ({ game: view, want: wait }));
  const all = byUrgency([...inClubs, ...outside]);
  const entry = ({ game, want, club }) => {
    const to = !club ? gameHref(game.id) : want === "settle" ? clubHref(club) : clubHref(club, "game", game.id);
    return html`<${GameEntry} key=${game.id} club=${{ members: [] }} game=${game} want=${want} to=${to} where=${club && keptClub(club).name} />`;
  };
  return all.length > 0 && html`<${WaitingList}>${all.map(entry)}<//>`;
}

/** At a game's end: the way back to its club or, for a company that has none, the offer of one. */
export function ClubOffer({ view, tokens }) {
  if (view.club) return keptClub(view.club).name && html`<a class="club-offer" href=${clubHref(view.club, "standings")}>${say("club.to_standings")}</a>`;
  const company = view.status === "finished" && view.seats.filter(({ name }) => name).length > 1 && (view.you !== null || tokens.host);
  return company && html`<a class="club-offer" href=${href(["club", "new"], { from: view.id })}>${say("club.offer")}</a>`;
}
