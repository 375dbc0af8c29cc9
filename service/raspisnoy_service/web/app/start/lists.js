// Games to return to, and games to watch.

import { waitsOf } from "../alerts/waits.js";
import { Want } from "../club/waiting.js";
import { request } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { isDamage } from "../core/problem.js";
import { useAction, useReply } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { forget, keepSummary, kept, ownGames, readingToken } from "../core/wallet.js";
import { dotted, moment, namesOf, say, seatName } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { More } from "../parts/more.js";
import { Failure } from "../parts/notices.js";
import { entriesOf } from "../scorepad/entries.js";
import { victory } from "../scores/standings.js";

// Each game that is shown costs a request.
const OWN_AT_A_TIME = 6;

const LISTING = "v1/games";

const statusName = (status) => say(`common.statuses.${status}`);

function company(seats) {
  const names = seats.flatMap((player, seat) => (player.open ? [] : [html`<bdi>${seatName(player, seat)}</bdi>`]));
  const count = seats.length - names.length;
  return [...names, ...(count ? [say("lists.open_seats", { count })] : [])].map((each, index) => [index > 0 && ", ", each]);
}

const Entry = ({ id, seats, facts, children }) => html`
  <li>
    <a class="who" href=${gameHref(id)}>
      <b>${company(seats)}</b>
      <small>${facts}</small>
    </a>
    ${children}
  </li>
`;

export function OwnGames() {
  const [games, setGames] = useState(ownGames);
  const [shown, setShown] = useState(OWN_AT_A_TIME);
  if (games.length === 0) return null;
  function drop(id) {
    forget(id);
    setGames(games.filter((game) => game.id !== id));
  }
  return html`
    <section class="panel own">
      <h2>${say("lists.own")}</h2>
      <ul class="games list">${games.slice(0, shown).map(({ id }) => html`<${OwnGame} key=${id} id=${id} onForget=${() => drop(id)} />`)}</ul>
      ${games.length > shown && html`<${More} onClick=${() => setShown(shown + OWN_AT_A_TIME)} />`}
    </section>
  `;
}

/** The state that was kept may be days old, so it is shown only once the service has given it anew. */
function OwnGame({ id, onForget }) {
  const { tokens, summary } = kept(id);
  async function update(signal) {
    const view = await request("GET", `v1/games/${id}`, { token: readingToken(tokens), signal });
    keepSummary(view);
    return view;
  }
  const { reply: current, error } = useReply(update, []);
  const count = entriesOf(id).value.entries.length;
  const warning = count > 0 ? say("lists.forget_unsent", { count }) : say("lists.forget_warning");
  const trouble = error && say(isDamage(error) ? "proof.damaged" : "game.refused.title");
  const call = current && html`<${Want} want=${waitsOf(current)[0]} />`;
  return html`
    <${Entry} id=${id} seats=${summary.seats} facts=${[call, dotted(current ? stateOf(summary) : trouble, summary.played && moment(summary.played)) || "…"]}>
      <${Act} icon="close" label=${say("lists.forget")} warning=${warning} act=${onForget} />
    <//>
  `;
}

function stateOf(summary) {
  const { status, round, rounds, winners } = summary;
  if (summary.disputed) return say("standings.not_settled");
  if (winners) return victory(winners, namesOf(summary));
  return dotted(statusName(status), round && say("lists.progress", { round, rounds }));
}

export function PublicGames() {
  const first = useReply((signal) => request("GET", LISTING, { signal }), []);
  const [later, setLater] = useState([]);
  const { busy, error, run } = useAction();
  const pages = first.reply ? [first.reply, ...later] : [];
  const games = pages.flatMap((page) => page.games);
  if (games.length === 0) return html`<${Failure} error=${first.error} />`;
  const { cursor } = pages.at(-1);
  const more = async () => setLater([...later, await request("GET", `${LISTING}?cursor=${encodeURIComponent(cursor)}`)]);
  return html`
    <section class="panel">
      <h2>${say("lists.public")}</h2>
      <ul class="games list">
        ${games.map(({ id, names, bots, status, open_seats: open, practice, join, created_at: created }) => {
          const seats = names.map((name, seat) => ({ name, bot: bots[seat], open: open > 0 && !name && !bots[seat] }));
          const facts = dotted(statusName(status), practice && say("lists.practice"), moment(created));
          const sit = join === "open" && status === "waiting" && !kept(id).tokens.seat && html`<a class="button small primary" href=${gameHref(id)}>${say("lists.join")}</a>`;
          return html`<${Entry} key=${id} id=${id} seats=${seats} facts=${facts}>${sit}<//>`;
        })}
      </ul>
      <${Failure} error=${error} />
      ${cursor && html`<${More} aria-busy=${busy} onClick=${() => run(more)} />`}
    </section>
  `;
}
