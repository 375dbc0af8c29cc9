// The terms that a game was created with, in words.

import { clubHref } from "../club/access.js";
import { html } from "../core/preact.js";
import { keptClub } from "../core/wallet.js";
import { duration, figure, say } from "../core/words.js";
import { Differences } from "../rules/differences.js";
import { differences } from "../rules/options.js";
import { absenceRule } from "./absence.js";

export function Terms({ view }) {
  const { rounds, turn_seconds: seconds, stake } = view;
  const club = view.club && keptClub(view.club).name;
  const terms = [
    club && [say("terms.club"), html`<a href=${clubHref(view.club)}><bdi>${club}</bdi></a>`],
    view.label && [say("newgame.label"), html`<bdi>${view.label}</bdi>`],
    [say("terms.length"), say("terms.rounds", { count: rounds })],
    view.cards === "real" ? [say("terms.cards"), say("terms.real_cards")] : [say("terms.time"), seconds ? duration(seconds) : say("terms.no_limit")],
    stake && [say("terms.stake"), figure(stake)],
    view.practice && [say("terms.practice"), say("terms.practice_means")],
    [say("terms.authority"), say(`terms.authorities.${view.authority}`)],
    view.join === "open" && [say("terms.join"), say("terms.anybody")],
  ];
  const changed = differences(view.rules, view.seats.length);
  const classic = Object.keys(changed).length === 0;
  if (classic) terms.push([say("terms.rules"), html`<a href="#/rules">${say("terms.classic")}</a>`]);
  return html`
    <dl class="terms">${terms.filter(Boolean).map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
    ${view.cards === "dealt" && view.seats.filter(({ bot, person }) => person || !bot).length > 1 && html`<p class="quiet if-absent">${absenceRule(seconds, stake)}</p>`}
    ${!classic &&
    html`
      <section class="in-force">
        <h3>${say("terms.differs", { classic: html`<a href="#/rules">${say("terms.classic_game")}</a>` })}</h3>
        <${Differences} changed=${changed} />
      </section>
    `}
  `;
}
