// A motion while it is open, and how it ended.

import { Phrase } from "../cards/suits.js";
import { html, useEffect, useRef, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { listed, namesOf, say, signed } from "../core/words.js";
import { outcomeOf as settled } from "../scorepad/payments.js";
import { moveMade } from "../table/commentary.js";
import { perform } from "./actions.js";
import { Strip } from "./strip.js";

const VERDICT_SHOWN_MS = 8000;

export function OpenMotion({ game, view, actions }) {
  const { motion } = view;
  const [yes, no] = [true, false].map((agree) => actions.find("POST", `/motions/${motion.motion}/votes`, { agree }));
  const { reply: undone } = useReply((signal) => motion.type === "take_back" && game.get(`/replay/${motion.move}`, signal), []);
  const own = motion.by === view.you || (no && no.token === game.tokens[motion.by]);
  const awaited = [...motion.waiting_for.map((seat) => namesOf(view)[seat]), ...(motion.waiting_for_host ? [say("motions.the_host")] : [])];
  const buttons = [
    yes && [say("motions.agree"), () => perform(game, yes), true],
    no && [say(own ? "motions.withdraw" : "motions.refuse"), () => perform(game, no)],
  ];
  const note = [undone && [moveMade(undone), ". "], cautionOn(motion, view, yes), yes && priceOf(motion, view), say("motions.waiting_for", { who: listed(awaited) })];
  return html`<${Strip} class="motion" buttons=${buttons.filter(Boolean)} note=${note}><${Phrase} text=${motion.text} /><//>`;
}

/** What a voter should know before they answer. */
function cautionOn({ type, seat, provisional, waiting_for: awaited }, view, mayAgree) {
  if (type === "reseat" && mayAgree) return [say("reseat.be_sure", { name: html`<bdi>${namesOf(view)[seat]}</bdi>` }), " ", provisional && `${say("reseat.risk")} `];
  return awaited.includes(view.you) && view.seats[view.you].provisional && !mayAgree && `${say("reseat.cannot_agree")} `;
}

/** What an adjustment does to the voter's money. */
function priceOf({ changes }, { seats, stake, rules, you, disputed }) {
  if (!changes || !stake || !seats[you] || disputed?.length > 0) return null;
  const added = (seat) => changes.reduce((sum, change) => sum + (change.seat === seat ? change.points : 0), 0);
  const gain = (totals) => signed(settled(totals, stake, rules.settlement).result.settlement[you]);
  return `${say("motions.price", { before: gain(seats.map(({ total }) => total)), after: gain(seats.map(({ total }, seat) => total + added(seat))) })} `;
}

/** How the motion that was open a moment ago has ended. */
export function LastVerdict({ game, view }) {
  const open = view.motion?.motion;
  const seen = useRef();
  const [read, setRead] = useState();
  seen.current = open ?? seen.current;
  const closed = !open && seen.current !== read && seen.current;
  const { reply, stale } = useReply((signal) => closed && game.get("/motions", signal), [closed]);
  const motion = closed && !stale && reply?.motions[closed - 1];
  useEffect(() => {
    const timer = motion && setTimeout(() => setRead(closed), VERDICT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [motion]);
  return motion && html`<${Strip} class="decided" note=${motion.text} onClose=${() => setRead(closed)}>${outcomeOf(motion, namesOf(view))}<//>`;
}

export const voterName = (by, names) => names[by] ?? say(`motions.voters.${by}`);

export function outcomeOf({ status, votes, by }, names) {
  const refusal = votes.find(({ agree }) => !agree);
  if (!refusal) return say(`motions.statuses.${status}`);
  return refusal.by === by ? say("motions.withdrawn") : say("motions.refused_by", { name: voterName(refusal.by, names) });
}
