// Games to return to, and games to watch.

import { request } from "../api.js";
import { Act } from "../parts/confirm.js";
import { Failure } from "../parts/notices.js";
import { html, useState } from "../preact.js";
import { useAction, useReply } from "../requests.js";
import { gameHref } from "../route.js";
import { forget, ownGames } from "../wallet.js";
import { moment, say, seatName, statusName } from "../words.js";

const Entry = ({ id, seats, facts, children }) => html`
  <li>
    <a class="who" href=${gameHref(id)}>
      <b>${seats.map((player, seat) => html`${seat > 0 && ", "}<bdi>${seatName(player, seat)}</bdi>`)}</b>
      <small>${facts.filter(Boolean).join(" · ")}</small>
    </a>
    ${children}
  </li>
`;

export function OwnGames() {
  const [games, setGames] = useState(ownGames);
  if (games.length === 0) return null;
  const warning = say("This browser will lose your place in the game.", "Этот браузер потеряет ваше место в игре.");
  function drop(id) {
    forget(id);
    setGames(ownGames());
  }
  return html`
    <section class="panel">
      <h2>${say("Your games", "Ваши игры")}</h2>
      <ul class="games">
        ${games.map(({ id, summary: { seats, status, round, rounds, seen } }) => {
          const progress = round && say(`round ${round} of ${rounds}`, `кон ${round} из ${rounds}`);
          return html`
            <${Entry} key=${id} id=${id} seats=${seats} facts=${[statusName(status), progress, moment(seen)]}>
              <${Act} label=${say("Forget", "Забыть")} warning=${warning} act=${() => drop(id)} />
            <//>
          `;
        })}
      </ul>
    </section>
  `;
}

export function PublicGames() {
  const first = useReply((signal) => request("GET", "v1/games", { signal }), []);
  const [later, setLater] = useState([]);
  const { busy, error, run } = useAction();
  const pages = first.reply ? [first.reply, ...later] : [];
  const games = pages.flatMap((page) => page.games);
  if (games.length === 0) return html`<${Failure} error=${first.error} />`;
  const { cursor } = pages.at(-1);
  const more = async () => setLater([...later, await request("GET", `v1/games?cursor=${encodeURIComponent(cursor)}`)]);
  return html`
    <section class="panel">
      <h2>${say("Public games to watch", "Открытые игры: можно посмотреть")}</h2>
      <ul class="games">
        ${games.map(({ id, names, bots, status, open_seats: open, practice, created_at: created }) => {
          const seats = names.map((name, seat) => ({ name, bot: bots[seat], open: open > 0 && !name && !bots[seat] }));
          const facts = [statusName(status), practice && say("practice", "учебная"), moment(created)];
          return html`<${Entry} key=${id} id=${id} seats=${seats} facts=${facts} />`;
        })}
      </ul>
      <${Failure} error=${error} />
      ${cursor && html`<button class="button small" aria-busy=${busy} onClick=${() => run(more)}>${say("Show more", "Показать ещё")}</button>`}
    </section>
  `;
}
