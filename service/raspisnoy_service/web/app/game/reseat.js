// "This is my seat": a player who has lost their device asks the table for the seat back, and the old one may object.

import { randomHex, request } from "../core/api.js";
import { tell, tellRefusal } from "../core/notices.js";
import { html, useEffect, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { keep, kept } from "../core/wallet.js";
import { listed, moment, namesOf, say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { perform, useActions } from "./actions.js";
import { Strip } from "./strip.js";

const ASK_AGAIN_MS = 5000;

/** Whether this browser came by the invitation to a game that has begun without it. */
const isLeftOut = ({ tokens }, view) => Boolean(tokens.invite) && !tokens.host && view.you === null && view.status === "running";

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
  keep(game.id, { claim: null, linkSaved: false });
  await game.refresh();
}

export function LostSeat({ game, view }) {
  const [state, setState] = useState("offered");
  const { claim } = kept(game.id);
  useEffect(() => {
    if (claim?.request) ask(game).catch(tellRefusal);
  }, []);
  useEffect(() => {
    if (claim?.token) settle(game, claim).catch(() => {}); // the next view asks again
  }, [claim?.token, view.seq]);
  const actions = useActions(game, view);
  const objection = objectionIn(view);
  if (objection) return html`<${Displaced} game=${game} action=${actions.find("POST", objection)} />`;
  if (view.coming_to_you !== null) {
    const round = view.seats[view.coming_to_you].from_round;
    return html`<${Strip} class="arriving" note=${say("reseat.why_wait")}>${say("reseat.yours_from", { round })}<//>`;
  }
  const mayAsk = actions.find("POST", "/motions", { type: "reseat" });
  const isAsked = claim || view.motion?.type === "reseat";
  if (!(mayAsk || isLeftOut(game, view)) || view.cards === "real" || isAsked || state === "dismissed") return html`<${Disputed} view=${view} />`;
  return html`
    <${Strip} buttons=${[[say("reseat.mine"), () => setState("choosing"), true]]} note=${say("reseat.lost")} onClose=${() => setState("dismissed")}>
      ${say("game.table_full")}
    <//>
    ${state === "choosing" && html`<${WhichSeat} game=${game} view=${view} onClose=${() => setState("offered")} />`}
  `;
}

/** The path of a vote on a motion that is closed, which only a displaced token has. */
function objectionIn({ actions, motion }) {
  const paths = (actions ?? []).map(({ path }) => path.match(/\/motions\/(\d+)\/votes$/));
  return paths.find((found) => found && Number(found[1]) !== motion?.motion)?.[0];
}

const Displaced = ({ game, action }) => html`
  <div class="strip motion displaced">
    <p>${say("reseat.displaced")}<small>${say("reseat.if_it_was_you")}</small></p>
    <${Act} label=${say("reseat.object")} warning=${say("reseat.object_warning")} act=${() => perform(game, action)} />
  </div>
`;

function Disputed({ view: { disputed, status } }) {
  const [read, setRead] = useState(0);
  if (disputed.length === read || status !== "running") return null;
  return html`<${Strip} class="disputed" onClose=${() => setRead(disputed.length)}>${say("reseat.disputed", { rounds: listed(disputed.map(String)) })}<//>`;
}

function WhichSeat({ game, view, onClose }) {
  // No event tells that the table has waited long enough.
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  const token = view.rights?.includes("reseat") ? game.token : game.tokens.invite;
  const { reply } = useReply((signal) => game.ask("GET", "?actions=true", { token, signal, hasty: true }), [view.seq, tick]);
  const names = namesOf(view);
  function claim(body) {
    keep(game.id, { claim: { request: { token, body, key: randomHex(24) } } });
    return ask(game);
  }
  const row = (player, seat) => {
    const { body } = reply.actions.find(({ body }) => body?.type === "reseat" && body.seat === seat) ?? {};
    return html`
      <li>
        <${Avatar} seat=${seat} player=${player} />
        <span class="who"><bdi>${names[seat]}</bdi>${!body && html`<small>${whyNot(reply, seat)}</small>`}</span>
        ${body && html`<${Act} label=${say("reseat.ask")} act=${() => claim(body)} />`}
      </li>
    `;
  };
  return html`
    <${Dialog} title=${say("game.seat.title")} onClose=${onClose}>
      <p class="quiet">${say("reseat.own_link_first")} ${say("reseat.how")}</p>
      <ol class="roster list lost">${reply && view.seats.map((player, seat) => player.person && row(player, seat))}</ol>
      <p class="quiet">${say("reseat.witnesses")}</p>
    <//>
  `;
}

function whyNot({ seats, turn, paused, late_at: lateAt, deadline, stake }, seat) {
  if (seats[seat].from_round) return say("reseat.not_now.given");
  if (paused) return say("reseat.not_now.paused");
  if (turn !== seat) return say("reseat.not_now.not_its_turn");
  const witnesses = seats.filter(({ person, bot, provisional }, other) => person && !bot && !provisional && other !== seat);
  const time = moment(deadline ?? lateAt);
  return stake && !deadline && witnesses.length > 1 ? say("reseat.not_now.soon", { time }) : say("reseat.not_now.until", { time });
}
