// Setting up a table.

import { create } from "../game/admission.js";
import { Form, range, Select, TextField } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { html, useState } from "../preact.js";
import { useAction } from "../requests.js";
import { LENGTH_OPTIONS, OTHER_OPTIONS, RuleFields } from "../rules/form.js";
import { fitted } from "../rules/options.js";
import { duration, say } from "../words.js";
import { CreationFailure, NameField, ownSeat, PlayersField } from "./creating.js";

const TURN_SECONDS = [15, 30, 60, 120, 300, 3600, 86400];

export function Setup() {
  const [form, setForm] = useState({ players: 4, bots: {}, rules: {}, seconds: null, stake: "", visibility: "private", seed: "" });
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { players, bots, seconds, visibility } = form;
  const rules = fitted(form.rules, players);
  const others = range(1, players - 1);
  const { busy, error, run } = useAction();

  const submit = () =>
    create({
      seats: [ownSeat(), ...others.map((seat) => (bots[seat] ? { bot: bots[seat] } : {}))],
      rules,
      visibility,
      turn_seconds: seconds ?? undefined,
      stake: form.stake.trim().replace(",", ".") || undefined,
      practice_seed: form.seed || undefined,
    });

  const sitters = [
    [null, say("A friend, by invitation", "Друг, по приглашению")],
    ["normal", say("A bot", "Бот")],
    ["random", say("A bot that plays at random", "Бот, играющий наугад")],
  ];
  const times = [[null, say("No limit", "Без ограничения")], ...TURN_SECONDS.map((time) => [time, duration(time)])];
  const audiences = [
    ["private", say("Only those with a link", "Только по ссылке")],
    ["public", say("Anybody: list the game", "Все: игра будет в списке")],
  ];
  const title = say("Set up a table", "Собрать стол");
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
              <${Select} label="${say("Seat", "Место")} ${seat + 1}" options=${sitters} value=${bots[seat] ?? null} onChange=${(bot) => set("bots")({ ...bots, [seat]: bot })} />
            `,
          )}
        </div>
        <h2>${say("How long", "Длина партии")}</h2>
        <p class="quiet">${say("A smaller hand and fewer special rounds make a shorter game.", "Чтобы сыграть быстрее, уменьшите раздачу или уберите особые коны.")}</p>
        ${ruleFields(LENGTH_OPTIONS)}
        <h2>${say("At the table", "За столом")}</h2>
        <div class="fields">
          <${Select} label=${say("Time for a move", "Время на ход")} options=${times} value=${seconds} onChange=${set("seconds")} />
          <${Select} label=${say("Who may watch", "Кто может смотреть")} options=${audiences} value=${visibility} onChange=${set("visibility")} />
          <${TextField}
            label=${say("Price of a point", "Цена очка")}
            hint=${say("Optional, such as 0.10. We only do the sums.", "Необязательно, например 0,10. Мы только считаем.")}
            inputmode="decimal"
            pattern="\\s*\\d{1,9}([.,]\\d{1,6})?\\s*"
            value=${form.stake}
            onChange=${set("stake")}
          />
        </div>
        <details>
          <summary>${say("House rules", "Домашние правила")}</summary>
          <div class="stack">
            ${ruleFields(OTHER_OPTIONS)}
            <${TextField}
              label=${say("Practice seed", "Слово для учебной игры")}
              hint=${say("For lessons: the same word deals the same cards. Such a game takes no stake.", "Для разбора: одно и то же слово даёт те же раздачи. В такой игре нет цены очка.")}
              value=${form.seed}
              onChange=${set("seed")}
            />
          </div>
        </details>
        <${CreationFailure} error=${error} />
        <button class="button primary large" aria-busy=${busy}>${say("Create the table", "Создать стол")}</button>
      <//>
    <//>
  `;
}
