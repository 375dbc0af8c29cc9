// The moves behind a score line, each with its time.

import { TrickRow } from "../cards/card.js";
import { Phrase } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { gameHref } from "../core/route.js";
import { clockTime, dotted, moment, say, signed } from "../core/words.js";

export function Moves({ id, line: { bid, tricks, taken, cards, records }, names, real }) {
  const first = bid ?? tricks[0]?.plays[0];
  return html`
    <h3>${say("evidence.tricks", { taken, tricks: cards })}</h3>
    ${!real && first && html`<p class="quiet begun">${say("evidence.begun", { when: moment(first.at) })}</p>`}
    <ol class="moves">
      ${bid &&
      html`
        <li>
          <div class="row spread">
            <b>${bid.tricks ? say("evidence.bid", { tricks: bid.tricks }) : say("common.pass")}</b>
            ${toReplay(id, bid, say("evidence.replay_bid"))}
          </div>
          <small>${dotted(clockTime(bid.at), makerOf(bid))}</small>
        </li>
      `}
      ${tricks.map((trick) => html`<${Trick} id=${id} trick=${trick} names=${names} />`)}
      ${records.map(
        ({ bid, taken, points, motion, at }) => html`
          <li>
            <b>${dotted(bid === null ? say("plate.took", { taken }) : say("plate.tally_spoken", { taken, bid }), signed(points))}</b>
            <small class="written">${dotted(say(motion ? "evidence.corrected" : "evidence.written"), moment(at))}</small>
          </li>
        `,
      )}
    </ol>
  `;
}

const toReplay = (id, { move }, label) => html`<a href=${gameHref(id, "replay", move)} aria-label=${label}>${say("evidence.replay")}</a>`;

const Trick = ({ id, trick: { trick, plays, winner, won, explanation }, names }) => html`
  <li class=${won ? "taken" : ""}>
    <div class="row spread">
      <b>${say(won ? "evidence.trick_taken" : "evidence.trick_lost", { trick })}</b>
      ${toReplay(id, plays.at(-1), say("evidence.replay_trick", { trick }))}
    </div>
    <${TrickRow} plays=${plays} winner=${winner} names=${names} note=${({ at }) => html`<time datetime=${at}>${clockTime(at)}</time>`} />
    <small><${Phrase} text=${explanation} /></small>
    ${plays.map((play) => play.by === "timeout" && html`<small class="missed"><bdi>${names[play.seat]}</bdi>: ${makerOf(play)}</small>`)}
  </li>
`;

function makerOf({ by, deadline }) {
  if (by === "timeout") return deadline ? say("evidence.deadline_missed", { deadline: clockTime(deadline) }) : say("evidence.time_ran_out");
  return by === "bot" && say("evidence.by_a_bot");
}
