// Choosing house rules: start from a named set, and change any option.

import { request } from "../core/api.js";
import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { Fold, Segments } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { Differences } from "./differences.js";
import { RuleField } from "./fields.js";
import { completed, differences, fitted, GROUPS, sameRules } from "./options.js";
import { lastRules } from "./remembered.js";
import { roundCount, rowsOf } from "./rounds.js";

/**
 * `without` lists the options that are not offered. `own` is a set of the caller's to offer first, as `{name, rules}`.
 * What is to be sent is `fitted(rules, players)`.
 */
export function RulesPicker({ players, rules, onChange, without = [], own }) {
  const { sets, error } = useNamedSets({ players, rules, onChange, without, own });
  const fitting = fitted(rules, players);
  const complete = completed(fitting);
  const changed = differences(rules, players);
  const chosen = sets.find((set) => sameRules(set.rules, rules, players));
  const hidden = [...without, ...(rules.schedule ? ["max_cards", "specials"] : [])];
  const field = (option) => html`
    <${RuleField}
      key=${option}
      option=${option}
      rules=${complete}
      players=${players}
      trumps=${!without.includes("trump")}
      onChange=${(value) => onChange({ ...rules, [option]: value })}
    />
  `;
  function fold([group, all]) {
    const options = all.filter((option) => !hidden.includes(option));
    const changes = options.filter((option) => option in changed).length;
    return options.length > 0 && html`<${Fold} key=${group} title=${say(`options.groups.${group}`)} changes=${changes}><div class="fields">${options.map(field)}</div><//>`;
  }
  return html`
    <div class="picker stack">
      ${sets.length > 0 &&
      html`
        <${Segments}
          look="chips single"
          label=${say("options.start_from")}
          options=${sets.map((set) => [set, set.name])}
          value=${chosen}
          onChange=${(set) => onChange(set.rules)}
        />
      `}
      <${Failure} error=${error} />
      <div class="in-force">
        <p class="row spread"><b>${chosen?.name ?? say("options.own")}</b><span>${say("terms.rounds", { count: roundCount(rowsOf(fitting, players)) })}</span></p>
        ${chosen?.description ? html`<p class="quiet">${chosen.description}</p>` : html`<${Differences} changed=${changed} />`}
      </div>
      <div class="folds">${Object.entries(GROUPS).map(fold)}</div>
    </div>
  `;
}

/** The service's presets and the sets at hand, no two alike. A chosen preset follows the table's size, as its schedule must. */
function useNamedSets({ players, rules, onChange, without, own }) {
  const { reply, error } = useReply(async (signal) => ({ players, ...(await request("GET", `v1/presets?players=${players}`, { signal })) }), [players]);
  const [last] = useState(lastRules);
  const before = useRef();
  useLayoutEffect(() => {
    const old = before.current;
    before.current = reply;
    if (!old || !reply || old.players === reply.players) return;
    const was = old.presets.find((preset) => sameRules(preset.rules, rules, old.players));
    const now = reply.presets.find(({ id }) => id === was?.id);
    if (now && JSON.stringify(now.rules) !== JSON.stringify(was.rules)) onChange(now.rules);
  }, [reply]);
  if (!reply) return { sets: [], error };
  const presets = reply.presets.filter((preset) => !without.some((option) => option in differences(preset.rules, players)));
  const atHand = [own, { name: say("options.used_last"), rules: last }].filter(Boolean);
  const isNew = (set, index) => ![...presets, ...atHand.slice(0, index)].some((other) => sameRules(other.rules, set.rules, reply.players));
  return { sets: [...atHand.filter(isNew), ...presets] };
}
