// Who sits where, and what the host or the seat itself can do about it.

import { Avatar } from "../parts/avatar.js";
import { Act } from "../parts/confirm.js";
import { html } from "../preact.js";
import { say, seatName } from "../words.js";
import { isOver } from "./live.js";

export const Roster = ({ game, view, brief }) => html`
  <ol class="roster">
    ${view.seats.map(
      (player, seat) => html`
        <li>
          <${Avatar} seat=${seat} player=${player} />
          <span class="who">
            <bdi>${seatName(player, seat)}</bdi>
            ${seat === view.you && html`<small>${say("you", "вы")}</small>`}
          </span>
          <div class="row">${(!brief || player.open) && controls(game, view, seat)}</div>
        </li>
      `,
    )}
  </ol>
`;

export async function takeBack(game, seat) {
  await game.ask("DELETE", `/seats/${seat}/bot`);
  await game.refresh();
}

function controls(game, view, seat) {
  const player = view.seats[seat];
  const own = seat === view.you;
  const token = own ? game.tokens.seat : game.tokens.host;
  if (!token) return null;
  const change = (method, what, body) => async () => {
    await game.ask(method, `/seats/${seat}/${what}`, { token, body });
    await game.refresh();
  };
  const toBot = change("PUT", "bot", { bot: "normal" });
  const lastPerson = view.seats.every((other) => other === player || other.bot);
  const finishes = say("Only bots will be left, and they finish the game at once.", "Останутся одни боты, и они сразу доиграют партию.");
  const erases = say("The name goes from this game for good.", "Имя исчезнет из этой игры насовсем.");
  const botLabel = player.open ? say("Seat a bot", "Посадить бота") : say("Let a bot play", "Отдать боту");
  return [
    !isOver(view) && !player.bot && html`<${Act} key="bot" label=${botLabel} warning=${lastPerson && finishes} act=${toBot} />`,
    !isOver(view) && player.bot && own && html`<${Act} key="back" label=${takeBackLabel()} act=${() => takeBack(game, seat)} />`,
    player.name && html`<${Act} key="name" label=${say("Erase the name", "Стереть имя")} warning=${erases} act=${change("DELETE", "name")} />`,
  ];
}

export const takeBackLabel = () => say("Take my seat back", "Вернуться в игру");
