// The terms that a game was created with, in words.

import { html } from "../preact.js";
import { changedRules } from "../rules/options.js";
import { duration, figure, roundCount, say } from "../words.js";

export function Terms({ view }) {
  const { rounds, turn_seconds: seconds, stake } = view;
  const terms = [
    [say("Length", "Длина"), roundCount(rounds)],
    [say("Time for a move", "Время на ход"), seconds ? duration(seconds) : say("No limit", "Без ограничения")],
    stake && [say("Price of a point", "Цена очка"), figure(stake)],
    view.practice && [say("Practice game", "Учебная игра"), say("The deals are no secret", "Раздачи не секретны")],
    ...changedRules(view.rules, view.seats.length),
  ];
  return html`
    <dl class="terms">${terms.filter(Boolean).map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
  `;
}
