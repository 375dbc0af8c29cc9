// Taking a sheet in: chosen, dropped or pasted.

import { html, useState } from "../core/preact.js";
import { say } from "../core/words.js";
import { useDropping } from "../parts/dropping.js";
import { Form } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";

export function Intake({ sheet, onSheet }) {
  const [cells, setCells] = useState(sheet?.cells ?? "");
  function takeCells(text) {
    setCells(text);
    if (text.trim()) onSheet(new Blob([text]), text);
  }
  function takeFile(file) {
    setCells("");
    if (file) onSheet(file);
  }
  const hovering = useDropping({ onText: takeCells, onFile: takeFile });
  function choose({ target }) {
    takeFile(target.files[0]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`
    <div class="intake">
      <label class="drop ${hovering ? "hovering" : ""}">
        <input type="file" class="unseen" onChange=${choose} />
        <${Icon} name="upload" />
        <b>${say("sheet.drop")}</b>
        <small><bdi>${sheet?.content.name ?? say("sheet.formats")}</bdi></small>
      </label>
      <${Form} class="stack" onSubmit=${() => takeCells(cells)}>
        <label class="field">
          <span>${say("sheet.paste")}</span>
          <textarea rows="6" placeholder=${say("sheet.example")} wrap="off" required value=${cells} onInput=${(event) => setCells(event.target.value)}></textarea>
        </label>
        <div class="row even">
          <button class="button primary">${say("sheet.check_cells")}</button>
          ${!sheet && html`<button type="button" class="button" onClick=${() => takeCells(say("sheet.example"))}>${say("sheet.try_example")}</button>`}
        </div>
      <//>
    </div>
  `;
}
