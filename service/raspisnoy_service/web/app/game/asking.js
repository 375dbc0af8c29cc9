// The strips above a game's screens: whatever waits for this browser's answer, or holds the table up.

import { html } from "../core/preact.js";
import { namesOf, say } from "../core/words.js";
import { isLate } from "./absence.js";
import { perform, useActions } from "./actions.js";
import { Confirming } from "./confirming.js";
import { LastVerdict, OpenMotion } from "./motion.js";
import { SaveOwnLink } from "./ownlink.js";
import { Paused, Resumed } from "./pause.js";
import { mayFollow, playAgain, rematchLabel } from "./rematch.js";
import { LostSeat } from "./reseat.js";
import { Strip } from "./strip.js";

/** `showsEnding` says that the screen below offers the rematch itself. */
export function Asking({ game, view, showsEnding }) {
  const { motion, turn, you } = view;
  const absent = turn !== null && turn !== you && !view.paused && !view.seats[turn].bot && (isLate(view) || view.seats[turn].timed_out);
  const keptSeats = view.status !== "waiting" && (view.seats.some(({ kept }) => kept) || view.unconfirmed.length > 0);
  const actions = useActions(game, view, motion || absent || keptSeats ? ["seat", "host", "invite"] : []);
  const toBot = absent && actions.find("PUT", `/seats/${turn}/bot`, { bot: "normal" });
  const strip = (text, label, act) => html`<${Strip} buttons=${[[label, act, true]]}>${text}<//>`;
  const name = (seat) => html`<bdi>${namesOf(view)[seat]}</bdi>`;
  return html`
    <div class="asking" role="status">
      ${motion ? html`<${OpenMotion} key=${motion.motion} game=${game} view=${view} actions=${actions} />` : null}
      <${LastVerdict} game=${game} view=${view} />
      ${view.pause && view.status === "running" && html`<${Paused} game=${game} view=${view} actions=${actions} />`}
      ${view.resumed_by !== null && html`<${Resumed} view=${view} />`}
      ${toBot && !motion && strip(say("motions.waiting_on", { name: name(turn) }), say("roster.hand_to_bot"), () => perform(game, toBot))}
      ${keptSeats && html`<${Confirming} game=${game} view=${view} actions=${actions} />`}
      ${view.next_game && !showsEnding && mayFollow(game) && strip(say("rematch.offered"), rematchLabel(game), () => playAgain(game, view))}
      <${LostSeat} game=${game} view=${view} />
      ${!motion && html`<${SaveOwnLink} game=${game} view=${view} />`}
    </div>
  `;
}
