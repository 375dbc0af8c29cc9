// Setting up a table.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { useDraft } from "../core/storage.js";
import { say } from "../core/words.js";
import { Fold, Form, range, Select, Submit, TextField } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { fitted, usualAuthority } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { lastRules } from "../rules/remembered.js";
import { createGame, CreationFailure, NameField, ownSeat, PlayersField } from "./creating.js";
import { AudienceField, AUDIENCES, AuthorityField, StakeField, TimeField, typedStake } from "./terms.js";

const BLANK = { players: 4, bots: {}, seconds: null, stake: "", audience: "private", authority: null, seed: "" };

export function Setup() {
  const [form, setForm] = useDraft("setup", { ...BLANK, rules: lastRules() });
  // What was typed before must not hide in the fold.
  const [unfolded] = useState(Boolean(form.seed));
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { players, bots, seconds, audience } = form;
  const others = range(1, players - 1);
  const { busy, error, run } = useAction();

  const stake = typedStake(form.stake);
  const authority = form.authority ?? usualAuthority({ cards: "dealt", staked: Boolean(stake) });
  const submit = () =>
    createGame({
      seats: [ownSeat(Boolean(form.seed)), ...others.map((seat) => (bots[seat] ? { bot: bots[seat] } : {}))],
      rules: fitted(form.rules, players),
      ...AUDIENCES[audience],
      authority,
      turn_seconds: seconds ?? undefined,
      stake,
      practice_seed: form.seed || undefined,
    });

  const sitters = [
    [null, audience === "open" ? say("setup.anybody") : say("setup.friend")],
    ["normal", say("setup.bot")],
    ["expert", say("review.expert_bot")],
    ["random", say("setup.random_bot")],
  ];
  const title = say("setup.title");
  return html`
    <${Frame} title=${title}>
      <${Form} class="panel narrow stack" onSubmit=${() => run(submit)}>
        <h1>${title}</h1>
        <div class="fields">
          <${NameField} />
          <${PlayersField} value=${players} onChange=${set("players")} />
          ${others.map(
            (seat) => html`
              <${Select} label=${say("setup.seat", { number: seat + 1 })} options=${sitters} value=${bots[seat] ?? null} onChange=${(bot) => set("bots")({ ...bots, [seat]: bot })} />
            `,
          )}
        </div>
        <h2>${say("options.title")}</h2>
        <${RulesPicker} players=${players} rules=${form.rules} onChange=${set("rules")} />
        <h2>${say("setup.at_the_table")}</h2>
        <div class="fields">
          <${TimeField} stake=${stake} value=${seconds} onChange=${set("seconds")} />
          <${StakeField} value=${form.stake} onChange=${set("stake")} />
          <${AudienceField} value=${audience} onChange=${set("audience")} />
          <${AuthorityField} value=${authority} onChange=${set("authority")} />
        </div>
        <${Fold} title=${say("terms.practice")} open=${unfolded}>
          <${TextField}
            label=${say("setup.seed")}
            hint=${say("setup.seed_hint")}
            fault=${form.seed && stake && say("setup.seed_fault")}
            value=${form.seed}
            onChange=${set("seed")}
          />
        <//>
        <${Submit} label=${say("setup.create")} busy=${busy}><${CreationFailure} error=${error} /><//>
      <//>
    <//>
  `;
}
