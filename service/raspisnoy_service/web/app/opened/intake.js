// @ts-check
// Taking a game in: chosen, dropped, pasted or typed.

import { html, useEffect, useRef, useState } from "../core/preact.js";
import { say } from "../core/words.js";
import { useDropping } from "../parts/dropping.js";
import { Form } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";
import { openGame } from "./handover.js";

const LONGEST_SHOWN = 2 ** 17;

/**
 * A `file` that was refused with an `error` is shown to be mended, with the line at fault selected.
 * @param {{ file?: Blob, error?: any }} props
 */
export function Intake({ file, error }) {
  const [text, setText] = useState("");
  const field = useRef();
  const line = error?.code === "unreadable_export" ? null : error?.members?.line;
  useEffect(() => {
    if (line && file && file.size <= LONGEST_SHOWN) file.text().then((typed) => point(typed.replace(/\r\n?/g, "\n")));
  }, [error]);
  /** @param {string} typed */
  function point(typed) {
    const lines = typed.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    setText(typed);
    Object.assign(field.current, { value: typed });
    field.current.focus({ preventScroll: true });
    field.current.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    field.current.scrollTop = (field.current.scrollHeight * (line - 3)) / lines.length;
  }
  const openText = (/** @type {string} */ typed) => typed.trim() && openGame(new Blob([typed]));
  const openFile = (/** @type {File | undefined} */ chosen) => chosen && openGame(chosen);
  const hovering = useDropping({ onText: openText, onFile: openFile });
  /** @param {{ target: HTMLInputElement }} event */
  function choose({ target }) {
    openFile(target.files?.[0]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`
    <div>
      <h1>${say("opened.title")}</h1>
      <p class="quiet">${say("opened.offer")}</p>
    </div>
    <section class="panel stack">
      <${Failure} error=${error} />
      <div class="intake">
        <${Form} class="stack" onSubmit=${() => openText(text)}>
          <label class="field transcript">
            <span>${say("opened.paste")}</span>
            <textarea
              ref=${field} rows="12" required spellcheck=${false} autocapitalize="off"
              placeholder=${say("opened.example")} value=${text} onInput=${(/** @type {any} */ event) => setText(event.target.value)}
            ></textarea>
          </label>
          <div class="row even">
            <button class="button primary">${say("opened.open")}</button>
            ${!text && html`<button type="button" class="button" onClick=${() => setText(say("opened.example"))}>${say("opened.try_example")}</button>`}
          </div>
        <//>
        <label class="drop ${hovering ? "hovering" : ""}">
          <input type="file" class="unseen" onChange=${choose} />
          <${Icon} name="upload" />
          <b>${say("opened.drop")}</b>
          <small>${say("opened.formats")}</small>
        </label>
      </div>
    </section>
  `;
}
