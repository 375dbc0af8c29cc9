// Starting a score sheet for a game with real cards.

import { html } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { useAction } from "../core/requests.js";
import { useDraft } from "../core/storage.js";
import { say } from "../core/words.js";
import { Form, range, Select, Submit, TextField } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { CARD_PLAY_OPTIONS, fitted } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { lastRules } from "../rules/remembered.js";
import { createGame, CreationFailure, PlayersField } from "../start/creating.js";
import { StakeField, typedStake } from "../start/terms.js";
import { canStayAwake } from "./awake.js";

export function ScorepadSetup() {
  const { company = [] } = preferences.value;
  const [form, setForm] = useDraft("scorepad", { players: company.length || 4, names: { ...company }, dealer: 0, stake: "", rules: lastRules() });
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { busy, error, run } = useAction();
  const { players } = form;
  const seats = range(0, players - 1);
  const nameless = (seat) => say("common.player", { number: seat + 1 });
  const names = seats.map((seat) => form.names[seat]?.trim() || nameless(seat));
  const dealer = form.dealer < players ? form.dealer : 0;
  function start() {
    prefer({ company: seats.map((seat) => form.names[seat] ?? "") });
    return createGame({ cards: "real", seats: names.map((name) => ({ name })), first_dealer: dealer, stake: typedStake(form.stake), rules: fitted(form.rules, players) });
  }
  const nameField = (seat) => html`
    <${TextField} label=${nameless(seat)} maxlength="40" autocapitalize="words" value=${form.names[seat] ?? ""} onChange=${(name) => set("names")({ ...form.names, [seat]: name })} />
  `;
  const title = say("scorepad.title");
  return html`
    <${Frame} title=${title}>
      <${Form} class="panel narrow stack" onSubmit=${() => run(start)}>
        <div>
          <h1>${title}</h1>
          <p class="quiet">${say("scorepad.pitch")}</p>
        </div>
        <${PlayersField} value=${players} onChange=${set("players")} />
        <div class="fields pairs">
          ${seats.map(nameField)}
        </div>
        <div class="fields pairs">
          <${Select} label=${say("scorepad.first_dealer")} options=${[...names.entries()]} value=${dealer} onChange=${set("dealer")} />
          <${StakeField} value=${form.stake} onChange=${set("stake")} />
        </div>
        <h2>${say("options.title")}</h2>
        <${RulesPicker} players=${players} rules=${form.rules} onChange=${set("rules")} without=${CARD_PLAY_OPTIONS} />
        ${!canStayAwake && html`<small>${say("scorepad.may_sleep")}</small>`}
        <${Submit} busy=${busy} label=${say("scorepad.start")}><${CreationFailure} error=${error} /><//>
      <//>
    <//>
  `;
}
