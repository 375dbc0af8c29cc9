// The review beside the replay: the move shown, and where each player lost points.

import { Phrase } from "../cards/suits.js";
import { html, useEffect, useRef } from "../core/preact.js";
import { namesOf, roundName, say, signed, unbroken } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { Name } from "../parts/name.js";
import { Failure } from "../parts/notices.js";
import { MoveName, Worths } from "./worths.js";

const COSTLIEST = 3;

const Mark = ({ verdict }) => html`<b class="mark ${verdict}">${say(`review.verdicts.${verdict}`)}</b>`;

/** Under the table, where a phone shows it too. */
export const Remark = ({ judged }) =>
  judged &&
  judged.verdict !== "good" &&
  html`<p class="remark"><${Mark} verdict=${judged.verdict} /> <span>${say("review.better", { move: html`<${MoveName} command=${judged.best} />` })}</span></p>`;

export function Review({ review, slips, live, judged, eyes, goTo }) {
  const { asked, cameFor, start, error, done, scored } = review;
  const panel = useRef();
  useEffect(() => {
    if (cameFor) panel.current?.scrollIntoView({ block: "start" });
  }, []);
  if (!scored) return null;
  const names = namesOf(live);
  const progress = say("review.progress", { done, scored });
  return html`
    <section class="panel stack review" ref=${panel}>
      <h2>${say("review.title")}</h2>
      ${!asked && html`<p class="quiet">${say("review.offer")}</p>`}
      <${Failure} error=${error} />
      ${(!asked || error) && html`<button class="button primary" onClick=${start}>${say("review.start")}</button>`}
      ${asked && !error && done < scored && html`<label class="progress"><span>${done ? progress : say("review.starting")}</span><progress max=${scored} value=${done} /></label>`}
      ${judged && html`<${Judged} judged=${judged} names=${names} />`}
      ${done > 0 &&
      html`
        <ul class="losses">
          ${live.seats.map(
            (player, seat) =>
              (eyes === null || eyes === seat) &&
              html`<${Losses} player=${player} seat=${seat} names=${names} slips=${slips.filter((slip) => slip.seat === seat)} goTo=${goTo} />`,
          )}
        </ul>
        <p class="quiet">${say("review.note")}</p>
      `}
    </section>
  `;
}

const Judged = ({ judged, names }) => html`
  <div class="judged stack">
    <h3>
      <span><bdi>${names[judged.seat]}</bdi>: <${MoveName} command=${judged.played} /></span>
      <${Mark} verdict=${judged.verdict} />
    </h3>
    <p><${Phrase} text=${unbroken(judged.explanation)} /></p>
    <${Worths} options=${judged.options} played=${judged.played} />
  </div>
`;

function Losses({ player, seat, names, slips, goTo }) {
  const lostIn = (bidding) => Math.round(slips.reduce((sum, { played, lost }) => sum + ((played.type === "bid") === bidding) * lost, 0));
  const costliest = [...slips].sort((one, other) => other.lost - one.lost).slice(0, COSTLIEST);
  return html`
    <li>
      <${Avatar} seat=${seat} player=${player} />
      <span class="who">
        <${Name} names=${names} seat=${seat} />
        <small>${slips.length ? say("review.lost", { bidding: lostIn(true), play: lostIn(false) }) : say("review.no_slips")}</small>
      </span>
      ${costliest.map(
        ({ move, round, played, lost, verdict }) => html`
          <button class="slip" onClick=${() => goTo(move)}>
            <span>${roundName(round)}: <${MoveName} command=${played} /></span>
            <b class="mark ${verdict}" title=${say(`review.verdicts.${verdict}`)}>${signed((-lost).toFixed(1))}</b>
          </button>
        `,
      )}
    </li>
  `;
}
