// The fields for a table's terms, other than its house rules.

import { html } from "../core/preact.js";
import { duration, say } from "../core/words.js";
import { absenceRule } from "../game/absence.js";
import { Select, TextField } from "../parts/fields.js";

const TURN_SECONDS = [15, 30, 60, 120, 300, 3600, 86400];

/** As the service takes it, or undefined. */
export const typedStake = (text) => text.trim().replace(",", ".") || undefined;

export const STAKE = /^\d{1,9}(\.\d{1,6})?$/;

export function StakeField({ value, onChange }) {
  const stake = typedStake(value);
  const fault = stake && !STAKE.test(stake) && say("setup.stake_fault");
  return html`<${TextField} label=${say("terms.stake")} hint=${say("setup.stake_hint")} inputmode="decimal" fault=${fault} value=${value} onChange=${onChange} />`;
}

export function TimeField({ stake, ...props }) {
  const times = [[null, say("terms.no_limit")], ...TURN_SECONDS.map((time) => [time, duration(time)])];
  return html`<${Select} label=${say("terms.time")} hint=${absenceRule(props.value, stake)} options=${times} ...${props} />`;
}

export function AuthorityField({ value, onChange }) {
  const options = ["host", "table"].map((who) => [who, say(`terms.authorities.${who}`)]);
  return html`<${Select} label=${say("terms.authority")} hint=${say(`setup.authorities.${value}`)} options=${options} value=${value} onChange=${onChange} />`;
}

/** What each audience is to the service. */
export const AUDIENCES = {
  private: { visibility: "private" },
  public: { visibility: "public" },
  open: { visibility: "public", join: "open" },
};

export function AudienceField({ value, onChange }) {
  const options = Object.keys(AUDIENCES).map((audience) => [audience, say(`setup.audiences.${audience}`)]);
  return html`<${Select} label=${say("setup.audience")} hint=${say(`setup.audience_hints.${value}`)} options=${options} value=${value} onChange=${onChange} />`;
}
