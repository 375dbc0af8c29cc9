// The score sheet beside the table, where the screen has room.

import { html, useEffect, useRef } from "../preact.js";
import { useReply } from "../requests.js";
import { gameHref } from "../route.js";
import { namesOf, say } from "../words.js";
import { Paper } from "./paper.js";

/** Loads again whenever a round is scored or adjusted. */
export const useScores = (game, view) =>
  useReply((signal) => game.get("/scores", signal), [view.last_round?.number, view.seats.map(({ total }) => total)]);

export function Margin({ game, view }) {
  const { reply } = useScores(game, view);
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
    <aside ref=${margin} class="margin" tabindex="0" aria-label=${say("Score sheet", "Запись игры")}>
      ${reply && html`<${Paper} scores=${{ ...reply, rounds }} names=${namesOf(view)} playing=${playing} linkTo=${linkTo} />`}
    </aside>
  `;
}
