import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { Icon } from "./icon.js";
import { Failure } from "./notices.js";

/** A button that acts at once or, given a `warning`, after a second press. With an `icon` it is only that until then. */
export function Act({ label, icon, warning, act }) {
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  const box = useRef();
  useLayoutEffect(() => {
    if (asking) box.current.scrollIntoView({ block: "nearest" });
  }, [asking]);
  function press() {
    setAsking(Boolean(warning) && !asking);
    if (!warning || asking) run(act);
  }
  const bare = icon && !asking;
  const look = bare ? { class: "icon-button", "aria-label": label, title: label } : { class: asking ? "button small primary" : "button small" };
  return html`
    <div ref=${box} class="act ${asking || error ? "wide" : ""}">
      ${asking && html`<p role="alert">${warning}</p>`}
      <button type="button" ...${look} aria-busy=${busy} onClick=${press}>${bare ? html`<${Icon} name=${icon} />` : label}</button>
      ${asking && html`<button type="button" class="button small" onClick=${() => setAsking(false)}>${say("common.cancel")}</button>`}
      <${Failure} error=${error} />
    </div>
  `;
}
