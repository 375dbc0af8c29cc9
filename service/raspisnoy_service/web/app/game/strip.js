// One line of what is asked above a game's screens.

import { html } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { IconButton } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";

/** `buttons` are [label, act, whether it is the main one]. */
export function Strip({ buttons = [], note, onClose, class: kind = "", children }) {
  const { busy, error, run } = useAction();
  return html`
    <div class="strip ${kind}">
      <p>${children}${note && html`<small>${note}</small>`}</p>
      <div class="row">
        ${buttons.map(([label, act, main]) => html`<button class="button small ${main ? "primary" : ""}" aria-busy=${busy} onClick=${() => run(act)}>${label}</button>`)}
        ${onClose && html`<${IconButton} name="close" label=${say("common.close")} onClick=${onClose} />`}
      </div>
      <${Failure} error=${error} />
    </div>
  `;
}
