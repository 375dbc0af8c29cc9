// The terms that a game was created with, in words.

import { html } from "../core/preact.js";
import { duration, figure, say } from "../core/words.js";
import { changedRules } from "../rules/options.js";

export function Terms({ view }) {
  const { rounds, turn_seconds: seconds, stake } = view;
  const terms = [
    [say("terms.length"), say("terms.rounds", { count: rounds })],
    [say("terms.time"), seconds ? duration(seconds) : say("terms.no_limit")],
    stake && [say("terms.stake"), figure(stake)],
    view.practice && [say("terms.practice"), say("terms.practice_means")],
    ...changedRules(view.rules, view.seats.length),
  ];
  return html`
    <dl class="terms">${terms.filter(Boolean).map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
  `;
}
