// Handing things to the user: links to copy and files to save.

import { html, useRef, useState } from "../preact.js";
import { useAction } from "../requests.js";
import { say } from "../words.js";
import { Icon } from "./icon.js";
import { Failure } from "./notices.js";

export function ShareLink({ label, hint, link }) {
  const input = useRef();
  const [copied, setCopied] = useState(null);
  async function copy() {
    input.current.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Plain http has no `navigator.clipboard`. If this fails too, the link stays selected.
      if (document.execCommand("copy")) setCopied(link);
    }
  }
  return html`
    <div class="share">
      <label class="field">
        <span>${label}</span>
        <input ref=${input} type="text" readonly value=${link} onFocus=${(event) => event.target.select()} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick=${copy}>
        <${Icon} name=${copied === link ? "check" : "link"} />
        ${copied === link ? say("Copied", "Скопировано") : say("Copy", "Копировать")}
      </button>
      ${hint && html`<small>${hint}</small>`}
    </div>
  `;
}

/** A plain link cannot carry a token, so `load` fetches the Blob. */
export function Download({ name, load, children }) {
  const { busy, error, run } = useAction();
  async function download() {
    const url = URL.createObjectURL(await load());
    Object.assign(document.createElement("a"), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }
  return html`
    <button type="button" class="button" aria-busy=${busy} onClick=${() => run(download)}>
      <${Icon} name="download" />${children}
    </button>
    <${Failure} error=${error} />
  `;
}
