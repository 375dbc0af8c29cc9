// Asking for one name.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { Form, TextField } from "./fields.js";
import { Failure } from "./notices.js";

export function RequiredName({ value, ...rest }) {
  const fault = value && !value.trim() && say("common.blank_name");
  return html`<${TextField} value=${value} fault=${fault} required maxlength="40" ...${rest} />`;
}

/** A field and a button. Without a `label` there is no field, for one whose name is known. `clears` empties it once `act` is done. */
export function NameForm({ label, action, initial = "", primary, clears, act, onCancel }) {
  const [name, setName] = useState(initial);
  const { busy, error, run } = useAction();
  async function submit() {
    await act(name.trim());
    if (clears) setName("");
  }
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(submit)}>
      ${label && html`<${RequiredName} label=${label} value=${name} onChange=${setName} />`}
      <button class="button ${primary ? "primary" : ""}" aria-busy=${busy}>${action}</button>
      ${onCancel && html`<button type="button" class="button" onClick=${onCancel}>${say("common.cancel")}</button>`}
      <${Failure} error=${error} />
    <//>
  `;
}
