// Handing things to the user: links to copy and files to save.

import { html, useRef, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { Icon } from "./icon.js";
import { Failure } from "./notices.js";
import { QrCode } from "./qr.js";

/** Whether a link to this page would open on no other device. */
const onThisMachineOnly = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** `confirm` is asked just before copying, and gives the link as it now is, or nothing. */
export function ShareLink({ label, hint, link, confirm }) {
  const input = useRef();
  const [copied, setCopied] = useState(null);
  async function copy() {
    if (confirm && (await confirm()) !== link) return;
    input.current?.select();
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
