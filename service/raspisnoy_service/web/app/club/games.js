// A club's first screen: the member's own games, and all that the club has played.

import { html } from "../core/preact.js";
import { dotted, figure, moment, say, seatName } from "../core/words.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { clubHref } from "./access.js";
import { JoinForm } from "./arrival.js";
import { memberName } from "./names.js";
import { Want, wantOf } from "./news.js";
import { usePages } from "./pages.js";

const URGENCY = ["turn", "seat", "confirm", null];

export function Games({ club, tokens, own, edition }) {
  const urgentFirst = [...own].sort((a, b) => URGENCY.indexOf(wantOf(a)) - URGENCY.indexOf(wantOf(b)));
  const ownEntry = (view) => html`<${GameEntry} key=${view.id} club=${club} game=${{ ...view, playing: view.round?.number }} want=${wantOf(view)} />`;
  return html`
    <section class="club-head">
      <div class="who">
        <h1><bdi>${club.name}</bdi></h1>
        <p>${club.more_members ? say("club.many_members", { count: club.members.length }) : say("club.members", { count: club.members.length })}</p>
      </div>
      ${(tokens.member || tokens.admin) &&
      html`
        <div class="row">
          <a class="button primary" href=${clubHref(club.id, "new")}><${Icon} name="plus" />${say("club.new_game")}</a>
          <a class="button" href=${clubHref(club.id, "members", "links")}><${Icon} name="link" />${say("club.invite")}</a>
        </div>
      `}
    </section>
    ${!tokens.member && (tokens.invite || tokens.admin) && html`<section class="panel"><${JoinForm} club=${club} /></section>`}
    ${own.length > 0 && html`<section class="panel own"><h2>${say("lists.own")}</h2><ul class="games list">${urgentFirst.map(ownEntry)}</ul></section>`}
    <${GameList} club=${club} title=${say("club.all_games")} edition=${edition} />
  `;
}

/** All the club's games, or one `member`'s. */
export function GameList({ club, member, title, edition }) {
  const { pages, error, more } = usePages(club.id, "/games", { member }, edition);
  const games = pages?.flatMap((page) => page.games);
  const entry = (game) => {
    const unconfirmed = game.status === "finished" && game.seats.some((seat) => seat.kept && club.you && seat.member === club.you) && !game.counts;
    const playing = game.status === "running" && Math.min(game.rounds_scored + 1, game.rounds);
    return html`<${GameEntry} key=${game.id} club=${club} game=${{ ...game, playing }} want=${unconfirmed && "confirm"} />`;
  };
  return html`
    <section class="panel played-games">
      <h2>${title}</h2>
      <${Failure} error=${error} />
      ${!games && !error && html`<${Loading} />`}
      ${games?.length === 0 && html`<p class="quiet">${say("club.no_games")}</p>`}
      ${games?.length > 0 && html`<ul class="games list">${games.map(entry)}</ul>`}
      ${more}
    </section>
  `;
}

function GameEntry({ club, game, want }) {
  const { id, status, seats, playing, rounds, result, label, cards, stake } = game;
  const player = (seat, index) => html`
    <span class=${result?.winners.includes(index) ? "won" : ""}>
      ${result?.winners.includes(index) && html`<span role="img" aria-label=${say("club.winner")}><${Icon} name="crown" /></span>`}
      <bdi>${seat.member && seat.name ? memberName({ id: seat.member, name: seat.name }, club) : seatName(seat, index)}</bdi>
      ${result && html` <i>${figure(seat.total)}</i>`}
    </span>
  `;
  const order = [...seats.keys()].sort((a, b) => (result ? seats[b].total - seats[a].total : 0));
  const facts = dotted(
    !result && say(`common.statuses.${status}`),
    status === "running" && playing && say("lists.progress", { round: playing, rounds }),
    label,
    cards === "real" && say("club.with_real_cards"),
    stake && say("club.at_stake", { stake: figure(stake) }),
    result && !game.counts && say("club.not_counted"),
    moment(game.finished_at ?? game.created_at),
  );
  return html`
    <li>
      <a class="who" href=${clubHref(club.id, "game", id)}><b class="players">${order.map((index) => player(seats[index], index))}</b><small><${Want} want=${want} />${facts}</small></a>
      <${Icon} name="forward" />
    </li>
  `;
}
