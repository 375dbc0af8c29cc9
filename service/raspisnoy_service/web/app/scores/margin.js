// The score sheet beside the table, where the screen has room.

import { html, useEffect, useRef } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { namesOf, say } from "../core/words.js";
import { editionOf } from "../game/live.js";
import { SheetWarning } from "../proof/proof.js";
import { Paper } from "./paper.js";

/** Loads again whenever a round is scored or adjusted. */
export const useScores = (game, view) => useReply((signal) => game.get("/scores", signal), [editionOf(view)]);

/** The view's totals come from the log, so this much of a check is free. A doubt, or a result, goes to the audit. */
export const Doubt = ({ game, view, scores }) =>
  scores && (view.result || view.seats.some(({ total }, seat) => total !== scores.totals[seat])) && html`<${SheetWarning} game=${game} view=${view} />`;

/** `view` is the table on the screen, and `live` the game as it is. */
export function Margin({ game, view, live }) {
  const { reply, stale } = useScores(game, live);
  const margin = useRef();
  const playing = view.round?.number;
  useEffect(() => {
    const row = margin.current.querySelector(".playing") ?? margin.current.querySelector("tbody tr:last-child");
    if (row) margin.current.scrollTop = row.offsetTop - margin.current.clientHeight * 0.7;
  }, [playing, Boolean(reply)]);
  // The table on the screen may be behind the game, and the sheet must not tell how the round ends.
  const rounds = reply?.rounds.slice(0, view.last_round?.number ?? 0);
  const linkTo = (round, seat) => gameHref(game.id, "scores", round, seat);
  return html`
    <aside ref=${margin} class="margin" tabindex="0" aria-label=${say("scores.title")}>
      <${Doubt} game=${game} view=${live} scores=${!stale && reply} />
      ${reply && html`<${Paper} scores=${{ ...reply, rounds }} names=${namesOf(view)} playing=${playing} linkTo=${linkTo} />`}
    </aside>
  `;
}
