// Who sits where, and what this browser may do about it.

import { html, useState } from "../core/preact.js";
import { prefer } from "../core/preferences.js";
import { go, href, replace } from "../core/route.js";
import { forget, kept } from "../core/wallet.js";
import { dotted, moment, namesOf, say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Act } from "../parts/confirm.js";
import { NameForm } from "../parts/nameform.js";
import { absenceOf, isLate } from "./absence.js";
import { perform, useActions } from "./actions.js";

/** Why no bot can be given the seat that the table waits for. */
function patienceWith(view, seat) {
  const isAwaited = view.turn === seat && seat !== view.you && view.seats[seat].person && !view.seats[seat].bot;
  return isAwaited && view.late_at && !isLate(view) && !view.deadline && say("roster.waits_until", { time: moment(view.late_at) });
}

/** A `brief` one has only what a table needs before its start. */
export function Roster({ game, view, brief }) {
  const actions = useActions(game, view, ["host"]);
  const [renaming, setRenaming] = useState(null);
  const names = namesOf(view);
  const row = (player, seat) => {
    const token = player.person && (seat === view.you ? game.tokens.seat : kept(game.id).sitters?.[seat]);
    if (token && renaming === seat) return html`<${Rename} game=${game} seat=${seat} token=${token} name=${player.name} onDone=${() => setRenaming(null)} />`;
    const note = dotted(seat === view.you && say("roster.you"), player.kept && say("roster.kept"), absenceOf(view, seat), patienceWith(view, seat));
    return html`
      <span class="who"><bdi>${names[seat]}</bdi>${note && html`<small>${note}</small>`}</span>
      <div class="row">
        ${!brief && switchTo(game, view, seat)}
        ${token && html`<button class="button small" onClick=${() => setRenaming(seat)}>${say("roster.rename")}</button>`}
        ${vacate(game, view, seat, actions)}
        ${(!brief || player.open) && handOver(game, view, seat, actions)}
      </div>
    `;
  };
  return html`
    <ol class="roster list">
      ${view.seats.map((player, seat) => html`<li><${Avatar} seat=${seat} player=${player} />${row(player, seat)}</li>`)}
    </ol>
  `;
}

export const ReturnToSeat = ({ game, seat }) =>
  html`<${Act} label=${say("roster.return_to_seat")} act=${() => game.change("DELETE", `/seats/${seat}/bot`)} />`;

function Rename({ game, seat, token, name: old, onDone }) {
  async function rename(name) {
    await game.change("PUT", `/seats/${seat}/name`, { token, body: { name } });
    if (token === game.tokens.seat) prefer({ name });
    onDone();
  }
  return html`<${NameForm} label=${say("roster.name")} action=${say("roster.save")} initial=${old ?? ""} primary act=${rename} onCancel=${onDone} />`;
}

/** Leads to the choice between this browser's seats. */
function switchTo(game, view, seat) {
  const player = seat !== view.you && kept(game.id).seats[seat];
  return player && html`<${Act} label=${say("roster.switch")} act=${() => replace(href(["game", game.id], { player }))} />`;
}

function vacate(game, view, seat, actions) {
  const action = actions.find("DELETE", `/seats/${seat}`);
  if (!action) return null;
  if (seat !== view.you) {
    const warning = !view.seats[seat].bot && say("roster.free_warning");
    return html`<${Act} key="free" label=${say("roster.free")} warning=${warning} act=${() => perform(game, action)} />`;
  }
  async function leave() {
    game.leaving = true;
    await perform(game, action).finally(() => (game.leaving = false));
    if (!game.value.error) return;
    forget(game.id);
    go("#/");
  }
  return html`<${Act} key="leave" label=${say("roster.leave")} act=${leave} />`;
}

function handOver(game, view, seat, actions) {
  const player = view.seats[seat];
  if (actions.find("DELETE", `/seats/${seat}/bot`)) return html`<${ReturnToSeat} key="back" game=${game} seat=${seat} />`;
  const action = !player.bot && actions.find("PUT", `/seats/${seat}/bot`, { bot: "normal" });
  if (!action) return null;
  const warning = view.seats.every((other) => other === player || other.bot) && say("roster.only_bots_left");
  const label = player.open ? say("roster.seat_a_bot") : say("roster.hand_to_bot");
  return html`<${Act} key="bot" label=${label} warning=${warning} act=${() => perform(game, action)} />`;
}

/** The names that this browser may erase, as buttons. */
export const erasures = (game, view, hostsRights) =>
  view.seats.flatMap(({ name }, seat) => {
    const token = seat === view.you ? game.tokens.seat : hostsRights.includes("erase_name") && game.tokens.host;
    const label = html`<span class="who">${say("roster.erase_named", { name: html`<bdi>${namesOf(view)[seat]}</bdi>` })}</span>`;
    const erase = () => game.change("DELETE", `/seats/${seat}/name`, { token });
    return token && name ? [html`<${Act} key=${seat} label=${label} warning=${say("roster.erase_warning")} act=${erase} />`] : [];
  });
