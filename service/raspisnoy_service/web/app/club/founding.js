// Starting a club, from nothing or from a game that a company has just finished.

import { request } from "../core/api.js";
import { tell } from "../core/notices.js";
import { html, useRef, useState } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { useAction, useReply } from "../core/requests.js";
import { replace } from "../core/route.js";
import { kept, readingToken } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Fold, Form, Submit } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { RequiredName } from "../parts/nameform.js";
import { Loading } from "../parts/notices.js";
import { differences } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { lastRules } from "../rules/remembered.js";
import { CreationFailure, PlayersField } from "../start/creating.js";
import { change, clubHref, join, startClub } from "./access.js";
import { canBeEntered, enterFirstGame } from "./firstgame.js";

/** `from` is the id of a game to take the rules and the names from. If it cannot be read, the form is simply blank. */
export function Founding({ from }) {
  const read = (signal) => request("GET", `v1/games/${encodeURIComponent(from)}`, { token: readingToken(kept(from).tokens), signal });
  const { reply, error } = useReply((signal) => from && read(signal), [from]);
  return html`<${Frame} title=${say("club.start")}>${from && !reply && !error ? html`<${Loading} />` : html`<${Foundation} view=${reply} />`}<//>`;
}

function Foundation({ view }) {
  const [form, setForm] = useState(() => ({
    club: "",
    name: view?.seats[view.you]?.name ?? preferences.value.name,
    players: view?.seats.length ?? 4,
    rules: view ? differences(view.rules, view.seats.length) : lastRules(),
    leftOut: [],
    first: canBeEntered(view),
  }));
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { busy, error, run } = useAction();
  const rules = differences(form.rules, form.players);
  // Those who played online have a device, and join by the invitation. Those at a real table may have none.
  const company = view?.cards === "real" ? view.seats.map(({ name }, seat) => ({ name, seat })).filter(({ name, seat }) => name && name !== form.name.trim() && seat !== view.you) : [];
  const toggle = (seat) => set("leftOut")(form.leftOut.includes(seat) ? form.leftOut.filter((other) => other !== seat) : [...form.leftOut, seat]);

  // What a try that was refused halfway has done already.
  const done = useRef({ members: {} }).current;
  async function submit() {
    done.id ??= await startClub({ name: form.club.trim(), rules });
    done.founder ??= await join(done.id, form.name.trim());
    for (const { name, seat } of company.filter(({ seat }) => !form.leftOut.includes(seat))) {
      done.members[seat] ??= (await change(done.id, "POST", "/members", { name })).id;
    }
    if (form.first) {
      const own = view.you ?? view.seats.findIndex(({ name }) => name === form.name.trim());
      // The club stands without it, and trying again could enter it twice.
      await enterFirstGame(done.id, view, { ...done.members, [own]: done.founder }).catch((error) => tell(say("club.first_game_failed", { cause: error.message })));
    }
    replace(clubHref(done.id, "members", "links"));
  }
  const nameField = (field, label) => html`<${RequiredName} label=${label} value=${form[field]} onChange=${set(field)} />`;
  return html`
    <${Form} class="panel narrow stack" onSubmit=${() => run(submit)}>
      <div>
        <h1>${say("club.start")}</h1>
        <p class="quiet">${say("club.pitch")}</p>
      </div>
      <div class="fields">${nameField("club", say("club.name"))}${nameField("name", say("common.your_name"))}</div>
      ${company.length > 0 &&
      html`
        <fieldset class="field">
          <legend>${say("club.add_company")}</legend>
          ${company.map(
            ({ name, seat }) => html`<label class="tick"><input type="checkbox" checked=${!form.leftOut.includes(seat)} onChange=${() => toggle(seat)} /><bdi class="who">${name}</bdi></label>`,
          )}
        </fieldset>
      `}
      ${canBeEntered(view) &&
      html`
        <label class="tick">
          <input type="checkbox" checked=${form.first} onChange=${() => set("first")(!form.first)} />
          <span class="who">${say("club.first_game")}<small>${say("club.first_game_hint")}</small></span>
        </label>
      `}
      <${Fold} title=${say("club.usual_rules")} changes=${Object.keys(rules).length}>
        <div class="stack">
          <${PlayersField} value=${form.players} onChange=${set("players")} />
          <${RulesPicker} players=${form.players} rules=${form.rules} onChange=${set("rules")} />
        </div>
      <//>
      <${Submit} label=${say("club.create")} busy=${busy}><${CreationFailure} error=${error} /><//>
    <//>
  `;
}
