// Handing things to the user: links to copy and files to save.

import { html, useRef, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { Icon } from "./icon.js";
import { Failure } from "./notices.js";
import { QrCode } from "./qr.js";

/** Whether a link to this page would open on no other device. */
const onThisMachineOnly = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** Whether it worked. Call it before a click's handler awaits anything: Safari allows the clipboard no later. */
export async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  // Plain http has no `navigator.clipboard`.
  function fill(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const worked = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return worked;
}

/** `confirm` is asked just after copying, and gives the link as it now is, or nothing. */
export function ShareLink({ label, hint, link, confirm }) {
  const input = useRef();
  const [copied, setCopied] = useState(null);
  async function copy() {
    input.current.select(); // if copying fails, the link stays selected
    if ((await copyText(link)) && (!confirm || (await confirm()) === link)) setCopied(link);
  }
  return html`
    <div class="share">
      <label class="field">
        <span>${label}</span>
        <input ref=${input} type="text" readonly value=${link} onFocus=${(event) => event.target.select()} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick=${copy}>
        <${Icon} name=${copied === link ? "check" : "link"} />
        ${copied === link ? say("common.copied") : say("common.copy")}
      </button>
      ${hint && html`<small>${hint}</small>`}
    </div>
  `;
}

/** A link for another device, with its QR code, which `picture` names. */
export function ScannableLink({ picture, hint, ...rest }) {
  const flag = html`<code class="nowrap">--host 0.0.0.0</code>`;
  return html`
    <div class="scannable">
      <${ShareLink} hint=${onThisMachineOnly ? [hint, " ", say("links.this_machine_only", { flag })] : hint} ...${rest} />
      ${!onThisMachineOnly && html`<${QrCode} text=${rest.link} label=${picture} />`}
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
