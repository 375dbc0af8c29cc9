// Saving a checked sheet as a game with real cards, to keep it or to play on.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { Form, Select } from "../parts/fields.js";
import { differences } from "../rules/options.js";
import { createGame, CreationFailure } from "../start/creating.js";

const LONGEST_NAME = 40;
const UNLAWFUL = ["bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "unexpected_round"];

const hasBids = ({ kind }) => !["misere", "golden"].includes(kind);

/** A game is its bids and tricks, so the sheet must tell them all. */
function obstacle({ certain, findings, scores }) {
  if (!certain || findings.some(({ code }) => UNLAWFUL.includes(code))) return say("sheet.save.mend_first");
  if (scores.rounds.some((round) => round.lines.some(({ bid, taken }) => taken === null || (bid === null && hasBids(round))))) return say("sheet.save.untold");
  return scores.rounds.some(({ lines }) => lines.some(({ adjustment }) => adjustment)) && say("sheet.save.adjusted");
}

export function Saving({ report, names }) {
  const { scores } = report;
  const [dealer, setDealer] = useState(0);
  const { busy, error, run } = useAction();
  const save = () =>
    createGame({
      cards: "real",
      seats: names.map((name) => ({ name: [...name].slice(0, LONGEST_NAME).join("") })),
      rules: differences(scores.rules, names.length),
      stake: scores.stake ?? undefined,
      first_dealer: dealer,
      rounds: scores.rounds.map((round) => ({ bids: hasBids(round) ? round.lines.map(({ bid }) => bid) : null, taken: round.lines.map(({ taken }) => taken) })),
    });
  const why = obstacle(report);
  return html`
    <section class="panel stack">
      <h2>${say("sheet.save.title")}</h2>
      ${why
        ? html`<p class="quiet">${why}</p>`
        : html`
            <${Form} class="stack" onSubmit=${() => run(save)}>
              <${Select} label=${say("sheet.save.first_dealer")} options=${names.map((name, seat) => [seat, name])} value=${dealer} onChange=${setDealer} />
              <${CreationFailure} error=${error} />
              <button class="button primary" disabled=${busy}>${scores.rounds.length === scores.schedule.length ? say("sheet.save.finished") : say("sheet.save.play_on")}</button>
            <//>
          `}
    </section>
  `;
}
