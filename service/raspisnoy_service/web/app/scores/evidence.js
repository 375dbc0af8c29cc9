// Why one figure on the score sheet is what it is.

import { suitName } from "../cards/suits.js";
import { html, useState } from "../core/preact.js";
import { useAction, useReply } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { cardCount, dotted, figure, kindName, moment, namesOf, roundName, say, signed, typedNumber, unbroken } from "../core/words.js";
import { moverToken, useActions } from "../game/actions.js";
import { editionOf } from "../game/live.js";
import { OpenMotion } from "../game/motion.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure, Loading, Verdict } from "../parts/notices.js";
import { Adjust } from "./adjust.js";
import { Moves } from "./moves.js";

/** `totals` are the seat's running totals before and after the round. */
export function Evidence({ game, view, round, seat, totals, onClose }) {
  const path = `/scores/${round}/${seat}`;
  const { reply: line, error } = useReply((signal) => game.get(path, signal), [path, editionOf(view)]);
  const names = namesOf(view);
  const real = view.cards === "real";
  return html`
    <${Dialog} title="${roundName(round)} · ${names[seat]}" onClose=${onClose}>
      ${view.motion && moverToken(game, view) && html`<${Vote} key=${view.motion.motion} game=${game} view=${view} />`}
      <${Failure} error=${error} />
      ${!line && !error && html`<${Loading} />`}
      ${line &&
      html`
        <${Sum} line=${line} real=${real} />
        ${totals && html`<${Running} line=${line} totals=${totals} />`}
        <${Claim} game=${game} path=${path} total=${totals?.[1]} />
        <${Moves} id=${game.id} line=${line} names=${names} real=${real} />
        ${real && moverToken(game, view) && html`<a class="button small" href=${gameHref(game.id, "scorepad", round)}>${say("scorepad.correct_round", { number: round })}</a>`}
        <${Adjust} game=${game} view=${view} round=${round} seat=${seat} line=${line} />
      `}
    <//>
  `;
}

/** The dialog covers the strip that asks, and the question may well be about this very line. */
function Vote({ game, view }) {
  const actions = useActions(game, view, ["seat", "host"]);
  return html`<div class="vote" role="status"><${OpenMotion} game=${game} view=${view} actions=${actions} /></div>`;
}

function Sum({ line, real }) {
  const trump = line.trump ? say("evidence.trump", { suit: suitName(line.trump) }) : say("evidence.no_trump");
  return html`
    <div class="sum">
      <b class=${line.points < 0 ? "loss" : "gain"}>${signed(line.points)}</b>
      <p>${unbroken(line.explanation)}<small>${dotted(kindName(line.kind), cardCount(line.cards), !real && line.kind !== "no_trump" && trump)}</small></p>
    </div>
    ${line.adjustments.map(
      ({ points, reason, at, motion }) => html`
        <div class="sum adjustment">
          <b>${signed(points)}</b>
          <p><bdi>${reason}</bdi><small>${motion ? say("evidence.asked_adjustment") : say("evidence.adjustment")} · ${moment(at)}</small></p>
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
    ${answer && html`<${Verdict} good=${answer.agrees}>${comparison(answer, total)}<//>`}
  `;
}

function comparison({ agrees, claimed, points, causes }, total) {
  const [theirs, ours] = [figure(claimed), figure(points)];
  if (agrees) return say("evidence.agrees", { ours });
  const texts = causes.map(({ text }) => unbroken(text));
  const [likeliest, ...others] = claimed === total && causes[0]?.cause !== "adjustment" ? [say("evidence.is_the_total"), ...texts] : texts;
  return html`
    ${say("evidence.differs", { ours, theirs })}
    <p><b>${likeliest ?? say("evidence.unexplained")}</b></p>
    ${others.map((text) => html`<p>${say("evidence.or", { text })}</p>`)}
  `;
}
