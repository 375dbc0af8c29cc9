// Setting up a table.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { useDraft } from "../core/storage.js";
import { duration, say } from "../core/words.js";
import { create } from "../game/admission.js";
import { Form, range, Select, TextField } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { LENGTH_OPTIONS, OTHER_OPTIONS, RuleFields } from "../rules/form.js";
import { fitted } from "../rules/options.js";
import { CreationFailure, NameField, ownSeat, PlayersField } from "./creating.js";

const TURN_SECONDS = [15, 30, 60, 120, 300, 3600, 86400];

const BLANK = { players: 4, bots: {}, rules: {}, seconds: null, stake: "", visibility: "private", seed: "" };

export function Setup() {
  const [form, setForm] = useDraft("setup", BLANK);
  // What was chosen before must not hide in the fold.
  const [unfolded] = useState(() => Boolean(form.seed) || OTHER_OPTIONS.some((option) => option in form.rules));
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { players, bots, seconds, visibility } = form;
  const rules = fitted(form.rules, players);
  const others = range(1, players - 1);
  const { busy, error, run } = useAction();

  const stake = form.stake.trim().replace(",", ".");
  const submit = () =>
    create({
      seats: [ownSeat(Boolean(form.seed)), ...others.map((seat) => (bots[seat] ? { bot: bots[seat] } : {}))],
      rules,
      visibility,
      turn_seconds: seconds ?? undefined,
      stake: stake || undefined,
      practice_seed: form.seed || undefined,
    });

  const sitters = [
    [null, say("setup.friend")],
    ["normal", say("setup.bot")],
    ["random", say("setup.random_bot")],
  ];
  const times = [[null, say("terms.no_limit")], ...TURN_SECONDS.map((time) => [time, duration(time)])];
  const audiences = [
    ["private", say("setup.private")],
    ["public", say("setup.public")],
  ];
  const title = say("setup.title");
  const ruleFields = (options) => html`<${RuleFields} options=${options} rules=${rules} players=${players} onChange=${set("rules")} />`;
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
        <h2>${say("setup.length")}</h2>
        <p class="quiet">${say("setup.length_hint")}</p>
        ${ruleFields(LENGTH_OPTIONS)}
        <h2>${say("setup.at_the_table")}</h2>
        <div class="fields">
          <${Select} label=${say("terms.time")} options=${times} value=${seconds} onChange=${set("seconds")} />
          <${Select} label=${say("setup.visibility")} options=${audiences} value=${visibility} onChange=${set("visibility")} />
          <${TextField}
            label=${say("terms.stake")}
            hint=${say("setup.stake_hint")}
            inputmode="decimal"
            fault=${stake && !/^\d{1,9}(\.\d{1,6})?$/.test(stake) && say("setup.stake_fault")}
            value=${form.stake}
            onChange=${set("stake")}
          />
        </div>
        <details open=${unfolded}>
          <summary>${say("options.title")}</summary>
          <div class="stack">
            ${ruleFields(OTHER_OPTIONS)}
            <${TextField}
              label=${say("setup.seed")}
              hint=${say("setup.seed_hint")}
              fault=${form.seed && stake && say("setup.seed_fault")}
              value=${form.seed}
              onChange=${set("seed")}
            />
          </div>
        </details>
        <${CreationFailure} error=${error} />
        <button class="button primary large" aria-busy=${busy}>${say("setup.create")}</button>
      <//>
    <//>
  `;
}
