// "This is my seat": a player who has lost their device asks the table for the seat back.

import { randomHex, request } from "../core/api.js";
import { tell, tellRefusal } from "../core/notices.js";
import { html, useEffect, useState } from "../core/preact.js";
import { keep, kept } from "../core/wallet.js";
import { namesOf, say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { useActions } from "./actions.js";
import { Strip } from "./strip.js";

/** Whether this browser came by the invitation to a game that has begun without it. */
export const isLeftOut = ({ tokens }, view) => Boolean(tokens.invite) && !tokens.host && view.you === null && view.status === "running";

/** The request is stored before it is sent, since only its reply holds the seat's next token. */
async function ask(game) {
  const { claim } = kept(game.id);
  try {
    const { motion, token } = await request("POST", `${game.path}/motions`, claim.request);
    keep(game.id, { claim: { motion, token } });
  } catch (error) {
    keep(game.id, { claim: null });
    throw error;
  } finally {
    await game.refresh();
  }
}

/** Takes the seat that was asked for once the table has agreed, or says that it has not. */
async function settle(game, { motion, token }) {
  const { status } = (await game.get("/motions")).motions[motion - 1];
  if (status === "open" || !kept(game.id).claim) return;
  if (status === "carried") game.sitWith(token);
  else tell(say("reseat.refused"));
  keep(game.id, { claim: null });
  await game.refresh();
}

/** It is shown while no motion is open. */
export function LostSeat({ game, view }) {
  const [state, setState] = useState("offered");
  const { claim } = kept(game.id);
  useEffect(() => {
    if (claim?.request) ask(game).catch(tellRefusal);
  }, []);
  useEffect(() => {
    if (claim?.token) settle(game, claim).catch(() => {}); // the next view asks again
  }, [claim?.token, view.seq]);
  const mayAsk = useActions(game, view).find("POST", "/motions", { type: "reseat" });
  if (!(mayAsk || isLeftOut(game, view)) || view.cards === "real" || claim || state === "dismissed") return null;
  return html`
    <${Strip} buttons=${[[say("reseat.mine"), () => setState("choosing"), true]]} note=${say("reseat.lost")} onClose=${() => setState("dismissed")}>
      ${say("game.table_full")}
    <//>
    ${state === "choosing" && html`<${WhichSeat} game=${game} view=${view} onClose=${() => setState("offered")} />`}
  `;
}

function WhichSeat({ game, view, onClose }) {
  const actions = useActions(game, view, ["invite"]);
  const names = namesOf(view);
  function claim({ token, body }) {
    keep(game.id, { claim: { request: { token, body, key: randomHex(24) } } });
    return ask(game);
  }
  const row = (player, seat) => {
    const action = actions.find("POST", "/motions", { type: "reseat", seat });
    return html`
      <li>
        <${Avatar} seat=${seat} player=${player} />
        <bdi class="who">${names[seat]}</bdi>
        ${action ? html`<${Act} label=${say("reseat.ask")} act=${() => claim(action)} />` : html`<small>${say("reseat.not_now")}</small>`}
      </li>
    `;
  };
  return html`
    <${Dialog} title=${say("game.seat.title")} onClose=${onClose}>
      <p class="quiet">${say("reseat.how")} ${view.authority === "table" || view.stake ? say("reseat.witnesses") : ""}</p>
      <ol class="roster list">${view.seats.map((player, seat) => player.person && row(player, seat))}</ol>
    <//>
  `;
}
