// The strips above a game's screens: whatever waits for this browser's answer, or holds the table up.

import { html } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { namesOf, say } from "../core/words.js";
import { isLate, perform, useActions } from "./actions.js";
import { join } from "./admission.js";
import { LastVerdict, OpenMotion } from "./motion.js";
import { playAgain, rematchLabel } from "./rematch.js";
import { LostSeat } from "./reseat.js";
import { Strip } from "./strip.js";

/** `showsEnding` says that the screen below offers the rematch itself. */
export function Asking({ game, view, showsEnding }) {
  const { motion, turn, you } = view;
  const absent = turn !== null && turn !== you && !view.paused && !view.seats[turn].bot && (isLate(view) || view.seats[turn].timed_out);
  const keptSeats = view.status !== "waiting" && view.seats.some(({ kept }) => kept);
  const actions = useActions(game, view, motion || absent || keptSeats ? ["seat", "host", "invite"] : []);
  const toBot = absent && actions.find("PUT", `/seats/${turn}/bot`, { bot: "normal" });
  const resume = actions.find("POST", "/resume");
  const confirm = keptSeats && actions.find("POST", "/seats");
  const strip = (text, label, act) => html`<${Strip} buttons=${act ? [[label, act, true]] : []}>${text}<//>`;
  const name = (seat) => html`<bdi>${namesOf(view)[seat]}</bdi>`;
  return html`
    <div class="asking" role="status">
      ${motion ? html`<${OpenMotion} key=${motion.motion} game=${game} view=${view} actions=${actions} />` : null}
      <${LastVerdict} game=${game} view=${view} />
      ${view.paused && view.status === "running" && strip(say("motions.paused"), say("motions.resume"), resume && (() => perform(game, resume)))}
      ${toBot && !motion && strip(say("motions.waiting_on", { name: name(turn) }), say("roster.hand_to_bot"), () => perform(game, toBot))}
      ${confirm && strip(say("motions.confirm_seat"), say("motions.i_play"), () => join(game, view, preferences.value.name.trim() || namesOf(view)[confirm.body.seat], confirm.token))}
      ${view.next_game && !showsEnding && strip(say("rematch.offered"), rematchLabel(game), () => playAgain(game, view))}
      ${!motion && html`<${LostSeat} game=${game} view=${view} />`}
    </div>
  `;
}
