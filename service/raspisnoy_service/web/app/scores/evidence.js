// Why one figure on the score sheet is what it is.

import { TrickRow } from "../cards/card.js";
import { Phrase, suitName } from "../cards/suits.js";
import { html, useState } from "../core/preact.js";
import { useAction, useReply } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { cardCount, dotted, figure, kindName, moment, namesOf, roundName, say, signed, typedNumber } from "../core/words.js";
import { editionOf } from "../game/live.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure, Loading, Verdict } from "../parts/notices.js";
import { ruleInWords } from "../rules/options.js";
import { Adjust } from "./adjust.js";

/** `totals` are the seat's running totals before and after the round. */
export function Evidence({ game, view, round, seat, totals, onClose }) {
  const path = `/scores/${round}/${seat}`;
  const { reply: line, error } = useReply((signal) => game.get(path, signal), [path, editionOf(view)]);
  const names = namesOf(view);
  return html`
    <${Dialog} title="${roundName(round)} · ${names[seat]}" onClose=${onClose}>
      <${Failure} error=${error} />
      ${!line && !error && html`<${Loading} />`}
      ${line &&
      html`
        <${Sum} line=${line} />
        ${totals && html`<${Running} line=${line} totals=${totals} />`}
        <${Claim} game=${game} path=${path} total=${totals?.[1]} />
        <${Moves} id=${game.id} line=${line} names=${names} />
        ${game.tokens.host && html`<${Adjust} game=${game} round=${round} seat=${seat} />`}
      `}
    <//>
  `;
}

function Sum({ line }) {
  const trump = line.trump ? say("evidence.trump", { suit: suitName(line.trump) }) : say("evidence.no_trump");
  return html`
    <div class="sum">
      <b class=${line.points < 0 ? "loss" : "gain"}>${signed(line.points)}</b>
      <p>${line.explanation}<small>${dotted(kindName(line.kind), cardCount(line.cards), trump)}</small></p>
    </div>
    ${line.adjustments.map(
      ({ points, reason, at }) => html`
        <div class="sum adjustment">
          <b>${signed(points)}</b>
          <p><bdi>${reason}</bdi><small>${say("evidence.adjustment")} · ${moment(at)}</small></p>
        </div>
      `,
    )}
  `;
}

function Running({ line, totals: [before, after] }) {
  const terms = [line.points, ...line.adjustments.map(({ points }) => points)].map((each) => `${each < 0 ? "−" : "+"} ${figure(Math.abs(each))}`);
  return html`<p class="quiet running-sum">${say("evidence.running", { sum: [figure(before), ...terms].join(" "), total: html`<b>${figure(after)}</b>` })}</p>`;
}

function Claim({ game, path, total }) {
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState(null);
  const { busy, error, run } = useAction();
  async function ask() {
    setAnswer(null);
    const claimed = typedNumber(typed);
    if (claimed === null) throw new Error(say("evidence.not_a_number"));
    setAnswer(await game.get(`${path}?claimed=${claimed}`));
  }
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(ask)}>
      <${TextField} label=${say("evidence.claim")} value=${typed} onChange=${setTyped} required maxlength="10" />
      <button class="button" aria-busy=${busy}>${say("evidence.compare")}</button>
      <${Failure} error=${error} />
    <//>
    ${answer && html`<${Verdict} good=${answer.agrees}>${comparison(answer)}${!answer.agrees && answer.claimed === total && html`<p>${say("evidence.is_the_total")}</p>`}<//>`}
  `;
}

function comparison({ agrees, claimed, points, explained_by: changes }) {
  const [theirs, ours] = [figure(claimed), figure(points)];
  if (agrees) return say("evidence.agrees", { ours });
  const differs = say("evidence.differs", { ours, theirs });
  if (changes.length === 0) {
    return `${differs} ${say("evidence.unexplained")}`;
  }
  return html`
    ${differs} ${say("evidence.explained")}
    <ul>${changes.map(({ option, value }) => html`<li>${ruleInWords(option, value).join(": ")}</li>`)}</ul>
  `;
}

function Moves({ id, line: { bid, tricks, taken }, names }) {
  const maker = (by) => ({ bot: say("evidence.by_a_bot"), timeout: say("evidence.time_ran_out") })[by];
  return html`
    <h3>${say("evidence.tricks", { taken, tricks: tricks.length })}</h3>
    <ol class="moves">
      ${bid &&
      html`
        <li class="row spread">
          <b>${dotted(bid.tricks ? say("evidence.bid", { tricks: bid.tricks }) : say("common.pass"), maker(bid.by))}</b>
          <a href=${gameHref(id, "replay", bid.move)}>${say("evidence.replay_bid")}</a>
        </li>
      `}
      ${tricks.map(
        ({ trick, plays, winner, won, explanation }) => html`
          <li class=${won ? "taken" : ""}>
            <div class="row spread">
              <b>${say(won ? "evidence.trick_taken" : "evidence.trick_lost", { trick })}</b>
              <a href=${gameHref(id, "replay", plays.at(-1).move)}>${say("evidence.replay_trick", { trick })}</a>
            </div>
            <${TrickRow} plays=${plays} winner=${winner} names=${names} />
            <small><${Phrase} text=${explanation} /></small>
          </li>
        `,
      )}
    </ol>
  `;
}
