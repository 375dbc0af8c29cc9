// @ts-check
// Running a club: its name and rules, its admins, and two members who are one person.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { go } from "../core/route.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Fold, Form, Select } from "../parts/fields.js";
import { RequiredName } from "../parts/nameform.js";
import { Failure } from "../parts/notices.js";
import { differences, sameRules } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { PlayersField } from "../start/creating.js";
import { change, clubHref } from "./access.js";
import { memberName } from "./names.js";

/** @typedef {Record<string, any>} Props */

/** @param {Props} props */
export function ClubSettings({ club, renew }) {
  const [name, setName] = useState(club.name);
  const [rules, setRules] = useState(club.rules);
  const [players, setPlayers] = useState(4);
  const { busy, error, run } = useAction();
  const body = {
    name: name.trim() === club.name ? undefined : name.trim(),
    rules: sameRules(rules, club.rules, players) ? undefined : differences(rules, players),
  };
  return html`
    <${Fold} title=${say("members.settings")}>
      <${Form} class="stack" onSubmit=${() => run(() => change(club.id, "PATCH", "", body).then(renew))}>
        <${RequiredName} label=${say("club.name")} value=${name} onChange=${setName} />
        <${PlayersField} value=${players} onChange=${setPlayers} />
        <${RulesPicker} players=${players} rules=${rules} onChange=${setRules} />
        ${(body.name || body.rules) && html`<button class="button primary" aria-busy=${busy}>${say("mending.save")}</button>`}
        <${Failure} error=${error} />
      <//>
    <//>
  `;
}

/** @param {Props} props */
export function AdminRights({ club, member, renew }) {
  const act = () => change(club.id, member.admin ? "DELETE" : "PUT", `/members/${member.id}/admin`).then(renew);
  return member.admin
    ? html`<${Act} label=${say("member.take_admin")} warning=${say("member.take_admin_warning")} act=${act} />`
    : html`<${Act} label=${say("member.give_admin")} warning=${say("member.give_admin_warning")} act=${act} />`;
}

/** @param {Props} props */
export function Merging({ club, member, renew }) {
  const [into, choose] = useState(null);
  /** @type {any[]} */
  const others = club.members.filter((/** @type {Props} */ { id }) => id !== member.id);
  const named = (/** @type {any} */ who) => html`<bdi>${memberName(who, club)}</bdi>`;
  async function merge() {
    await change(club.id, "POST", `/members/${member.id}/merge`, { into });
    go(clubHref(club.id, "member", into));
    renew();
  }
  const part = (/** @type {Props} */ other) => html`
    <div class="row spread" key=${other.id}>
      <p>${say("member.includes", { name: named(other) })}</p>
      <${Act} label=${say("member.undo_merge")} warning=${say("member.undo_merge_warning")}
        act=${() => change(club.id, "DELETE", `/members/${other.id}/merge`).then(renew)} />
    </div>
  `;
  const stays = others.find(({ id }) => id === into);
  const options = [[null, say("member.nobody_else")], ...others.map((other) => [other.id, memberName(other, club)])];
  return html`
    ${member.merged.filter((/** @type {Props} */ other) => other.merged_into === member.id).map(part)}
    ${others.length > 0 && html`<${Select} label=${say("member.same_as")} options=${options} value=${into} onChange=${choose} />`}
    ${
      stays &&
      html`<${Act} label=${say("member.merge")} warning=${say("member.merge_warning", { name: named(stays) })} act=${merge} />`
    }
  `;
}
