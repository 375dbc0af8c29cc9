// A club's first screen: the member's own games, and all that the club has played.

import { html, useState } from "../core/preact.js";
import { day, dotted, figure, moment, say, seatName } from "../core/words.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { clubHref } from "./access.js";
import { JoinForm } from "./arrival.js";
import { Mending } from "./mending.js";
import { memberName } from "./names.js";
import { usePages } from "./pages.js";
import { Want, WaitingList } from "./waiting.js";

export function Games({ club, tokens, own, waiting, edition, renew }) {
  const [mended, mend] = useState(null);
  const others = own.filter((view) => !waiting.some(({ game }) => game.id === view.id));
  const ownEntry = (view) => html`<${GameEntry} key=${view.id} club=${club} game=${view} />`;
  const waitingEntry = ({ game, want }) => html`<${GameEntry} key=${game.id} club=${club} game=${game} want=${want} onMend=${club.admin && game.unsettled && mend} />`;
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
    ${waiting.length > 0 && html`<${WaitingList}>${waiting.map(waitingEntry)}<//>`}
    ${others.length > 0 && html`<section class="panel own"><h2>${say("lists.own")}</h2><ul class="games list">${others.map(ownEntry)}</ul></section>`}
    <${GameList} club=${club} title=${say("club.all_games")} edition=${edition} renew=${renew} />
    ${mended && html`<${Mending} club=${club} game=${mended} renew=${renew} onClose=${() => mend(null)} />`}
  `;
}

/** All the club's games, or one `member`'s. */
export function GameList({ club, member, title, edition, renew }) {
  const [mended, mend] = useState(null);
  const { pages, error, more } = usePages(club.id, "/games", { member }, edition);
  const games = pages?.flatMap((page) => page.games);
  const entry = (game) => html`<${GameEntry} key=${game.id} club=${club} game=${game} onMend=${club.admin && mend} />`;
  return html`
    <section class="panel played-games">
      <h2>${title}</h2>
      <${Failure} error=${error} />
      ${!games && !error && html`<${Loading} />`}
      ${games?.length === 0 && html`<p class="quiet">${say("club.no_games")}</p>`}
      ${games?.length > 0 && html`<ul class="games list">${games.map(entry)}</ul>`}
      ${more}
      ${mended && html`<${Mending} club=${club} game=${mended} renew=${renew} onClose=${() => mend(null)} />`}
    </section>
  `;
}

/** `game` is a line of the club's list, or a view. `where` names its club, on a screen that is not the club's. */
export function GameEntry({ club, game, want, where, to = clubHref(club.id, "game", game.id), onMend }) {
  const { status, seats, rounds, result, label, cards, stake } = game;
  const playing = game.round?.number ?? Math.min(game.rounds_scored + 1, rounds);
  const nameOf = (seat, index) => {
    const member = { id: seat.member, name: seat.name, number: seat.member_number, left: !seat.name && seat.member_left };
    return seat.member && (seat.name || member.number) ? memberName(member, club) : seatName(seat, index);
  };
  const winners = (!result?.with_disputed && result?.winners) || [];
  const player = (seat, index) => html`
    <span class=${winners.includes(index) ? "won" : ""}>
      ${winners.includes(index) && html`<span role="img" aria-label=${say("club.winner")}><${Icon} name="crown" /></span>`}
      <bdi>${nameOf(seat, index)}</bdi>
      ${result && html` <i>${figure(seat.total)}</i>`}
    </span>
  `;
  const order = [...seats.keys()].sort((a, b) => (result ? seats[b].total - seats[a].total : 0));
  const facts = dotted(
    where,
    !result && say(`common.statuses.${status}`),
    status === "running" && playing && say("lists.progress", { round: playing, rounds }),
    label,
    cards === "real" && say("club.with_real_cards"),
    stake && say("club.at_stake", { stake: figure(stake) }),
    game.voided ? say("club.voided") : game.unsettled ? say("club.unsettled") : result && game.counts === false && say("club.not_counted"),
    game.played_at ? day(game.played_at) : moment(game.finished_at ?? game.created_at),
  );
  return html`
    <li>
      <a class="who" href=${to}><b class="players">${order.map((index) => player(seats[index], index))}</b><small><${Want} want=${want} />${facts}</small></a>
      ${onMend ? html`<${IconButton} name="pencil" label=${say("mending.title")} onClick=${() => onMend(game)} />` : html`<${Icon} name="forward" />`}
    </li>
  `;
}
