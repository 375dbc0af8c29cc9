// Taking a sheet in: chosen, dropped or pasted.

import { html, useEffect, useState } from "../core/preact.js";
import { say } from "../core/words.js";
import { Form } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";

export function Intake({ sheet, onSheet }) {
  const [cells, setCells] = useState(sheet?.cells ?? "");
  const [hovering, setHovering] = useState(false);
  function takeCells(text) {
    setCells(text);
    if (text.trim()) onSheet(new Blob([text]), text);
  }
  function takeFile(file) {
    setCells("");
    if (file) onSheet(file);
  }
  // The whole page takes a drop or a paste: a file that just misses its target would replace the page.
  useEffect(() => {
    const controller = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: controller.signal });
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    on("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
      setHovering(hasFiles(event));
    });
    on("dragleave", () => setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      takeFile(event.dataTransfer.files[0]);
    });
    on("paste", (event) => {
      const text = event.clipboardData.getData("text/plain");
      const editing = event.target.matches?.("input:not([type=file], [type=radio], [type=checkbox])") || (event.target.matches?.("textarea") && !text.includes("\n"));
      if (editing) return;
      event.preventDefault();
      // Spreadsheets put a picture of the cells on the clipboard too, so text comes first.
      if (text) takeCells(text);
      else takeFile(event.clipboardData.files[0]);
    });
    return () => controller.abort();
  }, []);
  function choose({ target }) {
    takeFile(target.files[0]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`
    <div class="intake">
      <label class="drop ${hovering ? "hovering" : ""}">
        <input type="file" class="unseen" accept=".csv,.tsv,.txt,.xlsx" onChange=${choose} />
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
