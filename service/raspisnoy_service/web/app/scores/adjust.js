// Adding points to one score line: the host's own doing, or a request to the table.

import { randomHex } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { useAction, useReply } from "../core/requests.js";
import { namesOf, say, typedNumber } from "../core/words.js";
import { moverToken } from "../game/actions.js";
import { outcomeOf } from "../game/motion.js";
import { Fold, Form, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";

const MAX_POINTS = 10_000;

export function Adjust({ game, view, round, seat, line }) {
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [made, setMade] = useState(null);
  const { busy, error, run } = useAction();
  const points = typedNumber(typed);
  const isAllowed = points && Number.isInteger(points * 2) && Math.abs(points) <= MAX_POINTS;
  // A number that is only begun, such as a lone minus, is no mistake yet.
  const [tried, setTried] = useState(false);
  const fault = tried && typed && !isAllowed && say("adjust.fault", { most: MAX_POINTS });
  const token = moverToken(game, view);
  const alone = token === game.tokens.host && view.authority === "host";
  const isOpen = made && view.motion?.motion === made.motion;
  const decided = made?.status === "open" && !isOpen && made.motion;
  const { reply, stale } = useReply((signal) => decided && game.get("/motions", signal), [decided, view.seq]);
  if (!token) return null;
  const names = namesOf(view);
  const ending = decided && !stale && reply?.motions[decided - 1];
  const done = made && (isOpen ? say("adjust.asked") : decided ? ending && outcomeOf(ending, names) : say("adjust.recorded"));
  const before = line.points + line.adjustment;
  const effect = isAllowed && say(points > 0 ? "adjust.gains" : "adjust.loses", { name: names[seat], points: Math.abs(points), before, after: before + points });
  async function adjust() {
    setMade(null);
    setTried(!isAllowed);
    if (!isAllowed) return;
    const change = { round, seat, points };
    const motion = await game.change("POST", "/motions", { token, key: randomHex(24), body: { type: "adjust", changes: [change], reason } });
    setTyped("");
    setReason("");
    setMade(motion);
  }
  const forGood = say("adjust.for_good");
  return html`
    <${Fold} title=${say("adjust.title")}>
      <${Form} class="stack" onSubmit=${() => run(adjust)}>
        <${TextField} label=${say("adjust.points")} hint=${effect || undefined} value=${typed} fault=${fault} onChange=${setTyped} required maxlength="10" />
        <${TextField} label=${say("adjust.reason")} hint=${forGood} fault=${reason && !reason.trim() && say("adjust.no_reason")} value=${reason} onChange=${setReason} required maxlength="500" />
        <${Failure} error=${error} />
        <div class="row">
          <button class="button primary" aria-busy=${busy}>${alone ? say("adjust.record") : say("adjust.ask")}</button>
          <span role="status">${done}</span>
        </div>
      <//>
    <//>
  `;
}
