// Who sits where, and what the host or the seat itself can do about it.

import { html } from "../core/preact.js";
import { href, replace } from "../core/route.js";
import { kept } from "../core/wallet.js";
import { say, seatName } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Act } from "../parts/confirm.js";
import { isOver } from "./live.js";

export const Roster = ({ game, view, brief }) => html`
  <ol class="roster list">
    ${view.seats.map(
      (player, seat) => html`
        <li>
          <${Avatar} seat=${seat} player=${player} />
          <span class="who">
            <bdi>${seatName(player, seat)}</bdi>
            ${seat === view.you && html`<small>${say("roster.you")}</small>`}
          </span>
          <div class="row">${!brief && switchTo(game, view, seat)}${(!brief || player.open) && controls(game, view, seat)}</div>
        </li>
      `,
    )}
  </ol>
`;

export const ReturnToSeat = ({ game, seat }) =>
  html`<${Act} label=${say("roster.return_to_seat")} act=${() => game.change("DELETE", `/seats/${seat}/bot`)} />`;

/** Leads to the choice between this browser's seats. */
function switchTo(game, view, seat) {
  const player = seat !== view.you && kept(game.id).seats[seat];
  return player && html`<${Act} label=${say("roster.switch")} act=${() => replace(href(["game", game.id], { player }))} />`;
}

function controls(game, view, seat) {
  const player = view.seats[seat];
  const own = seat === view.you;
  const token = own ? game.tokens.seat : game.tokens.host;
  if (!token) return null;
  const change = (method, what, body) => () => game.change(method, `/seats/${seat}/${what}`, { token, body });
  const toBot = change("PUT", "bot", { bot: "normal" });
  const lastPerson = view.seats.every((other) => other === player || other.bot);
  const finishes = say("roster.only_bots_left");
  const erases = say("roster.erase_warning");
  const botLabel = player.open ? say("roster.seat_a_bot") : say("roster.hand_to_bot");
  return [
    !isOver(view) && !player.bot && html`<${Act} key="bot" label=${botLabel} warning=${lastPerson && finishes} act=${toBot} />`,
    !isOver(view) && player.bot && own && html`<${ReturnToSeat} key="back" game=${game} seat=${seat} />`,
    player.name && html`<${Act} key="name" label=${say("roster.erase")} warning=${erases} act=${change("DELETE", "name")} />`,
  ];
}
